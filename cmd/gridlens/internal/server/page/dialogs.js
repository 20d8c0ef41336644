import { button, h, render } from "./dom.js";

/**
 * Shows a modal dialog until it is closed. The browser keeps the focus in it, and then gives it back.
 * @param {string} title
 * @param {(close: (answer: string) => void) => Child} content
 * @returns {Promise<string>} empty if it was cancelled
 */
export function dialog(title, content) {
  const element = document.body.appendChild(document.createElement("dialog"));
  element.setAttribute("aria-label", title);
  render(element, [h("h2", {}, title), content((answer) => element.close(answer))]);
  element.showModal();
  return new Promise((resolve) => {
    element.onclose = () => {
      element.remove();
      resolve(element.returnValue);
    };
  });
}

/**
 * @param {string} question
 * @param {string} deed
 */
export async function confirmed(question, deed) {
  return Boolean(await dialog(question, (close) => [
    h("p", {}, "Corrections and marks go too. This cannot be undone."),
    h("div.row", {}, button("Keep", () => close("")), button(deed, () => close("yes"), { style: "primary" })),
  ]));
}

/**
 * Does something with a file, and asks for its password for as long as that is what fails. The password is never stored.
 * @template T
 * @param {Source} source
 * @param {() => Promise<T>} act
 * @returns {Promise<T>}
 */
export async function unlocked(source, act) {
  try {
    return await act();
  } catch (error) {
    if (!String(error).includes("needs a password")) throw error;
    /** @type {(close: (answer: string) => void) => (event: SubmitEvent) => void} */
    const submit = (close) => (event) => {
      event.preventDefault();
      close(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("password")));
    };
    const wrong = source.password !== "";
    source.password = await dialog(`${source.file.name} is locked`, (close) => h("form", { onsubmit: submit(close) },
      wrong && h("p.notice.bad", { role: "alert" }, "That is not the password."),
      h("label", {}, "Password", h("input", { type: "password", name: "password", required: true, autofocus: true, autocomplete: "off" })),
      h("div.row", {}, button("Cancel", () => close("")), h("button.primary", {}, "Unlock"))));
    if (!source.password) throw new Error("it stays locked without its password");
    return unlocked(source, act);
  }
}

/**
 * Asks for files. Nothing happens if none is chosen.
 * @param {(files: File[]) => void} use
 * @param {boolean} [camera]
 */
export function pick(use, camera) {
  const input = /** @type {HTMLInputElement} */ (document.getElementById(camera ? "camera" : "files"));
  input.onchange = () => {
    use([...(input.files ?? [])]);
    input.value = "";
  };
  input.click();
}

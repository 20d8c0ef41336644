// The tools for clues that have no place on the board.

import { button, h, withValue } from "./dom.js";
import { replaced } from "./geometry.js";

/** @type {(label: string, value: number, set: (value: number) => void, most?: number) => Child} */
function stepper(label, value, set, most = Infinity) {
  return h("div.stepper", { key: label, role: "group", "aria-label": label },
    button(`${label}: less`, value > 0 && (() => set(value - 1)), { face: "−" }),
    h("output", {}, String(value)),
    button(`${label}: more`, value < most && (() => set(value + 1)), { face: "+" }));
}

/** @type {(label: string, value: number, set: (value: number) => void, most?: number) => Child} */
const labelledStepper = (label, value, set, most) => h("div.field", { key: label }, h("span", {}, label), stepper(label, value, set, most));

/** @type {(label: string, value: string, set: (value: string) => void, inputmode?: string) => Child} */
function input(label, value, set, inputmode = "text") {
  return h("input", {
    key: label, "aria-label": label, placeholder: label, value, inputmode, autocomplete: "off", autocapitalize: "characters", spellcheck: "false",
    onchange: withValue((text) => set(text.toUpperCase().trim())),
  });
}

/** @type {(name: string, help: string, form: (spec: Spec, edit: (change: Partial<Spec>) => void) => Child) => Tool[]} */
const tool = (name, help, form) => [{ name, help, form: ({ work }, edit) => form(work.spec, edit) }];

/** @type {Record<string, Tool[]>} */
export const formTools = {
  stars: tool("Stars", "How many go in each row, column and region?", ({ stars = 0 }, edit) => labelledStepper("Stars", stars, (n) => edit({ stars: n }))),
  mines: tool("Mines", "How many are there in all? Leave it empty if the puzzle does not say.", ({ mines }, edit) =>
    input("Number of mines", String(mines ?? ""), (text) => edit({ mines: Math.trunc(Number(text)) }), "numeric")),
  letters: tool("Letters", "Which letters go in each row and column?", ({ letters = "" }, edit) =>
    input("Letters in use", letters, (text) => edit({ letters: text.replace(/[\s,]/g, "") }))),
  fleet: tool("Fleet", "How many ships are there of each length?", ({ fleet = [] }, edit) =>
    Array.from({ length: Math.min(Math.max(4, ...fleet) + 1, 128) }, (_, i) => labelledStepper(`Length ${i + 1}`, fleet.filter((ship) => ship === i + 1).length, (count) =>
      edit({ fleet: [...fleet.filter((ship) => ship !== i + 1), ...Array(count).fill(i + 1)].sort((a, b) => b - a) })))),
  words: tool("Words", "Tap a word to change it. An empty one goes.", ({ words = [] }, edit) => h("div.words", {}, [...words, ""].map((word, i) =>
    input(word ? `Word ${i + 1}` : "New word", word, (text) => edit({ words: replaced(words, i, ...(text.match(/[^\s,]+/g) ?? [])) }))))),
  guesses: tool("Guesses", "Each guess has its black pegs, and then its white ones. An empty guess goes.", ({ guesses = [] }, edit) => [
    guesses.map((guess, i) => {
      /** @param {Partial<Guess>} change */
      const set = (change) => edit({ guesses: replaced(guesses, i, ...(change.digits === "" ? [] : [{ ...guess, ...change }])) });
      return h("div.field", {}, input(`Guess ${i + 1}`, guess.digits, (digits) => set({ digits }), "numeric"),
        stepper(`Black pegs ${i + 1}`, guess.black, (black) => set({ black })), stepper(`White pegs ${i + 1}`, guess.white, (white) => set({ white })));
    }),
    input("New guess", "", (digits) => edit({ guesses: [...guesses, { digits, black: 0, white: 0 }] }), "numeric"),
  ]),
  digits: tool("Digits", "Which digits may the answer have?", ({ digits: [lowest, highest] = [1, 9], repeats = false }, edit) => [
    labelledStepper("Lowest", lowest, (n) => edit({ digits: [n, highest] }), highest),
    labelledStepper("Highest", highest, (n) => edit({ digits: [lowest, n] }), 9),
    h("div.row", {}, button("They may repeat", () => edit({ repeats: !repeats }), { pressed: repeats })),
  ]),
};

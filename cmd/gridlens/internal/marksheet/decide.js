// Collects the grader's new decisions into a file that `gridlens grade --decisions` reads.
"use strict";
const save = document.getElementById("save");
const changed = new Set();
let unsaved = false;

function decisionOf(form) {
  const { source, title, digest } = form.dataset;
  const { status, points } = form.elements;
  return { source, title, status: status.value, points: points.value === "" ? undefined : Number(points.value), digest };
}

document.addEventListener("input", ({ target }) => {
  const { status, points } = target.form.elements;
  if (target !== points) points.value = "";
  else if (status.value === "") status.value = "partial";
  changed.add(target.form);
  target.form.closest("article").classList.add("changed");
  save.textContent = `Save ${changed.size} decision${changed.size === 1 ? "" : "s"}`;
  save.disabled = false;
  unsaved = true;
});

save.addEventListener("click", () => {
  if (![...changed].every((form) => form.reportValidity())) return;
  const lines = [...changed].map((form) => JSON.stringify(decisionOf(form)) + "\n");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  link.download = save.dataset.file;
  link.click();
  unsaved = false;
});

document.addEventListener("submit", (event) => event.preventDefault());
addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});

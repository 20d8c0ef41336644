// The server's messages are written for a terminal. These put them in terms of the page's buttons.

/** @type {[RegExp, string][]} */
const advice = [
  [/if it is one of `gridlens genres`, name it with --genre to see what is amiss/, "if you know its genre, choose it under Rules"],
  [/name the genre with --genre, or raise --timeout/, "choose its genre under Rules"],
  [/(name it|say which( it is)?) with --genre( to see which)?|pass --genre \S+/, "choose its genre under Rules"],
  [/name its variant with --variant/, "switch its variant on under Rules"],
  [/`gridlens genres` lists the names/, "choose one under Rules"],
  [/pass --(words|fleet|stars|mines|letters)/g, "enter the $1 under Correct"],
  [/remove it, or name the variant that uses it/, "choose its genre or variant under Rules"],
  [/this server needs its token; .*/, "gridlens has been started anew; scan its QR code again"],
  [/it is not a picture, a PDF or puzzle JSON|it is no picture or PDF;.*/, "it is not a picture, a PDF or a saved puzzle"],
  [/its worker process crashed or was killed .*/, "gridlens failed on it; try again"],
  [/ \(pdf\w+: .*\)/, ""],
  [/expected "\."/, "expected an empty cell"],
  [/(is|may be) cut off (on|at) the \w+$/, "$&; take the photo again, with all of it in sight"],
  [/the JSON/g, "the saved puzzle"],
  [/malformed JSON/, "the saved puzzle is damaged"],
  [/^(what was read is no [^:]+: )?grid(, |: )/, "$1"],
  [/\b(extra|white|black|sum)_(?=regions|dots|arrows)/g, "$1 "],
  [/[;,] [^;,]*--[a-z][^;]*/g, ""],
];

/** @param {unknown} problem */
export function sentence(problem) {
  const text = advice.reduce((old, [pattern, words]) => old.replace(pattern, words), problem instanceof Error ? problem.message : String(problem));
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?…]$/.test(text) ? "" : ".");
}

/** @type {Record<string, string>} */
const tokenNames = { ".": "empty", "#": "a black cell", o: "a white circle", "@": "a black circle", "~": "ice or water", _: "a hole" };

/** @param {string} token */
export const spoken = (token) => tokenNames[token] ?? token;

/**
 * @param {number} count
 * @param {string} thing
 */
export function counted(count, thing) {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

/** @type {Record<string, [string, Tone]>} */
const badges = {
  unique: ["One solution", "good"], multiple: ["Several solutions", "warn"], none: ["No solution", "bad"], timeout: ["Out of time", "warn"],
  answered: ["Already answered", "note"], unsupported: ["Unknown rules", "warn"], unreadable: ["Hard to read", "warn"], error: ["Needs mending", "bad"],
  right: ["Right", "good"], partial: ["Unfinished", "note"], wrong: ["Wrong", "bad"], blank: ["Blank", "note"], missing: ["Missing", "note"],
  cut: ["Cut off", "warn"], doubted: ["Solved, with doubts", "warn"], pending: ["Solving…", "note"],
};

/**
 * @param {string} status a record's, or "cut", "doubted" or "pending"
 * @returns {[string, Tone]}
 */
export function badgeOf(status) {
  return badges[status] ?? ["Needs a look", "warn"];
}

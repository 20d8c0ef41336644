// How keys make up a clue's token; internal/genre/clues.go explains their notation.

const digits = [..."1234567890"], alphabet = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/**
 * Returns the keys that apply on the board, or beside it.
 * @param {Clues} clues
 * @param {boolean} outside
 */
export function keysFor({ keys, fields }, outside) {
  if (!outside) return keys.some((key) => /^9|A-Z/.test(key)) ? keys : keys.filter((key) => !/^N.N$/.test(key));
  if (!fields.includes("sides")) return [];
  return keys.includes("A-Z") ? ["A-Z"] : ["99", ...keys.filter((key) => /^(N.N|o|\?)$/.test(key))];
}

/**
 * Sorts keys by the part of a token that they make.
 * @param {string[]} keys
 */
function grammar(keys) {
  /** @param {RegExp} pattern */
  const signs = (pattern) => keys.flatMap((key) => pattern.exec(key)?.[1] ?? []);
  const numbers = keys.some((key) => key.startsWith("9")), letters = keys.includes("A-Z");
  return {
    numbers, letters, before: signs(/^(.)N$/), after: signs(/^N(.)$/), parting: signs(/^N(.)N$/), joining: signs(/^&(.)$/),
    whole: signs(/^([^9])$/).filter((sign) => sign !== "?" || !numbers),
  };
}

/**
 * Lists the signs of a keypad.
 * @param {string[]} keys
 * @param {Spec} spec
 */
export function signsOf(keys, spec) {
  const letters = [...(spec.letters ?? new Set([...alphabet, ...(spec.words ?? []).join("")]))];
  return [...new Set(keys.flatMap((key) => (key.startsWith("9") ? digits : key === "A-Z" ? letters : key.length > 1 ? key.replace(/[N&]/g, "") : key)))];
}

/**
 * @param {string} token
 * @param {string[]} keys
 * @returns {{before: string, items: string[], after: string} | undefined} nothing if the token is not made of such parts
 */
function partsOf(token, keys) {
  const g = grammar(keys);
  const before = g.before.find((sign) => token.startsWith(sign)) ?? "", after = g.after.find((sign) => token.endsWith(sign)) ?? "";
  const body = token.slice(before.length, token.length - after.length), items = g.parting[0] ? body.split(g.parting[0]) : [body];
  /** @param {string} item */
  const fits = (item) => item === "" || item === "." || (item === "?" && keys.includes("?")) || (g.numbers && /^\d+$/.test(item)) || (g.letters && /^[\p{Lu}\p{Lo}\d]$/u.test(item));
  return items.every(fits) ? { before, items: items.map((item) => item.replace(".", "")), after } : undefined;
}

/**
 * @param {string} token
 * @param {string[]} keys
 */
export function canType(token, keys) {
  const g = grammar(keys);
  return g.whole.includes(token) || [...token].every((sign) => g.joining.includes(sign)) || partsOf(token, keys) !== undefined;
}

/**
 * Returns a token after a key. An arrow, a circle or an operation changes only its own part, and the first digit starts a new number.
 * @param {string} token
 * @param {string} sign or "Backspace" or "Delete"
 * @param {string[]} keys
 * @param {boolean} typing whether a number has been begun in this cell
 * @param {number} side of the board
 */
export function typed(token, sign, keys, typing, side) {
  const g = grammar(keys);
  if (sign === "Delete") return ".";
  if (sign === "Backspace") return token.replace(/(\/\.|.)$/u, "").replace(/\/$/, "/.") || ".";
  if (g.whole.includes(sign)) return sign;
  if (g.joining.includes(sign)) return g.joining.filter((other) => token.includes(other) !== (other === sign)).join("") || ".";
  let { before, items, after } = partsOf(token, keys) ?? { before: "", items: [""], after: "" };
  const [parting = ""] = g.parting, pair = parting === "/";
  if (g.before.includes(sign)) before = before === sign ? "" : sign;
  else if (g.after.includes(sign)) after = after === sign ? "" : sign;
  else if (sign === parting) items = pair ? [items[0] ?? "", ""] : [...items.filter(Boolean), ""];
  else if (!typing) items = [sign];
  else {
    const longer = (items.pop() ?? "") + sign;
    items.push(g.numbers && /^[1-9]\d{1,4}$/.test(longer) && (keys.includes("99") || Number(longer) <= side) ? longer : sign);
  }
  return before + items.map((item) => item || (pair ? "." : "")).join(parting) + after || ".";
}

import * as api from "./api.js";

export const catalog = await api.catalog();

/** @param {Spec} spec */
export function genreOf(spec) {
  return catalog.genres.find(({ name }) => name === spec.genre);
}

/** @param {Spec} spec */
export function variantsOf(spec) {
  return catalog.variants.filter(({ name }) => spec.variants?.includes(name));
}

/**
 * @param {Spec} spec
 * @returns {Clues}
 */
export function cluesOf(spec) {
  const parts = [genreOf(spec), ...variantsOf(spec)].map((rule) => rule && catalog.clues[rule.name]);
  /** @param {"keys" | "fields"} list */
  const joined = (list) => [...new Set(parts.flatMap((part) => part?.[list].match(/\S+/g) ?? []))];
  return { keys: joined("keys"), fields: joined("fields") };
}

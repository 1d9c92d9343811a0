// The chat's day, currency, categories and accounts.

import { read } from "../api.js";
import { element } from "../dom.js";

export let names = null;

export async function readNames() {
  names = await read("names");
}

// For a <select>. A chosen one that is not among them is added.
export function options(named, chosen = "") {
  const others = named.some(({ id }) => id === chosen) ? [] : [{ id: chosen, name: chosen }];
  return [...others, ...named].map(({ id, name }) => element("option", { value: id, selected: id === chosen }, name));
}

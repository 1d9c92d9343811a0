// What limits the list: filters in the address, or else the question in force in the chat.

import { request } from "../api.js";
import { byId, element, iconButton, showAll } from "../dom.js";
import { chat } from "../launch.js";
import { change } from "../live.js";
import { go, here } from "../screens.js";
import { tr } from "../wording.js";
import { names, options } from "./names.js";
import { dayName } from "./parts.js";

const OWN = ["from", "to", "category", "account", "kind"];
const OF_A_QUESTION = ["period", "subject", "filter", "asset"];
const TYPING_PAUSE_MS = 250;

const form = byId("filters");
const hasOwn = () => OWN.some((name) => here()[name]);
let timer;

function narrow(changes) {
  const { chat, screen, ...place } = { ...here(), ...changes };
  go(screen, Object.fromEntries(Object.entries(place).filter(([, value]) => value)));
}

form.onchange = ({ target }) => narrow({ [target.name]: target.value });
byId("search").oninput = ({ target }) => {
  clearTimeout(timer);
  timer = setTimeout(() => here().screen === "transactions" && narrow({ q: target.value }), TYPING_PAUSE_MS);
};
byId("filter").onclick = () => {
  form.hidden = !form.hidden;
  byId("filter").ariaExpanded = !form.hidden;
};

export function parameters() {
  const { category = "", ...place } = here();
  const given = new URLSearchParams(["q", ...OWN].filter((name) => place[name]).map((name) => [name, place[name]]));
  for (const each of category.split("\n").filter(Boolean)) given.append("category", each);
  if (!hasOwn()) given.set("conversation", true);
  return given;
}

const choices = () => ({
  category: names.categories,
  account: names.accounts,
  kind: [{ id: "spending", name: tr("All spending") }, ...names.kinds],
});

export function showFilters(items) {
  const place = here();
  if (document.activeElement !== byId("search")) byId("search").value = place.q ?? "";
  for (const input of form.elements) {
    const named = choices()[input.name];
    if (input === document.activeElement) continue;
    if (named) input.replaceChildren(...options([{ id: "", name: tr("Any") }, ...named], place[input.name]));
    else input.value = place[input.name] ?? "";
  }
  const asked = items.filter(({ type }) => OF_A_QUESTION.includes(type));
  showAll(byId("in-force"), hasOwn() ? ownChips(place) : asked, chip);
}

function ownChips(place) {
  const day = (given) => (given ? dayName(given) : "…");
  const nameOf = (field, id) => choices()[field].find((each) => each.id === id)?.name ?? id;
  const named = Object.keys(choices())
    .filter((field) => place[field])
    .map((field) => ({ label: place[field].split("\n").map((id) => nameOf(field, id)).join(", "), without: { [field]: "" } }));
  const days = { label: `${day(place.from)} – ${day(place.to)}`, without: { from: "", to: "" } };
  return place.from || place.to ? [days, ...named] : named;
}

function chip({ type, label, without }) {
  const which = new URLSearchParams({ item_type: type, label });
  // The second tap of a double one would land on the chip that moved here.
  const remove = ({ detail: taps }) =>
    taps > 1 || (without ? narrow(without) : change(() => request("DELETE", `context/${chat}/item?${which}`)));
  const cross = iconButton("remove", tr("Remove {name}", { name: label }), remove);
  return element("li", { className: "in-force" }, element("span", {}, label), cross);
}

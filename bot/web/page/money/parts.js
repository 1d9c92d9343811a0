// What the money screens are made of.

import { element } from "../dom.js";
import { go } from "../screens.js";
import { locale } from "../wording.js";

export const button = (className, onclick, ...children) =>
  element("button", { type: "button", className, onclick }, ...children);

export const small = (text) => text && element("small", {}, text);

export const card = (title, ...children) =>
  element("div", { className: "card" }, title && element("h2", {}, title), ...children);

export const list = (lines) => element("ul", { className: "lines" }, ...lines.map((each) => element("li", {}, each)));

export const remark = (text) => element("p", { className: "quiet" }, text);

export const nothing = (text) => element("p", { className: "nothing" }, text);

// A name and an amount, each with quiet words under it. With `onclick`, it is a button.
export function line({ name, detail, amount, under, tone = "", onclick }, ...below) {
  const left = element("span", { className: "name" }, element("span", {}, name), small(detail));
  const right = element("span", { className: `sum ${tone}` }, amount, small(under));
  return onclick ? button("line", onclick, left, right, ...below) : element("div", { className: "line" }, left, right, ...below);
}

export function figure(className, label, text, onclick) {
  const parts = [small(label), element("strong", {}, text)];
  return onclick ? button(className, onclick, ...parts) : element("div", { className }, ...parts);
}

// The style sheet draws it by `--share`, from 0 to 1.
export function sized(node, share) {
  node.style.setProperty("--share", Math.max(0, Math.min(1, share || 0)));
  return node;
}

export const bar = (share, tone = "") => sized(element("span", { className: `bar ${tone}` }), share);

export const rowsOf = ({ start, end }, filters = {}) => () =>
  go("transactions", { from: start, to: end, kind: "spending", ...filters });

export const size = (money) => Number(money.amount); // for drawing only

export const yearIfOther = (day) => (day.startsWith(new Date().getFullYear()) ? undefined : "numeric");

export const dayName = (day, options = { day: "numeric", month: "short", year: yearIfOther(day) }) =>
  new Date(day).toLocaleDateString(locale, { ...options, timeZone: "UTC" });

export const dayAfter = (day, days) => new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

export const percent = (share, options) => share.toLocaleString(locale, { style: "percent", ...options });

// Draws `data` in `place` unless it shows that already, and keeps the focus.
export function redraw(place, data, draw) {
  const shows = JSON.stringify(data);
  if (place.shows === shows) return;
  const controls = () => [...place.querySelectorAll("button, select")];
  const focused = controls().indexOf(document.activeElement);
  place.shows = shows;
  place.replaceChildren(...draw(data).filter(Boolean));
  controls()[focused]?.focus({ preventScroll: true });
}

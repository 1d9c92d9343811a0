// The Transactions screen: rows by day, more of them as it is scrolled.

import { read } from "../api.js";
import { byId, element, showAll } from "../dom.js";
import { chat } from "../launch.js";
import { tell } from "../notice.js";
import { addRow, editRow } from "./editor.js";
import { parameters, showFilters } from "./filters.js";
import { readNames } from "./names.js";
import { dayName, line, yearIfOther } from "./parts.js";
import { isSelecting, keepChosen, toggle } from "./selecting.js";

const PAGE = 50;
const LARGEST_PAGE = 500;
const TONES = { income: "good", refund: "good", transfer: "moved" };

const more = byId("more");
let listed = null;

const pageOf = (filters, cursor, limit) => read(`transactions?${filters}&${new URLSearchParams({ cursor, limit })}`);

async function extended(before, limit) {
  const { rows, next } = await pageOf(before.filters, before.next, limit);
  return { ...before, rows: [...before.rows, ...rows], next };
}

export const transactions = {
  // As many as were on show, so that a change doesn't lose the place.
  async load() {
    const filters = String(parameters());
    const isSame = filters === listed?.filters;
    byId("listing").ariaBusy = isSame ? null : true; // what is on show answers other filters
    const wanted = Math.max(PAGE, isSame ? listed.rows.length : 0);
    const asked = [pageOf(filters, "", Math.min(wanted, LARGEST_PAGE)), read(`context/${chat}`), readNames()];
    const [first, { items }] = await Promise.all(asked);
    let found = { ...first, filters, items };
    while (found.next && found.rows.length < wanted) found = await extended(found, LARGEST_PAGE);
    return found;
  },

  show(found) {
    listed = found;
    if (found.filters === String(parameters())) byId("listing").ariaBusy = null;
    showFilters(found.items);
    byId("total").querySelector("strong").textContent = found.totals?.map(({ text }) => text).join(" + ") ?? "";
    byId("total").querySelector("small").textContent = found.remarks.join(" · ");
    const headed = found.rows.flatMap((row, at) => (row.date === found.rows[at - 1]?.date ? [row] : [row.date, row]));
    showAll(byId("rows"), headed, (each) => (each.id ? item(each) : heading(each)));
    keepChosen(found.rows);
    more.hidden = !found.next;
  },
};

export function rowLine({ kind, display }, onclick, detail = display.details.join(" · ")) {
  const tone = TONES[kind];
  const amount = (tone === "good" ? "+" : "") + display.amount;
  return line({ name: display.title, detail, amount, under: display.counts_as, tone, onclick });
}

function item(row) {
  const open = rowLine(row, () => (isSelecting() ? toggle(row) : editRow(row)));
  return element("li", {}, Object.assign(open, { value: row.id }));
}

function heading(day) {
  const year = yearIfOther(day);
  return element("li", { className: "day" }, element("h3", {}, dayName(day, { weekday: "short", day: "numeric", month: "long", year })));
}

async function showMore() {
  const before = listed;
  if (!before?.next || more.ariaBusy) return;
  more.ariaBusy = true;
  try {
    const found = await extended(before, PAGE);
    if (listed === before) transactions.show(found);
  } catch (error) {
    tell(error.message, showMore);
  } finally {
    more.ariaBusy = null;
  }
}

more.onclick = showMore;
new IntersectionObserver((seen) => seen.at(-1).isIntersecting && showMore(), { rootMargin: "800px" }).observe(more);
byId("add-row").onclick = addRow;

// Adding a row, and editing, splitting, sharing or deleting one.

import { read } from "../api.js";
import { element } from "../dom.js";
import { tr } from "../wording.js";
import { fetchAsset } from "./files.js";
import { names, options } from "./names.js";
import { button, small } from "./parts.js";
import { field, openSheet, submit } from "./sheet.js";

const AMOUNT = { inputMode: "decimal", required: true, pattern: "[0-9]+([.,][0-9]+)?" };
const decimal = (typed) => typed.replace(",", ".");
const pair = (...fields) => element("div", { className: "pair" }, ...fields);

export const categoryField = (chosen, properties) =>
  field(tr("Category"), "category", properties, ...options(names.categories, chosen));

export function addRow() {
  const blank = { date: names.today, currency: names.currency, kind: "expense" };
  openSheet(tr("Add"), fieldsOf(blank), (values) => ["POST", "transactions", { ...values, amount: decimal(values.amount) }]);
}

export function editRow(row) {
  const { id, version, original, display } = row;
  const path = `transactions/${id}`;
  const isSpending = ["expense", "refund"].includes(row.kind);
  const actions = element(
    "div",
    { className: "actions" },
    isSpending && button("button plain", () => splitRow(row), tr("Split")),
    isSpending && button("button plain", () => shareRow(row), tr("Share cost")),
    button("button plain over", () => submit("DELETE", `${path}?version=${version}`), tr("Delete")),
  );
  const parts = [
    ...fieldsOf(row),
    small(display.shares.map(([person, cost]) => `${person || tr("You")} ${cost}`).join(" · ")),
    original && element("p", { className: "original" }, small(tr("The bank's text")), original),
    actions,
  ];
  // Only what was changed here is sent, since a field may not show a text exactly.
  const changes = (values) => Object.entries(values).filter(([name, value]) => value !== row[name].replace(/[\r\n]/g, ""));
  const requestFor = (values) => {
    const changed = changes({ ...values, amount: decimal(values.amount) });
    return ["PATCH", path, { ...Object.fromEntries(changed), version }];
  };
  openSheet(display.title, parts, requestFor, { onStale: editRow });
  read(`${path}/receipts`).then((all) => actions.before(...all.map(receipt)), () => {});
}

function receipt({ id, name, url }) {
  if (url) return element("a", { className: "link", href: url, target: "_blank", rel: "noreferrer" }, name);
  return button("link", () => fetchAsset(id), name);
}

function fieldsOf({ id, amount = "", currency, date, kind, merchant = "", category, note = "", tags = "", account }) {
  return [
    pair(
      field(tr("Amount"), "amount", { ...AMOUNT, value: amount, autofocus: !id }),
      field(tr("Currency"), "currency", { value: currency, required: true, minLength: 3, maxLength: 3 }),
    ),
    pair(field(tr("Merchant"), "merchant", { value: merchant }), categoryField(category)),
    pair(
      field(tr("Date"), "date", { type: "date", value: date, max: date > names.today ? date : names.today, required: true }),
      field(tr("Type"), "kind", {}, ...options(names.kinds, kind)),
    ),
    pair(field(tr("Note"), "note", { value: note }), field(tr("Tags"), "tags", { value: tags })),
    names.accounts.length > 0 && field(tr("Account"), "account", {}, ...options([{ id: "", name: "" }, ...names.accounts], account)),
  ];
}

function splitRow({ id, version, display }) {
  const parts = [
    small(`${display.title} · ${display.amount}`),
    pair(field(tr("Amount"), "amount", { ...AMOUNT, autofocus: true }), categoryField("", { required: true })),
  ];
  const requestFor = ({ amount, category }) => ["POST", `transactions/${id}/split`, { amount: decimal(amount), category, version }];
  openSheet(tr("Split"), parts, requestFor, { onStale: editRow });
}

function shareRow({ id, version, display }) {
  const parts = [
    small(`${display.title} · ${display.amount}`),
    field(tr("Equally with (names, with commas between)"), "people", { autofocus: true, required: !display.shares.length }),
  ];
  const requestFor = ({ people }) => ["POST", `transactions/${id}/share`, { people: people.split(","), version }];
  openSheet(tr("Share cost"), parts, requestFor, { onStale: editRow });
}

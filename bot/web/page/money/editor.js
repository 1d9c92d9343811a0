// Adding a row, and editing, splitting, sharing or deleting one.

import { read } from "../api.js";
import { element } from "../dom.js";
import { tr } from "../wording.js";
import { asTyped, decimalOf } from "./amounts.js";
import { fetchAsset } from "./files.js";
import { names, options } from "./names.js";
import { button, small } from "./parts.js";
import { shareRow } from "./sharing.js";
import { field, openSheet, pair, submit } from "./sheet.js";

const AMOUNT = { inputMode: "decimal", required: true };

export const categoryField = (chosen, properties) =>
  field(tr("Category"), "category", properties, ...options(names.categories, chosen));

export function addRow() {
  const blank = { date: names.today, currency: names.currency, kind: "expense" };
  const requestFor = (values) => ["POST", "transactions", { ...values, amount: decimalOf(values.amount, values.currency) }];
  openSheet(tr("Add"), fieldsOf(blank), requestFor);
}

export function editRow(row) {
  const { id, version, original, display } = row;
  const path = `transactions/${id}`;
  const isSpending = ["expense", "refund"].includes(row.kind);
  const actions = element(
    "div",
    { className: "actions" },
    isSpending && button("button plain", () => splitRow(row), tr("Split")),
    isSpending && button("button plain", () => shareRow(row, editRow), tr("Share cost")),
    button("button plain over", () => submit("DELETE", `${path}?version=${version}`), tr("Delete")),
  );
  const parts = [
    ...fieldsOf(row),
    display.sharing && element("p", { className: "original" }, small(tr("Shared")), display.sharing),
    original && element("p", { className: "original" }, small(tr("The bank's text")), original),
    actions,
  ];
  // Only what was changed here is sent, since a field may not show a text exactly.
  const changes = (values) => Object.entries(values).filter(([name, value]) => value !== row[name].replace(/[\r\n]/g, ""));
  const requestFor = (values) => {
    const amount = values.amount === asTyped(row.amount) ? row.amount : decimalOf(values.amount, values.currency);
    const changed = changes({ ...values, amount });
    if (!changed.length) return null;
    return ["PATCH", path, { ...Object.fromEntries(changed), version }];
  };
  openSheet(display.title, parts, requestFor, { onStale: editRow });
  read(`${path}/receipts`).then((all) => actions.before(...all.map(receipt)), () => {});
}

function receipt({ id, name, url }) {
  if (url) return element("a", { className: "link", href: url, target: "_blank", rel: "noreferrer" }, name);
  return button("link", () => fetchAsset(id), name);
}

function fieldsOf(row) {
  const { id, amount = "", currency, date, kind, merchant = "", category, note = "", tags = "", account } = row;
  const hasAccounts = names.accounts.length > 0;
  const farEnd = farEndOf(row);
  // Disabled, its fields are not sent.
  const showFarEnd = (chosen) => (farEnd.hidden = farEnd.disabled = chosen !== "transfer");
  showFarEnd(kind);
  return [
    pair(
      field(tr("Amount"), "amount", { ...AMOUNT, value: asTyped(amount), autofocus: !id }),
      field(tr("Currency"), "currency", { value: currency, required: true, pattern: "[A-Za-z]{3}", maxLength: 3 }),
    ),
    pair(field(tr("Merchant"), "merchant", { value: merchant }), categoryField(category)),
    pair(
      field(tr("Date"), "date", { type: "date", value: date, max: date > names.today ? date : names.today, required: true }),
      field(tr("Type"), "kind", { onchange: ({ target }) => showFarEnd(target.value) }, ...options(names.kinds, kind)),
    ),
    pair(field(tr("Note"), "note", { value: note }), field(tr("Tags"), "tags", { value: tags })),
    hasAccounts && accountField(tr("Account"), "account", account),
    hasAccounts && !row.shares && farEnd,
  ];
}

const accountField = (label, name, chosen) => field(label, name, {}, ...options([{ id: "", name: "" }, ...names.accounts], chosen));

function farEndOf({ direction = "out", other_account: other }) {
  const ways = [
    { id: "out", name: tr("Sent to") },
    { id: "in", name: tr("Came from") },
  ];
  const way = field(tr("Direction"), "direction", {}, ...options(ways, direction));
  return element("fieldset", {}, pair(way, accountField(tr("Other account"), "other_account", other)));
}

function splitRow({ id, version, currency, display }) {
  const parts = [
    small(`${display.title} · ${display.amount}`),
    pair(field(tr("Amount"), "amount", { ...AMOUNT, autofocus: true }), categoryField("", { required: true })),
  ];
  const requestFor = ({ amount, category }) => ["POST", `transactions/${id}/split`, { amount: decimalOf(amount, currency), category, version }];
  openSheet(tr("Split"), parts, requestFor, { onStale: editRow });
}

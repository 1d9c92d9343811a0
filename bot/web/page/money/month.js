// One month's figures.

import { element } from "../dom.js";
import { go } from "../screens.js";
import { tr } from "../wording.js";
import { curve } from "./curve.js";
import { bar, button, card, dayName, figure, line, list, nothing, percent, remark, rowsOf, size, small } from "./parts.js";

const NEARLY_SPENT = 80;

export function monthCards(month) {
  const { period, categories, budgets, outlook } = month;
  const category = ({ id, name, spent }) =>
    line({ name, amount: spent.text, onclick: rowsOf(period, { category: id }) }, bar(size(spent) / size(categories[0].spent)));
  return [
    card(null, ...headline(month), ...againstTheLast(month), flow(month)),
    outlook?.safe_to_spend && safeToSpend(outlook),
    budgets.length > 0 && card(tr("Budgets"), list(budgets.map((each) => budget(each, period)))),
    categories.length ? card(tr("Categories"), list(categories.map(category))) : card(null, nothingYet()),
    outlook?.due?.length > 0 && card(tr("Due soon"), list(outlook.due.map(payment))),
  ];
}

export const nothingYet = () => nothing(tr("Nothing here yet. Type “lunch 12.50” above, or upload a statement."));

export function headline({ period, spent, unconverted, remarks }) {
  const others = unconverted.map(({ text }) => small(`+ ${text} `));
  return [figure("headline", tr("Spent"), spent.text, rowsOf(period)), ...others, ...remarks.map(remark)];
}

export function flow({ period, income, saved, savings_rate: rate }) {
  return (
    rate !== null &&
    element(
      "div",
      { className: "tiles" },
      figure("tile", tr("Income"), income.text, rowsOf(period, { kind: "income" })),
      figure("tile", `${tr("Left over")} · ${percent(rate / 100)}`, saved.text, rowsOf(period, { kind: "" })),
    )
  );
}

function againstTheLast({ period, spent, running, before }) {
  if (!size(spent) && !Number(before.running.at(-1))) return [];
  const days = (Date.parse(period.end) - Date.parse(period.start)) / 86_400_000 + 1;
  const points = (sums, length) => [0, ...sums].map((sum, day) => [day / length, Number(sum)]);
  const rise = size(before.spent) > 0 && size(spent) / size(before.spent) - 1;
  const badge = rise !== false && element("b", { className: rise > 0 ? "over" : "" }, percent(rise, { signDisplay: "exceptZero" }));
  const then = tr("against {amount} by {day}", { amount: before.spent.text, day: dayName(before.compared_until) });
  return [
    button("against", rowsOf({ start: before.period.start, end: before.compared_until }), badge, small(then)),
    curve(points(running, days), points(before.running, before.running.length), [dayName(period.start), dayName(period.end)]),
  ];
}

function safeToSpend({ safe_to_spend: safe, a_day: daily, basis }) {
  const under = daily && daily.amount !== safe.amount && tr("{amount} a day", { amount: daily.text });
  const tone = size(safe) < 0 ? "large over" : "large good";
  return card(null, line({ name: element("h2", {}, tr("Safe to spend")), amount: safe.text, under, tone }), small(basis.join(" ")));
}

function budget({ name, categories, period, limit, spent, left, standing, percent: used }, month) {
  const tone = size(left) < 0 ? "over" : used >= NEARLY_SPENT ? "near" : "";
  const detail = small(`${spent.text} / ${limit.text} · ${standing}`);
  if (period.name !== month.name) name += ` · ${period.name}`;
  const onclick = rowsOf(period, { category: categories.join("\n") });
  return line({ name, amount: percent(used / 100), tone, onclick }, bar(used / 100, tone), detail);
}

const payment = ({ date, name, amount, is_estimate: isEstimate }) =>
  line({
    name,
    detail: dayName(date, { weekday: "short", day: "numeric", month: "short" }),
    amount: isEstimate ? tr("about {amount}", { amount: amount.text }) : amount.text,
    onclick: () => go("transactions", { q: name, kind: "spending" }),
  });

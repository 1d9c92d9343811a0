// One year's figures: income and spending by month, and categories by month.

import { element } from "../dom.js";
import { locale, tr } from "../wording.js";
import { flow, headline, nothingYet } from "./month.js";
import { button, card, dayName, percent, rowsOf, size, sized, small } from "./parts.js";

export function yearCards(year) {
  return [
    card(null, ...headline(year), year.categories.length > 0 && columns(year.months), flow(year)),
    year.categories.length ? card(tr("Categories"), table(year)) : card(null, nothingYet()),
  ];
}

// The table has the same figures, for a screen reader and for tapping.
function columns(months) {
  const highest = Math.max(...months.flatMap(({ spent, income }) => [size(spent), size(income)]));
  const column = (money, className) => sized(element("i", { className }), size(money) / highest);
  const month = ({ period, spent, income }) =>
    element("div", {}, column(income, "behind"), column(spent, ""), small(dayName(period.start, { month: "narrow" })));
  const key = element("div", { className: "key" }, element("small", { className: "behind" }, tr("Income")), small(tr("Spent")));
  return element("div", { ariaHidden: "true" }, element("div", { className: "columns" }, ...months.map(month)), key);
}

function table(year) {
  const periods = [year, ...year.months.toReversed()];
  const row = (name, cell) => element("tr", {}, element("th", { scope: "row" }, name), ...periods.map(cell));
  const amounts = (name, moneyIn, filters) => {
    const highest = Math.max(...year.months.map((month) => size(moneyIn(month) ?? { amount: 0 })));
    return row(name, (each) => {
      const money = moneyIn(each);
      if (!money || !size(money)) return element("td", {});
      const rounded = Math.round(size(money)).toLocaleString(locale);
      const cell = Object.assign(button("", rowsOf(each.period, filters), rounded), { title: money.text });
      return sized(element("td", {}, cell), each === year ? 0 : size(money) / highest);
    });
  };
  const heading = ({ period, months }) =>
    element("th", { scope: "col" }, months ? period.name : dayName(period.start, { month: "short" }));
  const rows = [
    element("tr", {}, element("td", {}, year.spent.currency), ...periods.map(heading)),
    ...year.categories.map(({ id, name }) =>
      amounts(name, (each) => each.categories.find((own) => own.id === id)?.spent, { category: id }),
    ),
    amounts(tr("Spent"), (each) => each.spent),
    amounts(tr("Income"), (each) => each.income, { kind: "income" }),
    row(tr("Left over"), ({ savings_rate: rate }) => element("td", {}, rate !== null && percent(rate / 100))),
  ];
  return element("div", { className: "table" }, element("table", {}, element("tbody", {}, ...rows)));
}

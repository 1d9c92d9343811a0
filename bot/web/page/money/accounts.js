// The Accounts screen: balances, net worth, and who owes whom.

import { read } from "../api.js";
import { byId, element } from "../dom.js";
import { go } from "../screens.js";
import { tr } from "../wording.js";
import { curve } from "./curve.js";
import { button, card, dayName, figure, line, list, nothing, redraw, remark, size } from "./parts.js";
import { write } from "./writing.js";

export const accounts = {
  load: () => read("accounts"),
  show: (held) => redraw(byId("accounts"), held, cards),
};

function cards({ accounts, net_worth: worth, history, remarks, debts }) {
  const howToState = !worth && nothing(tr("Say “my checking balance is 5200”, or “I owe 430 on my Visa”."));
  const nobodyOwes = nothing(tr("Nobody owes anything. Try “dinner 60, split with Sam”."));
  return [
    worth && card(null, figure("headline", tr("Net worth"), worth.text), history.length > 1 && overTime(history), ...remarks.map(remark)),
    card(tr("Accounts"), list(accounts.map(account)), howToState),
    card(tr("People"), debts.length ? list(debts.map(debt)) : nobodyOwes),
  ];
}

function overTime(history) {
  const ends = [history[0], history.at(-1)];
  const [start, end] = ends.map(({ date }) => Date.parse(date));
  const points = history.map(({ date, worth }) => [(Date.parse(date) - start) / (end - start), size(worth)]);
  return curve(points, [], ends.map(({ date, worth }) => `${dayName(date)} · ${worth.text}`));
}

const account = ({ id, name, balance }) =>
  line({ name, detail: !balance && tr("No balance stated"), amount: balance?.text, onclick: () => go("transactions", { account: id }) });

function debt({ debtor, creditor, amount: { amount, currency }, text }) {
  const paid = ({ target, detail: taps }) => taps > 1 || write(target, "settlements", { debtor, creditor, amount, currency });
  return element("div", { className: "line" }, element("span", {}, text), button("button", paid, tr("Settle up")));
}

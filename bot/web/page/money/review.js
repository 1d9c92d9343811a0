// The To review screen: statements in, and what they leave open.

import { read, upload } from "../api.js";
import { byId, element } from "../dom.js";
import { change } from "../live.js";
import { tr } from "../wording.js";
import { showReply } from "./ask.js";
import { names, readNames } from "./names.js";
import { button, card, dayName, line, list, nothing, redraw, rowsOf, small } from "./parts.js";
import { rowLine } from "./transactions.js";
import { newKey, write } from "./writing.js";

const UNSORTED = "other";

export const review = {
  load: async () => (await Promise.all([read("review"), readNames()]))[0],
  show: (open) => redraw(byId("open-questions"), open, cards),
};

function cards({ merchants, pairs, gaps }) {
  const found = [
    pairs.length > 0 && card(tr("The same payment?"), list(pairs.map(pair))),
    merchants.length > 0 && card(tr("Unsorted"), list(merchants.map(merchant))),
    gaps.length > 0 && card(tr("Gaps in balances"), list(gaps.map(gap))),
  ];
  return found.some(Boolean) ? found : [card(null, nothing(tr("Nothing to review.")))];
}

// `answers` are [label, body]. A double tap's second would answer the question that moved here.
function question(lines, path, answers) {
  const choices = element("div", { className: "choices" });
  const answer = ([label, body]) => button("button", ({ detail: taps }) => taps > 1 || write(choices, path, body), label);
  choices.append(...answers.map(answer));
  return element("div", { role: "group", ariaLabel: lines[0].querySelector(".name span").textContent }, ...lines, choices);
}

function merchant({ name, spent, purchases }) {
  const categories = names.categories.filter(({ id }) => id !== UNSORTED);
  const answers = categories.map((category) => [category.name, { merchant: name, category: category.id }]);
  return question([line({ name, detail: purchases, amount: spent.text })], "review/merchants", answers);
}

function pair({ pair, rows }) {
  const lines = rows.map((row) => rowLine(row, null, `${dayName(row.date)} · ${row.original || row.display.details.join(" · ")}`));
  return question(lines, "review/pairs", [
    [tr("Count once"), { pair, same: true }],
    [tr("Keep both"), { pair, same: false }],
  ]);
}

const gap = ({ account, name, amount, period, text }) =>
  line({ name, amount: amount.text, onclick: rowsOf(period, { account, kind: "" }) }, small(text));

byId("choose-statement").onclick = () => byId("statement").click();
byId("statement").onchange = ({ target }) => {
  const [file] = target.files;
  const caption = byId("caption").value;
  const key = newKey();
  target.value = ""; // so that the same file can be chosen again
  if (file) change(() => sendStatement(file, caption, key));
};

async function sendStatement(file, caption, key) {
  const progress = byId("progress");
  const form = new FormData();
  form.set("file", file);
  form.set("caption", caption);
  // Once it is all sent, the bar shows only that Outlay is reading it.
  const report = (share) => (share < 1 ? (progress.value = share) : progress.removeAttribute("value"));
  Object.assign(progress, { hidden: false, value: 0 });
  byId("choose-statement").disabled = true;
  try {
    showReply(await upload("statements", form, key, report));
    byId("caption").value = "";
  } finally {
    progress.hidden = true;
    byId("choose-statement").disabled = false;
  }
}

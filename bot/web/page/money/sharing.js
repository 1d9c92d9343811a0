// Whose cost a row is: a line for each person.

import { element } from "../dom.js";
import { tr } from "../wording.js";
import { asTyped, decimalOf } from "./amounts.js";
import { names } from "./names.js";
import { button, small } from "./parts.js";
import { field, openSheet, pair } from "./sheet.js";

export function shareRow({ id, version, currency, display }, onStale) {
  const bearers = display.shares.filter(({ cost }) => Number(cost.amount));
  const others = bearers.filter(({ person }) => person !== names.caller);
  const isEqual = new Set(bearers.map(({ cost }) => cost.amount)).size === 1;
  const bearsNothing = others.length > 0 && others.length === bearers.length;
  const lines = element(
    "div",
    {},
    personLine({ value: tr("You"), disabled: true }, bearsNothing ? "0" : ""),
    ...others.map(({ person, cost }) => personLine({ value: person }, isEqual ? "" : cost.amount)),
    !others.length && personLine({ required: true, autofocus: true }),
  );
  const addPerson = () => lines.appendChild(personLine()).querySelector("input").focus();
  const parts = [
    small(`${display.title} · ${display.amount}`),
    lines,
    button("link", addPerson, tr("Add a person")),
    small(tr("Those with no amount share the rest equally. Clear a name to leave that person out.")),
  ];

  function requestFor() {
    const [[, own], ...rest] = [...lines.children].map((line) => [...line.querySelectorAll("input")].map(({ value }) => value.trim()));
    if (rest.some(([name, amount]) => amount && !name)) throw new Error(tr("One amount has no name."));
    const named = rest.filter(([name]) => name);
    const stated = [["", own], ...named].filter(([, amount]) => amount);
    const amounts = Object.fromEntries(stated.map(([name, amount]) => [name, decimalOf(amount, currency)]));
    return ["POST", `transactions/${id}/share`, { people: named.map(([name]) => name), amounts, version }];
  }
  openSheet(tr("Share cost"), parts, requestFor, { onStale });
}

const personLine = (person = {}, amount = "") =>
  pair(field(tr("Person"), "person", person), field(tr("Amount"), "amount", { inputMode: "decimal", value: asTyped(amount) }));

// The Overview screen: a month or a year, and the steps between them.

import { read } from "../api.js";
import { byId } from "../dom.js";
import { go, here } from "../screens.js";
import { monthCards } from "./month.js";
import { names, readNames } from "./names.js";
import { dayAfter, redraw } from "./parts.js";
import { yearCards } from "./year.js";

const isRunning = (period) => period.end >= names.today;

export const overview = {
  async load() {
    const { day, year } = here();
    const figures = read(year ? `year?${new URLSearchParams({ year })}` : `overview?${new URLSearchParams(day && { day })}`);
    const [shown] = await Promise.all([figures, readNames()]);
    return { ...shown, outlook: !year && isRunning(shown.period) && (await read("outlook")) };
  },

  show(shown) {
    const { period, months } = shown;
    const monthOf = (day) => () => go("overview", { day });
    const yearOf = (day) => () => go("overview", { year: day.slice(0, 4) });
    const stepTo = months ? yearOf : monthOf;
    byId("period").textContent = period.name;
    byId("earlier").onclick = stepTo(dayAfter(period.start, -1));
    Object.assign(byId("later"), { onclick: stepTo(dayAfter(period.end, 1)), disabled: isRunning(period) });
    Object.assign(byId("by-month"), { onclick: monthOf(period.end), ariaPressed: !months });
    Object.assign(byId("by-year"), { onclick: yearOf(period.start), ariaPressed: Boolean(months) });
    redraw(byId("figures"), shown, months ? yearCards : monthCards);
  },
};

// What is in force in the conversation under way.

import { request } from "../api.js";
import { fill } from "./controls.js";
import { byId, element, iconButton } from "../dom.js";
import { chat } from "../launch.js";
import { change } from "../live.js";
import { tr } from "../wording.js";

const DOUBLE_TAP_MS = 500;

let lastTap = -Infinity;

byId("clear").onclick = () => change(() => request("DELETE", `context/${chat}`));

export const conversation = {
  show({ items, turns, seconds_left: seconds }) {
    const underWay = items.length > 0 || turns.length > 0;
    fill(byId("conversation"), items, chip, underWay ? tr("{count} min left", { count: Math.ceil(seconds / 60) }) : "");
    byId("last-said").textContent = turns.length ? tr("You said “{text}”", { text: turns.at(-1).said }) : "";
    byId("clear").parentElement.hidden = !underWay;
  },
};

const typeName = (type) =>
  ({
    period: tr("period"),
    subject: tr("subject"),
    filter: tr("filter"),
    entity: tr("mentioned"),
    asset: tr("file"),
    pending: tr("I asked"),
  })[type];

function chip({ type, index, label }) {
  const which = new URLSearchParams({ item_type: type, index, label });
  function remove({ timeStamp }) {
    // By the second tap, a neighbour may have slid under the finger.
    if (timeStamp - lastTap > DOUBLE_TAP_MS) change(() => request("DELETE", `context/${chat}/item?${which}`));
    lastTap = timeStamp;
  }
  return element(
    "li",
    { className: type === "entity" ? "" : "in-force" },
    element("small", {}, typeName(type)),
    element("span", {}, label),
    iconButton("remove", tr("Remove {name}", { name: `${typeName(type)} ${label}` }), remove),
  );
}

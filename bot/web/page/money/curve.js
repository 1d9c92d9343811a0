// A line over time. The figures beside it say the same, so a screen reader skips it.

import { element } from "../dom.js";
import { small } from "./parts.js";

const SVG = "http://www.w3.org/2000/svg";
const HEIGHT = 100;

function shape(tag, attributes) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

// Points are [x from 0 to 1, value]. `behind` is drawn faintly, to compare with.
export function curve(points, behind, labels) {
  const values = [...points, ...behind].map(([, value]) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const y = (value) => HEIGHT * (0.96 - (0.92 * (value - low)) / (high - low || 1));
  const path = (each) => `M${each.map(([x, value]) => `${100 * x},${y(value)}`).join("L")}`;
  const last = points.at(-1);
  const svg = shape("svg", { viewBox: `0 0 100 ${HEIGHT}`, preserveAspectRatio: "none" });
  if (behind.length) svg.append(shape("path", { class: "behind", d: path(behind) }));
  svg.append(
    shape("path", { class: "area", d: `${path(points)}L${100 * last[0]},${HEIGHT}L0,${HEIGHT}z` }),
    shape("path", { d: path(points) }),
    shape("path", { class: "dot", d: `${path([last])}h0` }),
  );
  return element("div", { className: "curve", ariaHidden: "true" }, svg, element("div", {}, ...labels.map(small)));
}

// Building the page. A string only ever becomes a text node or a property, never markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#icon-${name}`);
  return svg;
}

export function iconButton(name, label, onclick, pressed = null) {
  const properties = { type: "button", className: `tool ${name}`, title: label, onclick };
  return element("button", { ...properties, ariaLabel: label, ariaPressed: pressed }, icon(name));
}

// Show `items` in `list`, leaving alone each row that has not changed, and keeping the focus.
export function showAll(list, items, render) {
  const controls = () => [...list.querySelectorAll("button, input, a")];
  const focused = controls().indexOf(document.activeElement);
  const old = new Map([...list.children].map((row) => [row.shows, row]));
  const rows = items.map((item) => {
    const shows = JSON.stringify(item);
    const row = old.get(shows) ?? Object.assign(render(item), { shows });
    old.delete(shows);
    return row;
  });
  for (const row of [...list.children]) if (!rows.includes(row)) row.remove();
  rows.forEach((row, index) => {
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
  if (!list.contains(document.activeElement)) controls()[focused]?.focus({ preventScroll: true });
}

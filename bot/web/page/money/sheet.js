// A form that slides over the screen. What fails stays in it, to be sent again under the same key.

import { byId, element } from "../dom.js";
import { refresh } from "../live.js";
import { small } from "./parts.js";
import { announce, newKey, send } from "./writing.js";

const sheet = byId("sheet");
const form = sheet.querySelector("form");
const controls = sheet.querySelector("fieldset");
let current = null;

sheet.querySelector(".tool").onclick = () => sheet.close();
// Its answer, good or bad, is shown here.
sheet.addEventListener("cancel", (event) => controls.disabled && event.preventDefault());

export function field(label, name, properties = {}, ...options) {
  const input = element(options.length ? "select" : "input", { className: "field", name, autocomplete: "off", ...properties }, ...options);
  return element("label", {}, small(label), input);
}

export const pair = (...fields) => element("div", { className: "pair" }, ...fields);

// `requestFor(values)` gives [method, path, body], or null if there is nothing to send, or throws.
// `onStale(row)` is told of a row that has changed.
export function openSheet(title, parts, requestFor, { onStale, onDone } = {}) {
  current = { key: newKey(), onStale, onDone };
  sheet.querySelector("h2").textContent = title;
  byId("sheet-fields").replaceChildren(...parts.filter(Boolean));
  complain("");
  form.onsubmit = (event) => {
    event.preventDefault();
    try {
      const request = requestFor(Object.fromEntries(new FormData(form)));
      if (request) submit(...request);
      else sheet.close();
    } catch (error) {
      complain(error.message);
    }
  };
  if (!sheet.open) sheet.showModal();
  (byId("sheet-fields").querySelector("[autofocus]") ?? sheet.querySelector(".tool")).focus();
}

export async function submit(method, path, body) {
  const { key, onStale, onDone } = current;
  controls.disabled = true;
  try {
    announce(await send(method, path, body, key));
    sheet.close();
    onDone?.();
  } catch (error) {
    if (error.problem?.row) onStale?.(error.problem.row);
    complain(error.message);
  } finally {
    controls.disabled = false;
    refresh();
  }
}

function complain(text) {
  Object.assign(byId("sheet-problem"), { textContent: text, hidden: !text });
  byId("sheet-problem").scrollIntoView({ block: "nearest" });
}

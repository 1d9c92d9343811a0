// The parts that the sections are made of. Forms are never redrawn, so typing is never lost.

import { request } from "../api.js";
import { byId, element, iconButton, showAll } from "../dom.js";
import { change } from "../live.js";
import { newKey } from "../money/writing.js";
import { dismiss } from "../notice.js";
import { locale, tr } from "../wording.js";

const dialog = document.querySelector("dialog");
byId("cancel").onclick = () => dialog.close();

export function fill(section, items, render, badge = items.length || "") {
  showAll(section.querySelector("ul"), items, render);
  section.querySelector("summary small").textContent = badge;
}

export function words(title, ...details) {
  const quiet = element("small", {}, details.filter(Boolean).join(" · "));
  return element("div", { className: "words" }, element("span", {}, title), quiet);
}

export function tick(label, checked, save) {
  const box = element("input", { type: "checkbox", ariaLabel: label, title: label, checked });
  box.onchange = async () => {
    await change(() => save(!checked));
    box.checked = checked; // if it changed, a new row has taken this one's place
  };
  return element("label", { className: "tick" }, box);
}

export function removeButton(name, path) {
  const fields = [element("p", { className: "quiet" }, name)];
  const confirm = () => ask(tr("Remove this?"), tr("Remove"), fields, (_, key) => request("DELETE", path, null, key));
  return iconButton("remove", tr("Remove {name}", { name }), confirm);
}

export function editButton(name, values, save) {
  const labels = { text: tr("Text"), name: tr("Name"), summary: tr("Summary"), tags: tr("Tags") };
  const field = ([name, value]) => {
    const input = element("textarea", { className: "field", name, value, rows: 2 });
    return element("label", {}, element("small", {}, labels[name]), input);
  };
  const open = () => ask(tr("Edit"), tr("Save"), Object.entries(values).map(field), save);
  return iconButton("edit", tr("Edit {name}", { name }), open);
}

export function onAdd(section, add) {
  const form = section.querySelector("form");
  const input = form.querySelector("input.field");
  onSubmit(form, async (values, key) => {
    await add(values, key);
    if (input.value === values[input.name]) input.value = "";
  });
}

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

export const day = (time) => new Date(time).toLocaleDateString(locale, { day: "numeric", month: "short" });

export const moment = (time) => `${day(time)}, ${new Date(time).toLocaleTimeString(locale, { timeStyle: "short" })}`;

function ask(question, verb, fields, work) {
  dismiss();
  byId("question").textContent = question;
  byId("confirm").textContent = verb;
  byId("fields").replaceChildren(...fields);
  onSubmit(dialog.querySelector("form"), async (values, key) => {
    await work(values, key);
    if (fields[0].isConnected) dialog.close(); // else it is asking something else by now
  });
  dialog.showModal();
}

// Until it has gone through, the same values are sent under the same key.
function onSubmit(form, work) {
  const button = form.querySelector("button:not([type])");
  let unsettled = {};
  const setBusy = (busy) => form.onsubmit === submit && (button.disabled = busy);
  function submit(event) {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(form));
    const said = JSON.stringify(values);
    if (unsettled.said !== said) unsettled = { said, key: newKey() };
    const { key } = unsettled;
    change(async () => {
      setBusy(true);
      await work(values, key).finally(() => setBusy(false));
      unsettled = {};
    });
  }
  form.onsubmit = submit;
  setBusy(false);
}

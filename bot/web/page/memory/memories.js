// Working memory and the profile.

import { read, request } from "../api.js";
import { capitalised, day, editButton, fill, moment, onAdd, removeButton, tick, words } from "./controls.js";
import { byId, element, iconButton, showAll } from "../dom.js";
import { change } from "../live.js";
import { tell } from "../notice.js";
import { tr } from "../wording.js";

async function keep(method, path, memory, key, meantAs) {
  const { replaced, type } = await (await request(method, path, memory, key)).json();
  const remarks = [
    meantAs === "working" && type !== meantAs && tr("That is a lasting rule, so it is in Profile until you remove it."),
    replaced.length && `That replaced “${replaced.join("” and “")}”. Say “undo” in the chat to take it back.`,
  ].filter(Boolean);
  if (remarks.length) tell(remarks.join("\n"));
}

const add = (memory, key) => keep("POST", "memories", memory, key, memory.type);
onAdd(byId("working"), add);
onAdd(byId("profile"), add);

byId("suggest").onclick = () =>
  change(async () => {
    const { message, suggestions } = await (await request("POST", "memories/extract")).json();
    showAll(byId("suggestions"), suggestions, suggestionRow);
    if (!suggestions.length) tell(message);
  });

export const memories = {
  load: () => read("memories"),
  show(all) {
    fill(byId("working"), all.filter(({ type }) => type === "working"), row);
    fill(byId("profile"), all.filter(({ type }) => type !== "working"), row);
  },
};

function row(memory) {
  const { text, enabled, pinned, uses } = memory;
  const path = `memories/${memory.id}`;
  // Not /toggle or /pin: tried again after a lost answer, those would undo themselves.
  const save = (changes, key) => keep("PUT", path, changes, key, memory.type);
  const description = words(
    text,
    capitalised(memory.does ?? (memory.expires_at ? `a note, until ${moment(memory.expires_at)}` : "a note")),
    memory.confidence < 1 && `${Math.round(100 * memory.confidence)}% sure`,
    uses && `used ${uses}×, last on ${day(memory.last_used_at)}`,
  );
  description.title = `From “${memory.source}”`;
  return element(
    "li",
    { className: enabled ? "" : "off" },
    tick(`Use ${text}`, enabled, (enabled) => save({ enabled })),
    description,
    iconButton("pin", `Pin ${text}`, () => change(() => save({ pinned: !pinned })), String(pinned)),
    editButton(text, { text }, save),
    removeButton(text, path),
  );
}

function suggestionRow(suggestion) {
  const accept = element("button", { type: "button", className: "button" }, "Keep");
  const skip = iconButton("remove", `Skip ${suggestion.text}`, () => row.remove());
  const row = element("li", {}, words(suggestion.text, "Suggested"), accept, skip);
  accept.onclick = () => change(() => add(suggestion).then(() => row.remove()));
  return row;
}

// Working memory and the profile.

import { read, request } from "../api.js";
import { capitalised, day, editButton, fill, moment, onAdd, removeButton, tick, words } from "./controls.js";
import { byId, element, iconButton, showAll } from "../dom.js";
import { change } from "../live.js";
import { percent } from "../money/parts.js";
import { tell } from "../notice.js";
import { tr } from "../wording.js";

async function keep(method, path, memory, key, meantAs) {
  const { replaced, type } = await (await request(method, path, memory, key)).json();
  const remarks = [
    meantAs === "working" && type !== meantAs && tr("That is a lasting rule, so it is in Profile until you remove it."),
    replaced.length && tr("That replaced “{text}”. Say “undo” in the chat to take it back.", { text: replaced.join("; ") }),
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
  const asNote = memory.expires_at ? tr("A note, until {time}", { time: moment(memory.expires_at) }) : tr("Note");
  const description = words(
    text,
    memory.does ? capitalised(memory.does) : asNote,
    memory.confidence < 1 && tr("{percent} sure", { percent: percent(memory.confidence) }),
    uses && tr("used {count}×, last on {day}", { count: uses, day: day(memory.last_used_at) }),
  );
  description.title = tr("From “{text}”", { text: memory.source });
  return element(
    "li",
    { className: enabled ? "" : "off" },
    tick(tr("Use {name}", { name: text }), enabled, (enabled) => save({ enabled })),
    description,
    iconButton("pin", tr("Pin {name}", { name: text }), () => change(() => save({ pinned: !pinned })), String(pinned)),
    editButton(text, { text }, save),
    removeButton(text, path),
  );
}

function suggestionRow(suggestion) {
  const accept = element("button", { type: "button", className: "button" }, tr("Keep"));
  const skip = iconButton("remove", tr("Skip {name}", { name: suggestion.text }), () => row.remove());
  const row = element("li", {}, words(suggestion.text, tr("Suggested")), accept, skip);
  accept.onclick = () => change(() => add(suggestion).then(() => row.remove()));
  return row;
}

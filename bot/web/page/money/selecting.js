// Choosing many rows, to file, tag or delete them together.

import { byId } from "../dom.js";
import { tr } from "../wording.js";
import { categoryField } from "./editor.js";
import { field, openSheet } from "./sheet.js";
import { hideAnnouncement, write } from "./writing.js";

const chosen = new Map(); // id → the version that was on show
const toolbar = byId("selection");

export const isSelecting = () => !toolbar.hidden;

export function toggle({ id, version }) {
  if (!chosen.delete(id)) chosen.set(id, version);
  mark();
}

// A row that has changed or gone since it was chosen is no longer so.
export function keepChosen(rows) {
  const versions = new Map(rows.map(({ id, version }) => [id, version]));
  for (const [id, version] of chosen) if (versions.get(id) !== version) chosen.delete(id);
  mark();
}

function mark() {
  for (const row of byId("rows").querySelectorAll("button")) {
    row.ariaPressed = isSelecting() ? chosen.has(row.value) : null;
  }
  toolbar.querySelector("b").textContent = chosen.size;
  for (const action of toolbar.querySelectorAll("button")) action.disabled = !chosen.size;
}

function select(isOn) {
  toolbar.hidden = !isOn;
  if (isOn) hideAnnouncement(); // which lies where the toolbar does
  byId("select").ariaPressed = isOn;
  chosen.clear();
  mark();
}

const rows = () => [...chosen].map(([id, version]) => ({ id, version }));

function ask(title, part) {
  const requestFor = (values) => ["POST", "transactions/several", { rows: rows(), ...values }];
  openSheet(title, [part], requestFor, { onDone: () => select(false) });
}

byId("select").onclick = () => select(!isSelecting());
byId("file-all").onclick = () => ask(tr("Category"), categoryField("", { required: true, autofocus: true }));
byId("tag-all").onclick = () => ask(tr("Tags"), field(tr("Tags"), "tags", { required: true, autofocus: true }));
byId("delete-all").onclick = async () => {
  await write(toolbar, "transactions/several", { rows: rows(), delete: true });
  if (!chosen.size) select(false);
};

// Statements, receipts, documents and links.

import { read, request, upload } from "../api.js";
import { editButton, fill, onAdd, removeButton, tick, words } from "./controls.js";
import { byId, element, iconButton } from "../dom.js";
import { change } from "../live.js";
import { fetchAsset } from "../money/files.js";
import { newKey } from "../money/writing.js";
import { tell } from "../notice.js";
import { tr } from "../wording.js";

const MOST_MEGABYTES = 5; // as in lib/memory/assets.py

onAdd(byId("assets"), ({ url }, key) => request("POST", "assets", formOf("url", url), key));
byId("choose").onclick = () => byId("upload").click();
byId("upload").onchange = ({ target }) => {
  const [file] = target.files;
  const key = newKey();
  target.value = ""; // so that the same file can be chosen again
  if (file?.size > MOST_MEGABYTES * 2 ** 20) tell(tr("I keep files of up to {size} MB.", { size: MOST_MEGABYTES }), null, true);
  else if (file) change(() => keep(file, key));
};

export const assets = {
  load: () => read("assets"),
  show: (all) => fill(byId("assets"), all, row),
};

function formOf(field, value) {
  const form = new FormData();
  form.set(field, value);
  return form;
}

async function keep(file, key) {
  const progress = byId("assets").querySelector("progress");
  Object.assign(progress, { hidden: false, value: 0 });
  byId("choose").disabled = true;
  try {
    await upload("assets", formOf("file", file), key, (share) => (progress.value = share));
  } finally {
    progress.hidden = true;
    byId("choose").disabled = false;
  }
}

function row({ id, type, name, summary, tags, url, size, active, is_unimported: isUnimported }) {
  const path = `assets/${id}`;
  const save = (edited, key) => request("PUT", path, { ...edited, tags: [edited.tags] }, key);
  const title = url ? element("a", { href: url, target: "_blank", rel: "noreferrer" }, name) : name;
  const use = tick(tr("Talk about {name}", { name }), active && !isUnimported, (active) => request("POST", `${path}/context`, { active }));
  use.firstChild.disabled = isUnimported;
  const types = { statement: tr("Statement"), receipt: tr("Receipt"), document: tr("Document"), link: tr("Link") };
  const warning = isUnimported && tr("Not imported: no answer uses its rows");
  return element(
    "li",
    {},
    use,
    words(title, types[type], warning, summary, tags.map((tag) => `#${tag}`).join(" ")),
    size && iconButton("download", tr("Download {name}", { name }), () => fetchAsset(id)),
    editButton(name, { name, summary, tags: tags.join(" ") }, save),
    removeButton(name, path),
  );
}

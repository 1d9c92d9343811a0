// Statements, receipts, documents and links.

import { read, request } from "../api.js";
import { capitalised, editButton, fill, onAdd, removeButton, tick, words } from "./controls.js";
import { byId, element, iconButton } from "../dom.js";
import { change } from "../live.js";

const DOWNLOAD_START_MS = 60_000;

onAdd(byId("assets"), ({ url }) => add("url", url));
byId("choose").onclick = () => byId("upload").click();
byId("upload").onchange = ({ target }) => {
  const [file] = target.files;
  target.value = ""; // so that the same file can be chosen again
  if (file) change(() => add("file", file));
};

export const assets = {
  load: () => read("assets"),
  show: (all) => fill(byId("assets"), all, row),
};

function add(field, value) {
  const form = new FormData();
  form.set(field, value);
  return request("POST", "assets", form);
}

function row({ id, type, name, summary, tags, url, size, active }) {
  const path = `assets/${id}`;
  const save = (edited) => request("PUT", path, { ...edited, tags: [edited.tags] });
  const title = url ? element("a", { href: url, target: "_blank", rel: "noreferrer" }, name) : name;
  return element(
    "li",
    {},
    tick(`Talk about ${name}`, active, (active) => request("POST", `${path}/context`, { active })),
    words(title, capitalised(type), summary, tags.map((tag) => `#${tag}`).join(" ")),
    size && iconButton("download", `Download ${name}`, () => change(() => download(path))),
    editButton(name, { name, summary, tags: tags.join(" ") }, save),
    removeButton(name, path),
  );
}

// A plain link could not carry the credentials.
async function download(path) {
  const response = await request("GET", path);
  const name = decodeURIComponent(response.headers.get("Content-Disposition").split("UTF-8''")[1]);
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

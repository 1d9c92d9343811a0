// Making a change once, however often it is tried, and offering to undo it.

import { request } from "../api.js";
import { byId } from "../dom.js";
import { change } from "../live.js";

const SHOWN_MS = 12_000;
let timer;

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export async function send(method, path, body, key) {
  return (await request(method, path, body, key)).json();
}

// `control` is switched off meanwhile, so that a double tap is one.
export async function write(control, path, body) {
  const key = newKey();
  control.inert = true;
  await change(async () => announce(await send("POST", path, body, key)));
  control.inert = false;
}

export function announce({ message, undo }) {
  byId("made").hidden = false;
  byId("made").querySelector("p").textContent = message;
  byId("undo").hidden = !undo;
  byId("undo").onclick = () => write(byId("undo"), "undo", { undo });
  clearTimeout(timer);
  timer = setTimeout(() => byId("made").contains(document.activeElement) || hideAnnouncement(), SHOWN_MS);
}

export const hideAnnouncement = () => (byId("made").hidden = true);

byId("made").querySelector(".tool").onclick = hideAnnouncement;

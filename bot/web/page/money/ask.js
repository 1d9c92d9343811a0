// The box at the top, which takes anything that the chat does, and shows the reply.

import { request } from "../api.js";
import { byId, element } from "../dom.js";
import { change } from "../live.js";
import { go, here } from "../screens.js";
import { saveFile } from "./files.js";
import { button, small } from "./parts.js";
import { newKey, send } from "./writing.js";

const form = byId("ask");
const input = form.querySelector("input");
const place = byId("reply");
let unsent = null; // sent again, by Retry or by Enter, it keeps its key

form.onsubmit = async (event) => {
  event.preventDefault();
  const text = input.value;
  if (form.ariaBusy || !text.trim()) return;
  if (unsent?.text !== text) unsent = { text, key: newKey() };
  const { key } = unsent;
  await change(async () => {
    form.ariaBusy = true;
    const reply = await send("POST", "messages", { text }, key).finally(() => (form.ariaBusy = null));
    showReply(reply);
    if (input.value === text && reply.kind !== "error") input.value = "";
    unsent = null;
  });
};
place.querySelector(".tool").onclick = () => (place.hidden = true);

export function showReply({ text, buttons, presses, attachments, has_rows: hasRows }) {
  const [said, understood] = text.split("\n↳ ");
  const choices = element("div", { className: "choices" });
  const choose = (press) => async () => {
    const key = newKey();
    choices.inert = true;
    await change(async () => showReply(await send("POST", "messages", { press }, key)));
    choices.inert = false;
  };
  choices.append(...buttons.map((label, at) => button("button", choose(presses[at]), label)));
  const parts = [element("p", {}, said), small(understood), ...attachments.map(attachment), choices];
  place.hidden = false;
  place.firstElementChild.replaceChildren(...parts.filter(Boolean));
  if (hasRows) go("transactions");
  scrollTo(0, 0);
}

function attachment({ name, media_type: type, content }) {
  if (type === "image/png") return element("img", { src: `data:image/png;base64,${content}`, alt: name });
  const bytes = () => Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
  return button("link", () => saveFile(name, bytes()), name);
}

// An answer's button in the chat opens the page with the turn that gave it.
export function resumeAnswer() {
  const { answer } = here();
  if (!answer) return;
  change(async () => {
    await request("POST", `answers/${Number(answer)}/resume`);
    go("transactions");
  });
}

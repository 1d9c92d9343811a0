// Highlights, and the conversations that they came from.

import { read, request } from "../api.js";
import { capitalised, day, fill, moment, onAdd, removeButton, words } from "./controls.js";
import { byId, element, showAll } from "../dom.js";

onAdd(byId("highlights"), (highlight, key) => request("POST", "conversations/current/highlights", highlight, key));

export const highlights = {
  load: () => read("highlights/relevant?others=true"),
  show: (all) => fill(byId("highlights"), all, row),
};

export const history = {
  load: () => read("conversations"),
  show(all) {
    byId("history").hidden = !all.length;
    showAll(byId("history").querySelector("ul"), all, conversationRow);
  },
};

function row({ id, type, text, answer, topics, created_at: created }) {
  const description = words(text, capitalised(type), topics.join(", "), day(created));
  if (answer) description.firstChild.after(element("blockquote", {}, answer));
  return element("li", {}, description, removeButton(text, `highlights/${id}`));
}

function conversationRow({ id, last_at: last, topics, turns }) {
  const turn = ({ said, understood }) => element("li", {}, said, element("small", {}, understood));
  const wasOpen = byId(`past-${id}`)?.open;
  const details = element(
    "details",
    { id: `past-${id}`, className: "past", open: wasOpen },
    element("summary", {}, words(topics.join(", ") || turns[0]?.said || "No questions", moment(last))),
    element("ul", {}, ...turns.map(turn)),
  );
  return element("li", {}, details);
}

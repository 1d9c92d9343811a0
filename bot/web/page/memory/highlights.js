// Highlights, and the conversations that they came from.

import { read, request } from "../api.js";
import { day, fill, moment, onAdd, removeButton, words } from "./controls.js";
import { byId, element, showAll } from "../dom.js";
import { names, readNames } from "../money/names.js";
import { tr } from "../wording.js";

onAdd(byId("highlights"), (highlight, key) => request("POST", "conversations/current/highlights", highlight, key));

export const highlights = {
  load: () => withNames("highlights/relevant?others=true"),
  show: (all) => fill(byId("highlights"), all, row),
};

export const history = {
  load: () => withNames("conversations"),
  show(all) {
    byId("history").hidden = !all.length;
    showAll(byId("history").querySelector("ul"), all, conversationRow);
  },
};

// A topic that is a category comes as its id.
async function withNames(path) {
  const [all] = await Promise.all([read(path), readNames()]);
  const nameOf = (topic) => names.categories.find(({ id }) => id === topic)?.name ?? topic;
  return all.map((each) => ({ ...each, topics: each.topics.map(nameOf) }));
}

function row({ id, type, text, answer, topics, created_at: created }) {
  const types = { decision: tr("Decision"), insight: tr("Insight"), action: tr("Action"), reference: tr("Reference") };
  const description = words(text, types[type], topics.join(", "), day(created));
  if (answer) description.firstChild.after(element("blockquote", {}, answer));
  return element("li", {}, description, removeButton(text, `highlights/${id}`));
}

function conversationRow({ id, last_at: last, topics, turns }) {
  const turn = ({ said, understood }) => element("li", {}, said, element("small", {}, understood));
  const wasOpen = byId(`past-${id}`)?.open;
  const details = element(
    "details",
    { id: `past-${id}`, className: "past", open: wasOpen },
    element("summary", {}, words(topics.join(", ") || turns[0]?.said || tr("No questions"), moment(last))),
    element("ul", {}, ...turns.map(turn)),
  );
  return element("li", {}, details);
}

// The page's words in the chat's language, from the chat's own catalogue.
// `scripts/messages` finds each `tr("…")`, and all the text of index.html.

const SPOKEN_ATTRIBUTES = ["aria-label", "placeholder"];

let messages = {};
export let locale = null;

// Call it when drawing, never on import: the words come after the modules.
export function tr(message, blanks = {}) {
  return (messages[message] ?? message).replace(/{(\w+)}/g, (_, name) => blanks[name]);
}

export function speak(wording) {
  ({ messages, locale } = wording);
  document.documentElement.lang = locale;
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) nodes.currentNode.data = messages[nodes.currentNode.data.trim()] ?? nodes.currentNode.data;
  for (const name of SPOKEN_ATTRIBUTES) {
    for (const node of document.querySelectorAll(`[${name}]`)) node.setAttribute(name, tr(node.getAttribute(name)));
  }
}

// Which screen is on show. It is named in the address, so that a reload and Back keep it.

import { byId } from "./dom.js";
import { follow } from "./live.js";

const tabs = [...document.querySelectorAll("nav button")];
let screens = {};

// Each screen is a list of sections, as `follow` takes them. The first is the default.
export function start(given) {
  screens = given;
  for (const tab of tabs) tab.onclick = () => go(tab.value);
  addEventListener("popstate", show);
  show();
}

// `place` says where on that screen, and takes the place of what the address said before.
export function go(screen, place = {}) {
  const chat = here().chat;
  const address = `?${new URLSearchParams({ ...(chat && { chat }), screen, ...place })}`;
  history[screen === here().screen ? "replaceState" : "pushState"](null, "", address);
  show();
}

export const here = () => Object.fromEntries(new URLSearchParams(location.search));

function show() {
  const names = Object.keys(screens);
  const current = names.includes(here().screen) ? here().screen : names[0];
  if (byId(current).hidden) scrollTo(0, 0);
  for (const name of names) byId(name).hidden = name !== current;
  for (const tab of tabs) tab.ariaCurrent = tab.value === current ? "page" : null;
  follow(...screens[current]);
}

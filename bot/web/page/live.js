// Keeps the page in step with the chat, and makes the user's changes.

import { read } from "./api.js";
import { byId } from "./dom.js";
import { chat } from "./launch.js";
import { complain, dismiss, offersRetry, shutOut } from "./notice.js";
import { locale, speak, tr } from "./wording.js";

const POLL_MS = 2000;
const EXPIRY_CHECK_MS = 60_000;

let sections = [];
let shown = null; // which state of the chat the sections show
let latest = 0; // an earlier refresh that ends later must not overwrite this one
let timer;

document.addEventListener("visibilitychange", () => document.hidden || refresh());

// A section has `show(data)` and maybe `load()`; without that, its data is the context.
export function follow(...given) {
  sections = given;
  shown = null;
  refresh();
}

// Returns whether the change was made. If not, the user is told why, and can `retry` if that may help.
export async function change(work, retry = () => change(work)) {
  dismiss();
  try {
    await work();
    return true;
  } catch (error) {
    complain(error, retry);
    return false;
  } finally {
    await refresh();
  }
}

export async function refresh() {
  clearTimeout(timer);
  const mine = ++latest;
  try {
    const context = await read(`context/${chat ?? 0}`);
    if (!locale) speak(await read("wording"));
    else if (locale !== context.locale) return location.reload();
    // Things expire with no change of revision.
    const epoch = Math.floor(Date.now() / EXPIRY_CHECK_MS);
    const state = [context.revision, context.seconds_left > 0, epoch].join();
    const stale = sections.filter((section) => !section.load || state !== shown);
    const data = await Promise.all(stale.map((section) => section.load?.() ?? context));
    if (mine !== latest) return;
    stale.forEach((section, index) => section.show(data[index]));
    shown = state;
    shutOut("");
    setStatus(tr("Live"), true);
    if (offersRetry(refresh)) dismiss();
  } catch (error) {
    if (mine !== latest) return;
    setStatus(error.signedOut ? tr("Signed out") : tr("Offline"), false);
    if (error.signedOut) return shutOut(error.message);
    // A change that failed keeps its own Retry.
    if (byId("notice").hidden || offersRetry(refresh)) complain(error, refresh);
  }
  timer = setTimeout(() => document.hidden || refresh(), POLL_MS);
}

function setStatus(text, isLive) {
  const status = byId("status");
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("live", isLive);
}

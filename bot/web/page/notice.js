// The one place where the page speaks: what went wrong, with a way to try again, or a remark.

import { byId } from "./dom.js";

const notice = byId("notice");
const dialogs = [...document.querySelectorAll("dialog")];
let retry = null;

export function tell(text, tryAgain = null, isError = Boolean(tryAgain)) {
  retry = tryAgain;
  // An open dialog puts all that is outside it out of reach.
  (dialogs.find(({ open }) => open) ?? document.body).append(notice);
  notice.querySelector("p").textContent = text;
  notice.classList.toggle("error", isError);
  byId("retry").hidden = !retry;
  notice.hidden = false;
}

export function dismiss() {
  notice.hidden = true;
  retry = null;
}

export const complain = (error, tryAgain) => tell(error.message, error.mayPass ? tryAgain : null, true);

// In place of the whole page, where nothing can cover or dismiss it. With no text, the page is back.
export function shutOut(text) {
  Object.assign(byId("shut-out"), { textContent: text, hidden: !text });
  for (const part of document.querySelectorAll("main, nav")) part.hidden = Boolean(text);
  if (!text) return;
  for (const dialog of dialogs) dialog.close();
  byId("made").hidden = true;
  dismiss();
}

export const offersRetry = (attempt) => retry === attempt;

byId("dismiss").onclick = dismiss;
byId("retry").onclick = () => {
  const attempt = retry;
  dismiss();
  attempt();
};
// A remark outlasts the dialog; what was wrong with its form does not.
for (const dialog of dialogs) {
  dialog.addEventListener("close", () => {
    if (dialog.contains(notice) && notice.classList.contains("error")) dismiss();
    document.body.append(notice);
  });
}

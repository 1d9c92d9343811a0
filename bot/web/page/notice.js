// The one place where the page speaks: what went wrong, with a way to try again, or a remark.

import { byId } from "./dom.js";

const notice = byId("notice");
const dialog = document.querySelector("dialog");
let retry = null;

export function tell(text, tryAgain = null) {
  retry = tryAgain;
  // An open dialog puts all that is outside it out of reach.
  (dialog.open ? dialog : document.body).append(notice);
  notice.querySelector("p").textContent = text;
  notice.classList.toggle("error", Boolean(retry));
  byId("retry").hidden = !retry;
  notice.hidden = false;
}

export function dismiss() {
  notice.hidden = true;
  retry = null;
}

export const offersRetry = (attempt) => retry === attempt;

byId("dismiss").onclick = dismiss;
byId("retry").onclick = () => {
  const attempt = retry;
  dismiss();
  attempt();
};
// A remark outlasts the dialog; an offer to try its form again does not.
dialog.addEventListener("close", () => {
  if (dialog.contains(notice) && retry) dismiss();
  document.body.append(notice);
});

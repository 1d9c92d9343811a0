// Handing a file to the user.

import { request } from "../api.js";
import { element } from "../dom.js";
import { telegramTheme } from "../launch.js";
import { change } from "../live.js";
import { tell } from "../notice.js";
import { tr } from "../wording.js";
import { newKey } from "./writing.js";

const DOWNLOAD_START_MS = 60_000;

export function saveFile(name, blob) {
  // Typed, it could be opened as this site's page.
  const href = URL.createObjectURL(new Blob([blob], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

// Telegram's apps save nothing from a page, and a plain link could not carry the credentials.
export function fetchAsset(id) {
  const key = newKey();
  return change(async () => {
    if (telegramTheme) {
      await request("POST", `assets/${id}/send`, null, key);
      return tell(tr("I sent it to the chat."));
    }
    const response = await request("GET", `assets/${id}`);
    const name = response.headers.get("Content-Disposition").split("UTF-8''").at(-1);
    saveFile(decodeURIComponent(name), await response.blob());
  });
}

// Handing a file to the user.

import { element } from "../dom.js";

const DOWNLOAD_START_MS = 60_000;

export function saveFile(name, blob) {
  // Typed, it could be opened as this site's page.
  const href = URL.createObjectURL(new Blob([blob], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}

// A page that is being used stays signed in.

import { request } from "./api.js";
import { signInWith } from "./launch.js";

const RENEW_AFTER_MS = 5 * 60_000;

export function staySignedIn() {
  let renewed = Date.now();
  async function renew() {
    if (Date.now() - renewed < RENEW_AFTER_MS) return;
    renewed = Date.now();
    // If it fails, a later use tries again, and polling tells of being signed out.
    const response = await request("POST", "session").catch(() => null);
    const { token } = (await response?.json()) ?? {};
    if (token) signInWith(token);
  }
  for (const use of ["pointerdown", "keydown", "wheel"]) addEventListener(use, renew, { passive: true });
}

// How the page was opened: by Telegram, or by the link from /panel. Both speak in the fragment.

const fragment = new URLSearchParams(takeFragment());
const initData = fragment.get("tgWebAppData");
const token = fragment.get("token");

export let authorization = initData && !token ? `tma ${initData}` : `Bearer ${token ?? ""}`;
export const telegramTheme = initData && JSON.parse(fragment.get("tgWebAppThemeParams") ?? "{}");
export const chat = new URLSearchParams(location.search).get("chat") ?? user();

// A new link, pasted over this one, would not load the page again by itself.
addEventListener("hashchange", () => location.reload());

export function signInWith(newToken) {
  authorization = `Bearer ${newToken}`;
  fragment.set("token", newToken);
  try {
    sessionStorage.setItem("launch", fragment);
  } catch {
    // It then lasts until a reload.
  }
}

function user() {
  return JSON.parse(new URLSearchParams(initData ?? "").get("user"))?.id;
}

// Out of the address bar, where it could be copied or bookmarked, but kept for a reload.
function takeFragment() {
  const given = location.hash.slice(1);
  try {
    if (given) sessionStorage.setItem("launch", given);
    history.replaceState(null, "", location.pathname + location.search);
    return sessionStorage.getItem("launch") ?? "";
  } catch {
    return given; // a frame may be refused storage
  }
}

// The little that the panel needs of Telegram, without its script, which a browser may not reach.

const WEB_CLIENT = "https://web.telegram.org";
const COLOURS = {
  "--page": ["secondary_bg_color"],
  "--card": ["section_bg_color", "bg_color"],
  "--text": ["text_color"],
  "--quiet": ["hint_color"],
  "--accent": ["button_color"],
  "--on-accent": ["button_text_color"],
  "--danger": ["destructive_text_color"],
};

export function joinTelegram(theme) {
  applyTheme(theme);
  const receiveEvent = (type, data) => type === "theme_changed" && applyTheme(data.theme_params);
  window.Telegram = { WebView: { receiveEvent } }; // Android and macOS
  window.TelegramGameProxy = { receiveEvent }; // iOS and Desktop
  addEventListener("message", (event) => {
    if (event.origin !== WEB_CLIENT) return;
    const { eventType, eventData } = JSON.parse(event.data);
    receiveEvent(eventType, eventData);
  });
  post("web_app_ready");
  post("web_app_expand");
}

function post(eventType) {
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent(eventType, "{}");
  } else if (parent !== window) {
    parent.postMessage(JSON.stringify({ eventType, eventData: {} }), WEB_CLIENT);
  }
}

function applyTheme(theme) {
  const colour = (name) => /^#[0-9a-f]{6}$/i.exec(theme[name])?.[0];
  const background = colour("bg_color");
  if (!background) return;
  const root = document.documentElement;
  root.style.colorScheme = isDark(background) ? "dark" : "light";
  for (const [property, names] of Object.entries(COLOURS)) {
    root.style.setProperty(property, names.map(colour).find(Boolean) ?? "");
  }
}

function isDark(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((part) => parseInt(part, 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128;
}

"""What the Bot API accepts, for the methods that the test server serves."""

import html
import re


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        self.status = status
        self.description = description
        self.parameters = parameters


def bad_request(reason):
    return ApiError(400, f"Bad Request: {reason}")


_SENDING = "message_thread_id parse_mode reply_markup"
# Required, then optional. Stricter than Telegram, so that a misspelt parameter shows.
PARAMETERS = {
    "leaveChat": ("chat_id", ""),
    "getMe": ("", ""),
    "getUpdates": ("", "offset limit timeout allowed_updates"),
    "setWebhook": ("url", "secret_token allowed_updates"),
    "getWebhookInfo": ("", ""),
    "deleteWebhook": ("", "drop_pending_updates"),
    "setMyCommands": ("commands", "scope"),
    "getFile": ("file_id", ""),
    "sendMessage": ("chat_id text", f"{_SENDING} link_preview_options"),
    "sendPhoto": ("chat_id photo", f"{_SENDING} caption"),
    "sendDocument": ("chat_id document", f"{_SENDING} caption"),
    "editMessageText": ("chat_id message_id text", "parse_mode reply_markup link_preview_options"),
    "sendChatAction": ("chat_id action", "message_thread_id"),
    "answerCallbackQuery": ("callback_query_id", "text"),
}
INTEGERS = {"chat_id", "message_id", "message_thread_id", "offset", "limit", "timeout"}
JSON = {"allowed_updates", "commands", "scope", "reply_markup", "link_preview_options"}

_TAG = re.compile(r"<(/?)(b|i|u|s|code|pre|blockquote)>")
_UNESCAPED = re.compile(r"[<>]|&(?!(?:lt|gt|amp|quot|#\d+|#x[\da-fA-F]+);)")


def check_parameters(method, parameters):
    if method not in PARAMETERS:
        raise ApiError(404, "Not Found")
    required, optional = (set(names.split()) for names in PARAMETERS[method])
    if missing := required - set(parameters):
        raise bad_request(f"missing {sorted(missing)}")
    if unknown := set(parameters) - required - optional:
        raise bad_request(f"unknown {sorted(unknown)}")


def visible_text(parameters, field):
    """The text or caption as a user sees it."""
    text = parameters.get(field, "")
    if "parse_mode" in parameters:
        if parameters["parse_mode"] != "HTML":
            raise bad_request("unsupported parse_mode")
        text = _parse_html(text)
    if len(text.encode("utf-16-le")) // 2 > {"text": 4096, "caption": 1024}[field]:
        raise bad_request(f"message {field} is too long")
    if field == "text" and not text.strip():
        raise bad_request("message text is empty")
    return text.strip()


def keyboard(parameters):
    rows = parameters.get("reply_markup", {}).get("inline_keyboard", [])
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise bad_request("reply markup is too long")
    for button in (button for row in rows for button in row):
        if "web_app" in button:
            if not button["web_app"]["url"].startswith("https://") or parameters["chat_id"] < 0:
                raise bad_request("BUTTON_TYPE_INVALID")
        elif not button.get("text") or not 1 <= len(button.get("callback_data", "").encode()) <= 64:
            raise bad_request("BUTTON_DATA_INVALID")
    return rows


def check_commands(commands):
    for entry in commands:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", entry["command"]):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= len(entry["description"]) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")


def check_webhook_secret(secret):
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise bad_request("secret token contains unallowed characters")


def _parse_html(source):
    unclosed = []
    for closing, name in _TAG.findall(source):
        if not closing:
            unclosed.append(name)
        elif not unclosed or unclosed.pop() != name:
            raise bad_request("can't parse entities: unmatched end tag")
    text = _TAG.sub("", source)
    if unclosed or _UNESCAPED.search(text):
        raise bad_request("can't parse entities")
    return html.unescape(text)

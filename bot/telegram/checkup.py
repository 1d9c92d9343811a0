"""What `outlay doctor` asks Telegram: about the token, the webhook and privacy mode."""

from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.findings import Finding
from bot.settings import Settings
from bot.telegram.client import make_bot
from bot.telegram.connecting import WEBHOOK_NEEDS, WEBHOOK_PATH
from lib.wording.phrases import counted


async def check_telegram(settings: Settings) -> list[Finding]:
    if not settings.telegram_bot_token:
        cure = "Send /newbot to @BotFather in Telegram, and set it to the token that you get."
        return [Finding("FAIL", "token", "TELEGRAM_BOT_TOKEN is not set.", cure)]
    bot = make_bot(settings.telegram_bot_token.get_secret_value(), settings.telegram_api_url)
    try:
        await bot.initialize()
        webhook = await bot.get_webhook_info()
    except InvalidToken:  # whose message quotes the token
        cure = "Send /token to @BotFather, and copy what it shows into TELEGRAM_BOT_TOKEN."
        return [Finding("FAIL", "token", "Telegram rejects it.", cure)]
    except TelegramError as error:
        fact = f"Can't reach {settings.telegram_api_url} ({error})."
        return [Finding("FAIL", "token", fact, "Check the network, and any TELEGRAM_API_URL.")]
    finally:
        await bot.shutdown()
    return [
        Finding("ok", "token", f"The bot is @{bot.username}."),
        _check_webhook(webhook, settings.outlay_public_url),
        _check_privacy_mode(bot.bot),
    ]


def _check_webhook(webhook: WebhookInfo, public_url: str | None) -> Finding:
    subject, waiting = "webhook", counted(webhook.pending_update_count, "update")
    if not webhook.url and webhook.pending_update_count:
        fact = f"None is set, and Telegram holds {waiting}."
        return Finding("note", subject, fact, "Start `outlay serve`: they are kept for 24 hours.")
    if not webhook.url:
        return Finding("ok", subject, "None is set, which suits polling.")
    if webhook.url != f"{public_url}{WEBHOOK_PATH}":
        fact = f"Updates go to {webhook.url}, which is not under OUTLAY_PUBLIC_URL."
        cure = "Stop the bot there. Then `outlay serve` takes them back, with --webhook or without."
        return Finding("FAIL", subject, fact, cure)
    if webhook.last_error_message and webhook.pending_update_count:
        fact = f"Telegram holds {waiting} for {webhook.url}: {webhook.last_error_message}."
        cure = (
            "Check that `outlay serve --webhook` runs, and that the address leads to its PORT."
            f" {WEBHOOK_NEEDS}"
        )
        return Finding("FAIL", subject, fact, cure)
    return Finding("ok", subject, f"Updates go to {webhook.url}.")


def _check_privacy_mode(me: User) -> Finding:
    subject = "privacy mode"
    if me.can_read_all_group_messages:
        return Finding("ok", subject, "Off, so the bot hears “lunch 12” in a group.")
    fact = "On, so in a group the bot hears only commands and replies to it."
    cure = (
        "For a household, send /setprivacy to @BotFather, choose Disable, and add the bot to the"
        " group again; or make it an admin there."
    )
    return Finding("note", subject, fact, cure)

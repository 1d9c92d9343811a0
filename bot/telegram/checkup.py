"""What `outlay doctor` asks Telegram: about the token, the webhook and privacy mode."""

from telegram import User, WebhookInfo
from telegram.error import TelegramError

from bot.findings import Finding, counted
from bot.settings import Settings
from bot.telegram.connecting import WEBHOOK_NEEDS, WEBHOOK_PATH, StartupError, bot_for

_RESTART = "If it runs with --webhook, a poller has removed that: stop the poller, and restart."


async def check_telegram(settings: Settings) -> list[Finding]:
    try:
        async with bot_for(settings) as bot:
            await bot.initialize()
            webhook = await bot.get_webhook_info()
    except StartupError as error:
        return [Finding("FAIL", "token", "The bot can't sign in.", str(error))]
    except TelegramError as error:
        fact = f"Can't reach {settings.telegram_api_url} ({error})."
        return [Finding("FAIL", "token", fact, "Check the network, and any TELEGRAM_API_URL.")]
    return [
        Finding("ok", "token", f"The bot is @{bot.username}."),
        _check_webhook(webhook, settings.outlay_public_url),
        _check_privacy_mode(bot.bot),
    ]


def _check_webhook(webhook: WebhookInfo, public_url: str | None) -> Finding:
    subject, waiting = "webhook", counted(webhook.pending_update_count, "update")
    if not webhook.url and webhook.pending_update_count:
        fact = f"None is set, and Telegram holds {waiting}."
        return Finding("note", subject, fact, f"Start `outlay serve` within a day. {_RESTART}")
    if not webhook.url and public_url:
        return Finding("note", subject, "None is set, which suits only polling.", _RESTART)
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
    fact = "On, so in a group the bot hears only replies to it and commands, and no @mentions."
    cure = (
        "For a household, send /setprivacy to @BotFather, choose Disable, and add the bot to the"
        " group again; or make it an admin there."
    )
    return Finding("note", subject, fact, cure)

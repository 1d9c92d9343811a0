"""Welcoming a newcomer, and a chat's settings."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Answer, Say
from lib.intents.housekeeping import Configure, Help, Setting, ShowSettings, Start
from lib.language.readers.settings import SettingError, configured
from lib.ledger.journal import Change
from lib.periods import Grain
from lib.query import Query
from lib.replies import settings as wording
from lib.replies.reply import Reply, ReplyKind
from lib.settings import ChatSettings
from workflows.actions.dispatch import perform
from workflows.state import Outcome, Scene


@perform.register
async def start(_: Start, scene: Scene) -> Outcome:
    if not scene.vocabulary.is_empty:
        return await perform(Help(), scene)
    asking = _choices(Configure(Setting.CURRENCY, onboarding=True), scene.ledger.settings)
    return Outcome(replace(asking, text=f"{wording.WELCOME}\n\n{asking.text}"))


@perform.register
async def show_settings(_: ShowSettings, scene: Scene) -> Outcome:
    values = wording.values(scene.ledger.settings, scene.calendar)
    text = "\n".join(f"{wording.NAMES[setting]}: {value}" for setting, value in values.items())
    buttons = tuple(Option(name, Configure(setting)) for setting, name in wording.NAMES.items())
    return Outcome(Reply(ReplyKind.INFO, text, buttons=buttons))


@perform.register
async def configure(intent: Configure, scene: Scene) -> Outcome:
    if not intent.value:
        return Outcome(_choices(intent, scene.ledger.settings))
    try:
        settings = configured(scene.ledger.settings, intent.setting, intent.value)
    except SettingError as error:
        return await perform(Say(str(error), understood=False), scene)
    calendar = settings.calendar(scene.message.sent_at)
    done = f"{wording.NAMES[intent.setting]}: {wording.values(settings, calendar)[intent.setting]}."
    if settings.currency != scene.currency and not scene.vocabulary.is_empty:
        done += " Your entries keep their own currency, and totals convert them at each day's rate."
    reply = Reply(ReplyKind.INFO, done)
    if intent.onboarding and intent.setting is Setting.CURRENCY:
        asking = _choices(Configure(Setting.TIMEZONE, onboarding=True), settings)
        reply = replace(asking, text=f"{done}\n\n{asking.text}")
    elif intent.onboarding:
        this_month = Answer(Query(period=calendar.unit(Grain.MONTH)))
        buttons = (Option("How much this month?", this_month), Option("What can I say?", Help()))
        reply = Reply(ReplyKind.INFO, f"{done}\n\n{wording.READY}", buttons=buttons)
    return Outcome(reply, change=Change((scene.ledger.settings,), (settings,)))


def _choices(intent: Configure, settings: ChatSettings) -> Reply:
    question, choices = wording.choices(intent.setting, settings.currency)
    buttons = tuple(Option(label, replace(intent, value=value)) for label, value in choices.items())
    return Reply(ReplyKind.INFO, question, buttons=buttons)

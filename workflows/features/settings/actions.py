"""Welcoming a newcomer, and a chat's settings."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Answer, Clarify, yes_or_no
from lib.intents.housekeeping import Help, ShowSettings
from lib.intents.reading import Reading
from lib.language.parsing import parse
from lib.ledger.journal import Change
from lib.translation import speaking, tr
from lib.values.periods import Grain
from lib.values.query import Query
from lib.values.settings import ChatSettings
from lib.values.transactions import Transaction
from workflows.features.settings import assumption_wording as assumptions
from workflows.features.settings import wording
from workflows.features.settings.correcting import Correction, correction
from workflows.features.settings.intents import Configure, Setting, Start
from workflows.features.settings.reading import with_choice
from workflows.state.outcome import Outcome, asking_back
from workflows.state.results import Told
from workflows.state.scene import Scene


class SettingChanged(Told):
    """The outcome's change holds the settings before and after."""


async def start(_: Start, scene: Scene) -> Outcome:
    if not scene.vocabulary.is_empty:
        return await scene.perform(Help())
    asking = _choices(Configure(Setting.CURRENCY, onboarding=True), scene.ledger.settings)
    return Outcome(replace(asking, text=tr(wording.WELCOME) + "\n\n" + asking.text))


async def show_settings(_: ShowSettings, scene: Scene) -> Outcome:
    values = wording.values(scene.ledger.settings, scene.calendar)
    text = "\n".join(f"{tr(wording.NAMES[setting])}: {value}" for setting, value in values.items())
    buttons = tuple(Option(tr(name), Configure(setting)) for setting, name in wording.NAMES.items())
    return Outcome(Told(text, buttons=buttons))


async def configure(intent: Configure, scene: Scene) -> Outcome:
    if intent.choice is None:
        return Outcome(_choices(intent, scene.ledger.settings))
    settings = _as_chosen(scene.ledger.settings, intent.setting, intent.choice)
    fix = Correction() if intent.corrects is False else await correction(settings, scene)
    if fix.change and not (fix.certain or intent.corrects):
        lines = [*fix.lines, *filter(None, [fix.left])]
        question = assumptions.question(intent.setting, scene.ledger.settings, settings, lines)
        answers = yes_or_no(replace(intent, corrects=True), replace(intent, corrects=False))
        return asking_back(Clarify(question, answers), scene)
    change = Change((scene.ledger.settings,), (settings,)) + fix.change
    with speaking(settings.language, settings.locale):
        done = _what_was_set(intent.setting, settings, fix, scene)
        result = _with_next_step(done, intent, settings, scene)
        outcome = Outcome(result, scene.context.refreshing(change.of(Transaction).after), change)
        return outcome if intent.onboarding and not fix.change else outcome.with_undo_button(scene)


def _as_chosen(settings: ChatSettings, setting: Setting, choice: str | int) -> ChatSettings:
    match setting:
        case Setting.CURRENCY:
            return replace(settings, currency=str(choice), chose_currency=True)
        case Setting.TIMEZONE:
            return replace(settings, timezone=str(choice), chose_timezone=True)
        case Setting.WEEK_START:
            return replace(settings, week_start=int(choice))
        case Setting.MONTH_START:
            return replace(settings, month_start=int(choice))
        case Setting.DATE_ORDER:
            return replace(settings, day_first=bool(choice))
        case Setting.LANGUAGE:
            return replace(settings, language=str(choice))


def _what_was_set(setting: Setting, settings: ChatSettings, fix: Correction, scene: Scene) -> str:
    value = wording.values(settings, settings.calendar(scene.message.sent_at))[setting]
    done = f"{tr(wording.NAMES[setting])}: {value}."
    if fix.change:
        done += f" {assumptions.corrected(setting, fix.lines)}"
    elif settings.currency != scene.currency and not scene.vocabulary.is_empty:
        done += " " + tr(assumptions.CONVERTED)
    return f"{done}\n{fix.left}" if fix.left else done


def _with_next_step(
    done: str, intent: Configure, settings: ChatSettings, scene: Scene
) -> SettingChanged:
    """The confirmation, followed by a newcomer's next step."""
    if not intent.onboarding:
        return SettingChanged(done)
    if intent.setting is Setting.CURRENCY:
        asking = _choices(Configure(Setting.TIMEZONE, onboarding=True), settings)
        return SettingChanged(f"{done}\n\n{asking.text}", buttons=asking.buttons)
    this_month = Answer(Query(period=settings.calendar(scene.message.sent_at).unit(Grain.MONTH)))
    buttons = (
        Option(tr("How much this month?"), this_month),
        Option(tr("What can I say?"), Help()),
    )
    return SettingChanged(done + "\n\n" + tr(wording.READY), buttons=buttons)


def _choices(intent: Configure, settings: ChatSettings) -> Told:
    question, choices = wording.choices(intent.setting, settings.currency)
    buttons = tuple(
        Option(label, replace(intent, choice=choice)) for label, choice in choices.items()
    )
    return Told(question, buttons=buttons)


async def read_choice(reading: Reading, scene: Scene) -> Reading:
    match reading.meaning:
        case Configure(value=value, choice=None) as wish if value:
            for vocabulary in (scene.vocabulary, scene.vocabulary.in_english()):
                parsed = parse(value, vocabulary, scene.calendar, scene.currency)
                if isinstance(meant := with_choice(wish, parsed.inner, parsed), Configure):
                    break
            return replace(reading, meaning=meant)
    return reading

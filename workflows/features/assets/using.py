"""Bringing a file into the conversation, and putting it away."""

from dataclasses import replace

from lib.conversation.context import MOST_ASSETS, Context
from lib.intents import Option
from lib.intents.asking import Answer, Say
from lib.ledger.imports import Imported
from lib.memory import assets
from lib.memory.assets import Asset
from lib.memory.shelf import RefusedError
from lib.translation import tr, tr_count
from lib.values.numbers import number
from lib.values.query import Query
from lib.wording.phrases import quoted
from workflows.features.assets.finding import (
    MOST_CHOICES,
    all_assets,
    asset_by_id,
    assets_described,
)
from workflows.features.assets.intents import SwitchAsset, UseStatement
from workflows.features.assets.keeping import in_conversation
from workflows.features.assets.wording import is_active, short_button
from workflows.features.statements import recover
from workflows.state.outcome import Outcome
from workflows.state.results import Told
from workflows.state.scene import Scene


async def switch_asset(intent: SwitchAsset, scene: Scene) -> Outcome:
    asset = await asset_by_id(intent.id, scene)
    wanted = not is_active(asset, scene.context) if intent.active is None else intent.active
    return await _taking_up(asset, scene) if wanted else _putting_away(asset, scene)


def _putting_away(asset: Asset, scene: Scene) -> Outcome:
    text = tr("Put {name} away.").format(name=quoted(asset.name))
    if asset.import_id:
        text += " " + tr("Questions are about everything again.")
    context = _without_stale_questions(scene.context.without_asset(asset.id), scene)
    return Outcome(Told(text), context)


async def _taking_up(asset: Asset, scene: Scene) -> Outcome:
    name = quoted(asset.name)
    if asset.import_id and not await assets.has_rows(scene.database, asset):
        raise RefusedError(
            tr("The import of {name} was undone, so it has no rows to ask about.").format(name=name)
        )
    context = _without_stale_questions(scene.context.with_asset(in_conversation(asset)), scene)
    if not asset.import_id:
        outcome = Outcome(
            Told(tr("{name} is in this conversation now.").format(name=name)), context
        )
        return _naming_those_put_away(outcome, context, scene)
    buttons = (
        Option(tr("How much?"), Answer(Query())),
        Option(tr("Put it away"), SwitchAsset(asset.id, False)),
    )
    is_whole = await recover(Imported(asset.import_id, asset.name), asset, scene)
    form = (
        tr("Questions are now about the rows of {name}.")
        if is_whole
        else tr("Questions are now about the rows of {name}, except any that an earlier file had.")
    )
    text = form.format(name=name)
    outcome = Outcome(Told(text, tr("until this conversation ends"), buttons), context)
    return _naming_those_put_away(outcome, context, scene)


def _naming_those_put_away(outcome: Outcome, context: Context, scene: Scene) -> Outcome:
    in_use = {each.id for each in context.assets}
    for old in (each for each in scene.context.assets if each.id not in in_use):
        name = quoted(old.name)
        outcome = outcome.adding(
            tr("I put {name} away: one statement can be in use at a time.").format(name=name)
            if old.import_id
            else tr_count(
                "I put {name} away: {count} file or link can be in use at a time.",
                "I put {name} away: {count} files and links can be in use at a time.",
                MOST_ASSETS,
            ).format(count=number(MOST_ASSETS), name=name)
        )
    return outcome


async def use_statement(intent: UseStatement, scene: Scene) -> Outcome:
    if not intent.active:
        in_use = scene.context.statement
        none = Say(tr("No statement is in use: questions are about everything."))
        return await scene.perform(SwitchAsset(in_use.id, False) if in_use else none)
    statements = [asset for asset in await all_assets(scene) if asset.import_id]
    if not statements:
        return Outcome(Told(tr("I have no statement yet. Send me one as a file.")))
    if found := assets_described(intent.words, statements, scene):
        return await scene.perform(SwitchAsset(found[0].id, True))
    buttons = tuple(
        short_button(a.name, SwitchAsset(a.id, True)) for a in statements[:MOST_CHOICES]
    )
    return Outcome(Told(tr("Which statement?"), buttons=buttons))


def _without_stale_questions(context: Context, scene: Scene) -> Context:
    """With another statement in use, or none, the last question would mean something else."""
    if context.statement == scene.context.statement:
        return context
    return replace(context, queries=(), page=0, shown_by_query=False)

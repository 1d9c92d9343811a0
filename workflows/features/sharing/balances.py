"""Answering who owes whom, and recording a payment from its button."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from lib.intents import Option
from lib.intents.asking import Clarify, Say
from lib.intents.changing import Details
from lib.intents.effects import Project
from lib.intents.reading import Reading
from lib.ledger import debts
from lib.ledger.debts import Debt
from lib.replies.reply import Figure, Reply, ReplyKind
from lib.translation import tr
from lib.values.money import Money
from lib.values.transactions import Transaction
from lib.wording.phrases import and_more, listed, row_line
from workflows.features.sharing import wording
from workflows.features.sharing.intents import SPEAKER, THE_OTHER, AskDebts, Settle, ShowDebts
from workflows.features.sharing.owing import Owing
from workflows.features.sharing.payments import payment
from workflows.features.sharing.people import People
from workflows.state.outcome import Outcome
from workflows.state.results import Result, Told
from workflows.state.scene import Scene

_MOST_BUTTONS = 12
_MOST_ROWS = 20


@dataclass(frozen=True)
class DebtsShown(Result):
    lines: Sequence[str]
    figures: Sequence[Figure]
    buttons: Sequence[Option] = ()
    note: str = ""
    rows: Sequence[Transaction] = ()

    def reply(self, _: Scene, /) -> Reply:
        text, buttons = "\n".join(self.lines), tuple(self.buttons)
        figures, rows = tuple(self.figures), tuple(self.rows)
        return Reply(ReplyKind.ANSWER, text, self.note, buttons, figures=figures, rows=rows)


def ask_debts(said: AskDebts, people: People) -> Reading | None:
    named = [name for name in (said.debtor, said.creditor) if name]
    if said.is_tentative and not (people.knows(named) and (people.shared or people.in_group)):
        return None
    if THE_OTHER in named and not people.knows(named) and not people.scene.message.addressed:
        return None
    debtor, creditor = (name and people.person(name) for name in (said.debtor, said.creditor))
    if said.debtor not in (None, SPEAKER) and creditor is None and not people.in_group:
        creditor = people.speaker
    tag = said.tag or (latest_trip(people) if said.of_the_trip else "")
    if said.of_the_trip and not tag:
        return Reading(Say(tr("Which trip? Name its tag: “who owes whom for #lisbon?”"), False))
    return Reading(ShowDebts(debtor, creditor, tag, said.why))


def latest_trip(people: People) -> str:
    scene = people.scene
    running = [each.tag for _, each in scene.recollection.effects(Project, scene.message.sent_at)]
    tags = {tag for row in people.shared for tag in row.tags}
    found = tags if len(tags) == 1 else tags.intersection(running)
    return found.pop() if len(found) == 1 else ""


async def show_debts(asked: ShowDebts, scene: Scene) -> Outcome:
    owing = Owing(await debts.shared_rows(scene.database, scene.ledger), scene)
    due = owing.of_trip(asked.tag)
    due = sorted(due, key=lambda debt: debt.money.currency != scene.currency)
    if asked.debtor is not None and asked.creditor is not None:
        shown = _between(asked, asked.debtor, asked.creditor, due, owing)
    elif (person := asked.creditor if asked.debtor is None else asked.debtor) is not None:
        shown = _of_one(asked, person, due)
    else:
        shown = _of_all(asked, due)
    shown = _explained(shown, asked, owing) if asked.why else shown
    notes = [tr("only #{tag}").format(tag=asked.tag) if asked.tag else "", shown.note]
    context = scene.context.showing(shown.rows) if shown.rows else scene.context
    return Outcome(
        replace(shown, note=" · ".join(filter(None, notes))),
        replace(context, about_rows=False, pending=None if asked.why else _open_to_a_name(asked)),
        understood=tr("who owes whom"),
    )


def _open_to_a_name(asked: ShowDebts) -> Clarify | None:
    """After one debt, a bare name asks about the speaker's debt with that person."""
    if asked.debtor is None or asked.creditor is None:
        return None
    return Clarify("", awaiting_names=AskDebts(creditor=SPEAKER, tag=asked.tag))


def _buttons(due: Sequence[Debt], asked: ShowDebts) -> list[Option]:
    return [
        Option(wording.settle_button(d), Settle(d.debtor, d.creditor, d.money, asked.tag))
        for d in due[:_MOST_BUTTONS]
    ]


def _of_all(asked: ShowDebts, due: Sequence[Debt]) -> DebtsShown:
    if not due:
        return DebtsShown([tr("Nobody owes anything.")], [])
    lines, figures = [], []
    for place, (currency, nets) in enumerate(debts.nets(due).items()):
        ranked = sorted(nets.items(), key=lambda each: (-each[1], each[0]))
        own = {wording.label(name): Money(minor, currency) for name, minor in ranked if minor}
        lines += [" · ".join(f"{name} {wording.signed(net)}" for name, net in own.items())]
        suffix = f" ({currency})" if place else ""
        figures += [Figure(name + suffix, net.amount) for name, net in own.items()]
    lines += ["", tr("To settle up:"), *map(wording.owes, due)]
    return DebtsShown(lines, figures, _buttons(due, asked), tr("tap a payment once it is made"))


def _of_one(asked: ShowDebts, person: str, due: Sequence[Debt]) -> DebtsShown:
    is_owed = asked.debtor is None
    own = [debt for debt in due if person == (debt.creditor if is_owed else debt.debtor)]
    opposite = [debt for debt in due if person == (debt.debtor if is_owed else debt.creditor)]
    sums: Counter[str] = Counter()
    for debt in own:
        sums[debt.money.currency] += debt.money.minor
    amounts = [Money(minor, currency) for currency, minor in sums.items()]
    lines = [wording.in_all(person, amounts, is_owed=is_owed), *map(wording.owes, own + opposite)]
    return DebtsShown(lines, _figures(amounts), _buttons(own, asked))


def _figures(amounts: Sequence[Money]) -> list[Figure]:
    return [Figure(each.currency, each.amount) for each in amounts] or [Figure("owed", Decimal(0))]


def _between(
    asked: ShowDebts, one: str, other: str, due: Sequence[Debt], owing: Owing
) -> DebtsShown:
    own = [debt for debt in due if {debt.debtor, debt.creditor} == {one, other}]
    lines = [*map(wording.owes, own)] or [wording.are_even(one, other)]
    pair, note = {one, other}, ""
    direct = [] if asked.tag else [*owing.direct(one, other), *owing.direct(other, one)]
    if (
        direct
        and set(direct) != set(own)
        and (rest := [d for d in due if d not in own and pair & {d.debtor, d.creditor}])
    ):
        note = tr("with everyone's debts netted, so that fewer payments are needed")
        lines += map(wording.owes, rest)
    why = [Option(tr("Why?"), replace(asked, why=True))] if own and not asked.why else []
    return DebtsShown(
        lines, _figures([debt.money for debt in own]), _buttons(own, asked) + why, note
    )


def _explained(shown: DebtsShown, asked: ShowDebts, owing: Owing) -> DebtsShown:
    """Each row by what it added to the debt, since the last time that nothing was owed."""
    people = [name for name in (asked.debtor, asked.creditor) if name is not None]
    tagged = [row for row in owing.rows if not asked.tag or asked.tag in row.tags]
    is_direct = len(people) == 2 and set(owing.direct(*people) + owing.direct(*people[::-1])) == {
        debt for debt in owing.debts if {debt.debtor, debt.creditor} == set(people)
    }
    steps: list[tuple[Transaction, Money]] = []
    running: Counter[str] = Counter()
    for row in sorted(tagged, key=lambda row: (row.date, row.id)):
        own = [
            d for d in debts.debts_of(row) if not is_direct or {d.debtor, d.creditor} == {*people}
        ]
        if minor := -debts.nets(own).get(row.money.currency, {}).get(people[0], 0):
            running[row.money.currency] += minor
            steps = (
                [*steps, (row, Money(minor, row.money.currency))] if any(running.values()) else []
            )
    if not steps:
        return shown
    latest, today = steps[::-1][:_MOST_ROWS], owing.scene.calendar.today
    heading = tr("What each entry added to the debt of {name}:").format(
        name=wording.label(people[0])
    )
    lines = [
        f"{n}. {wording.signed(money)} · {row_line(row, today)}"
        for n, (row, money) in enumerate(latest, 1)
    ]
    lines += [and_more(len(steps) - len(latest))] if len(steps) > len(latest) else []
    totals = listed(wording.signed(Money(minor, code)) for code, minor in running.items() if minor)
    lines.append(tr("In all: {amount}").format(amount=totals))
    return replace(shown, lines=[*shown.lines, heading, *lines], rows=[row for row, _ in latest])


async def settle(intent: Settle, scene: Scene) -> Outcome:
    owing = Owing(await debts.shared_rows(scene.database, scene.ledger), scene)
    debt, money = Debt(intent.debtor, intent.creditor, intent.money), intent.money
    if debt not in owing.of_trip(intent.tag):
        return Outcome(Told(tr("That payment is no longer due. /balances shows what is.")))
    tags = (
        (intent.tag,) if intent.tag else owing.trip_of(debt.debtor, debt.creditor, money.currency)
    )
    details = Details(money.amount, money.currency, tags=tags)
    return await scene.perform(payment(debt.debtor, debt.creditor, details, scene))

"""Which of a file's people is the owner of a private chat."""

from dataclasses import replace

from lib.intents import Option
from lib.intents.asking import Clarify
from lib.ledger import imports
from lib.statements.statement import Statement
from lib.translation import tr
from lib.values.shares import OWNER
from lib.wording.phrases import shortened
from workflows.features import sharing
from workflows.features.statements.intents import ImportHeld
from workflows.state.scene import Scene

_MOST_CHOICES = 40
_ME = "me"  # the key of the answer, which holds for later files that have that name


def _people(statement: Statement) -> list[str]:
    rows = statement.transactions if statement.native else ()
    return sorted({share.person for row in rows for share in row.shares})


async def with_own_people(
    statement: Statement, request: ImportHeld, scene: Scene
) -> Statement | None:
    """None until the user has said which of them they are."""
    if not (people := _people(statement)):
        return statement
    me = None
    if not scene.message.in_group and OWNER not in people:
        answers = await imports.answers_given(scene.database, scene.ledger.id)
        if (me := (answers | dict(request.answers)).get(_ME)) not in people:
            return None
    rows = sharing.with_own_people(statement.transactions, me, scene)
    return replace(statement, transactions=rows)


def question(statement: Statement, request: ImportHeld) -> Clarify:
    options = (
        Option(shortened(name), replace(request, answers=(*request.answers, (_ME, name))))
        for name in _people(statement)[:_MOST_CHOICES]
    )
    return Clarify(tr("This file has shared costs. Which of these people is you?"), (*options,))

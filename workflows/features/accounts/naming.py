"""From the name that was said to one account, or to a question."""

from collections.abc import Callable, Sequence

from lib.intents import Intent, Option
from lib.intents.asking import Clarify
from lib.ledger.journal import Change
from lib.translation import tr
from lib.values.accounts import Account
from lib.wording.phrases import account_label
from workflows.state.outcome import Outcome, asking_back
from workflows.state.scene import Scene

MOST_CHOICES = 6


def which_account(
    among: Sequence[Account], meaning: Callable[[str], Intent], scene: Scene
) -> Outcome:
    options = (Option(account_label(e.name), meaning(e.name)) for e in among[:MOST_CHOICES])
    return asking_back(Clarify(tr("Which account do you mean?"), tuple(options)), scene)


def keeping(old: Sequence[Account], new: Account, scene: Scene) -> Change:
    """An account that only rows name has no record to replace."""
    before = tuple(each for each in old if each in scene.vocabulary.accounts.kept)
    return Change() if before == (new,) else Change(before, (new,))

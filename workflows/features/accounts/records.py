"""Accounts, and their stated balances."""

from collections.abc import Hashable
from dataclasses import replace

from lib.ledger import accounts
from lib.ledger.journal import Change, Edit
from lib.ledger.relabelling import Relabelling
from lib.store.sql import Sql
from lib.translation import tr, translatable
from lib.values.accounts import Account, StatedBalance
from lib.values.transactions import ANY_CURRENCY
from lib.wording.phrases import account_label
from workflows.state.record_type import RecordType, Relabelled
from workflows.state.scene import Scene


class Accounts(RecordType[Account]):
    name = "accounts"
    kind = Account
    changed_since = translatable("That account has changed since, so I left it as it is.")
    in_vocabulary = True

    def key(self, record: Account) -> str:
        return record.name

    async def standing(self, _: Edit[Account], scene: Scene, /) -> tuple[Account, ...]:
        return scene.vocabulary.accounts.kept

    async def statements(self, edit: Edit[Account], scene: Scene) -> list[Sql]:
        return [
            *(accounts.delete(scene.ledger.id, each) for each in self.removed(edit)),
            *(accounts.save(scene.ledger.id, each) for each in edit.after),
        ]

    def line(self, record: Account, _: Scene, /) -> str:
        return tr("what I had noted of {name}").format(name=account_label(record.name))

    def described(self, edit: Edit[Account], scene: Scene) -> list[str]:
        """One that only came with its first balance goes with it, unmentioned."""
        is_bare = all(each == Account(each.name, each.type) for each in edit.before + edit.after)
        return [] if is_bare and not all(edit) else super().described(edit, scene)

    async def reversal(self, change: Change, scene: Scene) -> Change:
        """An account that a balance brought stays while it has others."""
        edit, going = change.of(Account), change.of(StatedBalance)
        if (
            going.before
            and not edit.after
            and set(edit.before) <= set(await self.standing(edit, scene))
        ):
            return Change()
        if going.after and not edit.before:
            stated = await accounts.stated_balances(scene.database, scene.ledger.id)
            staying = {each.account for each in stated if each not in going.after}
            change = Change(after=tuple(each for each in edit.after if each.name not in staying))
        return await super().reversal(change, scene)


class StatedBalances(RecordType[StatedBalance]):
    name = "balances"
    kind = StatedBalance
    changed_since = translatable("That balance has changed since, so I left it as it is.")

    def key(self, record: StatedBalance) -> Hashable:
        return record.account, record.moment

    async def standing(self, _: Edit[StatedBalance], scene: Scene, /) -> list[StatedBalance]:
        return await accounts.stated_balances(scene.database, scene.ledger.id)

    async def statements(self, edit: Edit[StatedBalance], scene: Scene) -> list[Sql]:
        return [
            *(accounts.delete_balance(scene.ledger.id, each) for each in self.removed(edit)),
            *(accounts.save_balance(scene.ledger.id, each) for each in edit.after),
        ]

    def line(self, record: StatedBalance, _: Scene, /) -> str:
        name = account_label(record.account)
        return tr("the balance of {amount} for {name}").format(amount=record.money, name=name)

    async def relabelled(self, step: Relabelling, scene: Scene, /) -> list[Relabelled]:
        return [
            Relabelled(
                tr("Balance of {name}").format(name=account_label(each.account)),
                each.money,
                Change((each,), (replace(each, money=money),))
                if (money := step.of(each.money))
                else None,
                is_certain=True,
            )
            for each in await accounts.stated_balances(scene.database, scene.ledger.id)
            if each.money.currency == step.old
            if each.could_be == ANY_CURRENCY or step.new in each.could_be
        ]

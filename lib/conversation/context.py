"""What one person's conversation remembers between messages."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from lib.conversation.entities import Entity, newest_first
from lib.intents.asking import Clarify
from lib.values.keepsakes import AssetType
from lib.values.periods import Period
from lib.values.query import Query
from lib.values.transactions import Transaction

TTL_SECONDS = 600
_QUERIES = 5
_TURNS = 15
_MOST_SHOWN = 60
_TURN_LENGTH = 300
MOST_ASSETS = 5
_MOST_UNREAD = 5


def context_key(chat_id: int, sender_in_group: int | None) -> str:
    key = f"conversation:{chat_id}"
    return key if sender_in_group is None else f"{key}:{sender_in_group}"


@dataclass(frozen=True, slots=True)
class PastTurn:
    said: str
    understood: str  # how it was read, with no figure from the ledger


@dataclass(frozen=True, slots=True)
class ActiveAsset:
    id: int
    type: AssetType
    name: str
    summary: str = ""
    import_id: int | None = None


@dataclass(frozen=True, slots=True)
class BalancesAsked:
    names: tuple[str, ...] = ()  # none for all of them
    period: Period | None = None


@dataclass(frozen=True, slots=True)
class Context:
    queries: tuple[Query, ...] = ()  # the one in force comes last
    page: int = 0  # of the list in force
    shown: dict[int, Transaction] = field(default_factory=dict)  # by the number beside each
    shown_by_query: bool = False  # rather than by logging them
    focus: int | None = None  # the number that "it" means
    singled_out: Period | None = None  # the day or the month that "that month" goes by
    about_rows: bool = False  # the last thing done was to a row, so "no, Monday" corrects the row
    pending: Clarify | None = None
    last_reply: str = ""  # its token
    turns: tuple[PastTurn, ...] = ()
    conversation_id: int = 0  # 0 until there is a turn to keep
    entities: tuple[Entity, ...] = ()  # newest first
    assets: tuple[ActiveAsset, ...] = ()
    period_dropped: bool = False  # so the query's period is only the default
    unread: tuple[str, ...] = ()  # messages not understood, which a model may make something of
    recalled: tuple[int, ...] = ()  # the highlights that need no recalling again
    rewording: int | None = None  # the memory whose new text the next message is
    balances: BalancesAsked | None = None  # if they were spoken of since the last query
    just_undid: bool = False  # the last change was an undo, so "put it back" redoes

    @property
    def query(self) -> Query | None:
        return self.queries[-1] if self.queries else None

    @property
    def period(self) -> Period | None:
        return self.query.period if self.query else None

    @property
    def statement(self) -> ActiveAsset | None:
        """The one whose rows questions are about."""
        return next((asset for asset in self.assets if asset.import_id), None)

    def spans_the_statement(self, query: Query) -> bool:
        """A statement's dates take the place of a period that is only the default."""
        return bool(self.statement) and not (query.period_named or query.comparison)

    def asking(self, query: Query, page: int = 0, singled_out: Period | None = None) -> "Context":
        earlier = [other for other in self.queries if other != query]
        queries = (*earlier, query)[-_QUERIES:]
        return replace(
            self,
            queries=queries,
            page=page,
            singled_out=singled_out,
            about_rows=False,
            period_dropped=False,
            balances=None,
        )

    def showing(
        self, rows: Iterable[Transaction], *, first: int = 1, by_query: bool = False
    ) -> "Context":
        shown = dict(enumerate(rows, first))
        if not shown:
            return replace(self, shown={}, focus=None)
        if first > 1:
            shown = dict(sorted((self.shown | shown).items())[-_MOST_SHOWN:])
        focus = first if len(shown) == 1 else None
        return replace(self, shown=shown, shown_by_query=by_query, focus=focus)

    def focusing(self, row: Transaction) -> "Context":
        context = self.refreshing([row])
        number = next((n for n, shown in context.shown.items() if shown.id == row.id), None)
        context = replace(context, focus=number) if number else context.showing([row])
        return replace(context, about_rows=True)

    def refreshing(self, rows: Iterable[Transaction]) -> "Context":
        fresh = {row.id: row for row in rows}
        return replace(self, shown={n: fresh.get(row.id, row) for n, row in self.shown.items()})

    def naming(self, entities: Iterable[Entity]) -> "Context":
        named = newest_first(entities, self.entities)
        return self if named == self.entities else replace(self, entities=named)

    def with_asset(self, asset: ActiveAsset) -> "Context":
        """A statement takes the place of any other. It stays when the oldest must make room."""
        others = self.without_asset(asset.id).assets
        kept = [other for other in others if not (other.import_id and asset.import_id)]
        if len(kept) >= MOST_ASSETS:
            kept.remove(next(other for other in reversed(kept) if not other.import_id))
        return replace(self, assets=(asset, *kept))

    def refreshing_asset(self, asset: ActiveAsset) -> "Context":
        fresh = (asset if each.id == asset.id else each for each in self.assets)
        return replace(self, assets=tuple(fresh))

    def without_asset(self, asset_id: int) -> "Context":
        return replace(self, assets=tuple(each for each in self.assets if each.id != asset_id))

    def not_understanding(self, said: str) -> "Context":
        if not said or said.startswith("/"):
            return self
        return replace(self, unread=(*self.unread, said[:_TURN_LENGTH])[-_MOST_UNREAD:])

    def after(self, said: str, understood: str, reply_token: str) -> "Context":
        new = (PastTurn(said[:_TURN_LENGTH], understood),) if said and understood else ()
        return replace(self, turns=(self.turns + new)[-_TURNS:], last_reply=reply_token)

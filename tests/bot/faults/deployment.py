"""A Bot API server, a database, the replicas that serve them and the people who write in."""

from contextlib import AsyncExitStack, asynccontextmanager
from functools import cached_property

from lib.store.connect import client_for
from lib.store.database import LibsqlDatabase
from tests.bot.faults.audit import Customer, check_ledgers, check_replies
from tests.bot.faults.deliverer import delivering
from tests.bot.faults.link import linked_to
from tests.bot.faults.replica import Replica
from tests.bot.faults.waiting import until
from tests.bot.telegram.bot_api import TOKEN, BotApi
from tests.bot.telegram.harness import count
from tests.libsql_server import empty_server, reserved_port

RESUME_SECONDS = 10


class Deployment:
    def __init__(self, launcher, folder, stack, api, location, deliverer):
        self._launcher = launcher
        self._folder = folder
        self._stack = stack
        self._url, self._token = location
        self._public_url = f"http://127.0.0.1:{self._port()}"  # as if the deliverer's balancer
        self._replicas = []
        self.customers = []
        self.api = api
        self.deliverer = deliverer

    @cached_property
    def database(self):
        """It migrates nothing: that is the replicas' work."""
        database = LibsqlDatabase(client_for(self._url, self._token))
        self._stack.push_async_callback(database.close)
        return database

    def customer(self, **fields):
        self.customers.append(Customer(self.api, **fields))
        return self.customers[-1]

    async def link(self):
        return await self._stack.enter_async_context(linked_to(self._url))

    def replica(self, *, through=None, constants=None, **settings):
        """One that is yet to start. A webhook's updates go to the first, unless aimed elsewhere."""
        folder = self._folder / f"replica{len(self._replicas)}"
        folder.mkdir()
        usual = {
            "LIBSQL_URL": through.url if through else self._url,
            "LIBSQL_AUTH_TOKEN": self._token or "",
            "OUTLAY_ALLOWED_USERS": "*",
            "OUTLAY_PUBLIC_URL": self._public_url if self.deliverer else "",
        }
        replica = Replica(
            self._launcher,
            self.api,
            folder,
            port=self._port() if self.deliverer else None,
            constants=constants or {},
            **usual | settings,
        )
        if self.deliverer and not self._replicas:
            self.deliverer.aim_at(replica)
        self._replicas.append(replica)
        self._stack.push_async_exit(replica)
        self._stack.callback(lambda: print(f"{folder}:\n{replica.output[-4000:]}"))
        return replica

    async def start(self, **options):
        replica = self.replica(**options)
        await replica.start()
        assert replica.running, replica.output
        return replica

    async def settle(self):
        """Wait until every message is answered, and nothing is queued anywhere."""
        await until(self._is_idle)

    async def audit(self, *, repeats=0, parked=0):
        """How every test ends. `repeats` is the most that any one chat may have seen."""
        await self.settle()
        await check_ledgers(self.database, self.customers)
        for customer in self.customers:
            check_replies(customer, repeats=repeats)
        assert await count(self.database, "parked_updates") == parked
        assert self.api.violations == []
        for replica in self._replicas:
            for unwanted in (TOKEN, "lunch", "Traceback"):
                assert unwanted not in replica.output

    def _port(self):
        return self._stack.enter_context(reserved_port())

    async def _is_idle(self):
        # In the order in which work moves, so that none can slip past.
        return not (
            self.api.unconfirmed
            or await count(self.database, "inbox")
            or await count(self.database, "outbox")
        )


@asynccontextmanager
async def deployed(launcher, folder, *, webhook=False, server=False):
    folder.mkdir(exist_ok=True)
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        location = (folder / "outlay.db").as_uri(), None
        location = await enter(empty_server(folder)) if server else location
        api = await enter(BotApi())
        deliverer = await enter(delivering(api)) if webhook else None
        yield Deployment(launcher, folder, stack, api, location, deliverer)

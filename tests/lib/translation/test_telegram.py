"""A Telegram chat's language and its command menu."""

from tests.bot.telegram.bot_api import BotApi
from tests.bot.telegram.harness import eventually, running
from tests.bot.telegram.person import Person
from tests.lib.translation.conftest import disguised
from workflows.turn import Workflow


async def test_a_new_chat_and_its_menu_follow_the_app_and_then_the_choice(database, bilingual):
    async with BotApi() as api, running(api, database, Workflow(database)):
        ann, bob = Person(api, "Ann"), Person(api, "Bob")
        ann.user["language_code"], bob.user["language_code"] = "el-GR", "fr"

        def first_in_her_menu():
            return api.chat_commands.get(ann.id, [{}])[0].get("description")

        assert "Logged" in (await bob.ask("lunch 12")).text
        assert disguised("Logged") in (await ann.ask("lunch 12")).text
        await eventually(lambda: first_in_her_menu() == disguised("What you can say"))
        await ann.ask("/language en")
        await eventually(lambda: first_in_her_menu() == "What you can say")
        assert [*api.chat_commands] == [ann.id]
    assert api.violations == []

import pytest

from lib.store.sql import Sql
from tests.bot.telegram.harness import everything_stored, running, secret_in, settled
from tests.bot.telegram.person import Person, new_group


@pytest.fixture
async def owner(api, database, workflow, ann, capsys):
    async with running(api, database, workflow, allowed=None):
        await ann.ask(f"/start {secret_in(capsys.readouterr().out)}")
        yield ann


async def invitation(owner):
    return secret_in((await owner.ask("/invite")).text)


@pytest.fixture
async def guest(owner, bob):
    await bob.ask(f"/start {await invitation(owner)}")
    return bob


async def test_a_stranger_is_refused_once_and_nothing_of_theirs_is_kept(
    api, database, workflow, bob
):
    async with running(api, database, workflow, allowed=None):
        await settled(api, database)
        before = await everything_stored(database)
        refusal = await bob.ask("/start")
        bob.send("lunch 12")
        bob.send_file("march.csv", b"date\n")
        bob.press(refusal, data="token:0")
        in_group = bob.within(new_group())
        in_group.send("/help")
        await settled(api, database)
    assert bob.texts == [refusal.text]
    assert "private bot" in refusal.text
    assert in_group.texts == workflow.started == api.calls_to("getFile") == []
    assert await everything_stored(database) == before
    assert not api.unanswered_presses


async def test_a_list_is_the_whole_truth(api, database, workflow, ann, bob, capsys):
    await database.execute(Sql("INSERT INTO members VALUES (?, 'Bob', 1)", (bob.id,)))
    async with running(api, database, workflow, allowed=f"1,{ann.id}"):
        assert (await ann.ask("hello")).text == "echo hello"
        assert "private bot" in (await bob.ask("hello")).text
        assert "OUTLAY_ALLOWED_USERS" in (await ann.ask("/invite")).text
    assert capsys.readouterr().out == ""


async def test_only_one_of_the_printed_links_makes_an_owner(
    api, database, workflow, ann, bob, capsys
):
    async with running(api, database, workflow, allowed=None):
        first = secret_in(capsys.readouterr().out)
    async with running(api, database, workflow, allowed=None):
        second = secret_in(capsys.readouterr().out)
        assert (await ann.ask(f"/start {first}")).text == "echo /start"
        assert "has been used" in (await bob.ask(f"/start {second}")).text
    async with running(api, database, workflow, allowed=None):
        assert capsys.readouterr().out == ""


async def test_an_invitation_lets_in_one_person_and_is_not_stored(api, database, owner, bob):
    secret = await invitation(owner)
    await settled(api, database)
    assert secret not in repr(await everything_stored(database))
    await owner.ask(f"/start {secret}")  # trying one's own link must not spend it
    late = Person(api)
    bob.send(f"/start {secret}")
    bob.send("hello")
    assert "has been used" in (await late.ask(f"/start {secret}")).text
    await settled(api, database)
    assert bob.texts == ["echo /start", "echo hello"]


async def test_an_invitation_expires(database, owner, bob):
    secret = await invitation(owner)
    await database.execute(Sql("UPDATE invitations SET expires_at = expires_at - 24 * 3600"))
    assert "has expired" in (await bob.ask(f"/start {secret}")).text


async def test_only_the_owner_invites_and_revokes_and_only_in_private(owner, guest):
    assert "Only this bot's owner" in (await guest.ask("/invite")).text
    assert "Only this bot's owner" in (await guest.ask(f"/revoke {owner.id}")).text
    assert "private chat" in (await owner.within(new_group()).ask("/invite@outlay_test_bot")).text


@pytest.mark.parametrize("by_name", [True, False])
async def test_revoke_shows_who_is_in_and_lets_one_out(owner, guest, by_name):
    assert f"Bob: /revoke {guest.id}" in (await owner.ask("/revoke")).text
    assert "exactly one person" in (await owner.ask(f"/revoke {owner.id}")).text
    revoked = await owner.ask(f"/revoke {'bob' if by_name else guest.id}")
    assert revoked.text.startswith("Bob can no longer")
    assert "private bot" in (await guest.ask("hello")).text
    assert "Only you" in (await owner.ask("/revoke")).text

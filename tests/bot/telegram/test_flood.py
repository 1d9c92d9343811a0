import asyncio

from bot.telegram.flood import FloodLimits


def sending_times(chat_id, messages):
    now = 0.0
    limits = FloodLimits(clock=lambda: now)
    for _ in range(messages):
        while wait := limits.take_slot(chat_id):
            now += wait
        yield now


def most_within(seconds, times):
    return max(sum(start <= time < start + seconds for time in times) for start in times)


def test_a_private_chat_gets_a_burst_and_then_one_a_second():
    assert list(sending_times(1, 11)) == [0] * 8 + [1, 2, 3]


def test_a_group_gets_at_most_twenty_a_minute():
    assert 18 <= most_within(60, list(sending_times(-1, 100))) <= 20


async def test_all_chats_together_get_at_most_thirty_a_second(monkeypatch):
    waits = []

    async def note(seconds):
        waits.append(seconds)

    limits = FloodLimits(clock=lambda: 0.0)
    with monkeypatch.context() as patch:
        patch.setattr(asyncio, "sleep", note)
        for _ in range(100):
            await limits.wait_overall()
    assert 25 <= most_within(1, waits) <= 30

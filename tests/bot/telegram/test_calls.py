from tests.bot.telegram.calls import calls_by_turn


async def test_a_question_calls_a_server_three_times_even_after_new_words(tmp_path):
    counts = await calls_by_turn(tmp_path)
    questions = {text: calls for text, calls in counts if text.endswith("?")}
    # What is left a day also needs the payments that are due.
    assert questions.pop("how much of my dining budget is left?") == 4
    assert set(questions.values()) == {3}

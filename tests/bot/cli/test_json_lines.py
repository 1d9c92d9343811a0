import csv
import json
from pathlib import Path

from lib.values.limits import MAX_FILE_BYTES

AT = {"at": "2026-03-18T12:00:00+00:00"}
IMPORT = {"file": "ledger.csv", **AT}


def say(text, **more):
    return {"text": text, **AT, **more}


def test_a_conversation_comes_back_as_data(outlay):
    imported, bills, dining, compared, cleared = outlay.json(
        IMPORT,
        say("How much did I spend on bills this month?"),
        say("how about dining?"),
        say("compared to last month"),
        say("/clear"),
    )
    assert (imported["kind"], imported["matched"]) == ("imported", 3)
    assert bills["text"].startswith("You spent $450.00 on bills this month.\n↳ ")
    assert bills["period"] == ["2026-03-01", "2026-03-18"]
    assert (bills["follow_up"], dining["follow_up"]) == (False, True)
    assert [figure["value"] for figure in compared["figures"][:2]] == ["320.00", "200.00"]
    assert cleared == {
        "kind": "cleared",
        "text": "Context cleared. Starting fresh!",
        "buttons": [],
        "follow_up": False,
        "used_llm": False,
        "figures": [],
        "rows": [],
        "matched": None,
        "period": None,
        "files": [],
    }


def test_a_press_finds_its_label_in_that_chats_last_reply(outlay):
    *_, elsewhere, listed, _, stale = outlay.json(
        IMPORT,
        say("dining this month"),
        {"press": "List", "chat": 2, **AT},
        {"press": "LIST", **AT},
        say("/clear"),
        {"press": "List", **AT},
    )
    assert [(row["merchant"], row["amount"]) for row in listed["rows"]] == [("Café Zoë", "320.00")]
    assert elsewhere["kind"] == stale["kind"] == "error"


def test_the_chat_option_sets_the_default_chat(outlay):
    requests = IMPORT, say("bills this month", chat=7), say("bills this month", chat=1)
    _, own, other = outlay.json(*requests, options=["--chat", 7])
    assert "$450.00" in own["text"]
    assert "$450.00" not in other["text"]


def test_each_sender_in_a_group_has_a_context(outlay):
    ann, bob = {"user": 1, "name": "Ann", "group": True}, {"user": 2, "name": "Bob", "group": True}
    *_, answer = outlay.json(
        IMPORT,
        say("how much on bills last month?", **ann),
        say("how much on bills this month?", **bob),
        say("how about dining?", **ann),
    )
    assert answer["figures"][0]["value"] == "200.00"


def test_a_bad_line_gets_an_error_and_the_next_is_answered(outlay):
    with (outlay.folder / "huge.csv").open("wb") as huge:
        huge.truncate(MAX_FILE_BYTES + 1)
    causes = {
        "": "Invalid JSON",
        "hello": "Invalid JSON",
        '{"text": "\udcff"}': "Invalid JSON",
        "[]": "object",
        "{}": "give text",
        '{"text": "a", "press": "b"}': "give text",
        '{"text": 5}': "text:",
        '{"text": "tea 3", "chat_id": 2}': "chat_id:",
        '{"text": "tea 3", "chat": true}': "chat:",
        '{"text": "tea 3", "chat": 9223372036854775808}': "chat:",
        '{"text": "tea 3", "at": "2026-03-18T12:00:00"}': "timezone",
        '{"file": "a\\u0000"}': "file:",
        '{"file": "absent.csv"}': "Can't read absent.csv",
        '{"file": "huge.csv"}': "over the limit of 20 MB",
        json.dumps({"text": "a" * 3 * 2**20}): "1 MB at most",
    }
    *errors, last = outlay.json(*causes, '\ufeff{"text": "/clear"}\r')
    for error, cause in zip(errors, causes.values(), strict=True):
        assert (error["kind"], error.keys()) == ("error", last.keys())
        assert cause in error["text"]
    assert last["kind"] == "cleared"


def test_a_file_is_written_to_a_private_folder_and_has_the_rows_columns(outlay):
    logged, exported = outlay.json(say("coffee 4.50"), say("/export"))
    [path] = map(Path, exported["files"])
    assert path.parent.stat().st_mode & 0o777 == 0o700
    assert list(csv.DictReader(path.read_text("utf-8-sig").splitlines())) == logged["rows"]


def test_erasing_a_chat_removes_its_files_only(outlay):
    _, own, other, *_ = outlay.json(
        IMPORT, say("/export"), say("/export", chat=2), say("/erase"), say("yes")
    )
    assert not Path(own["files"][0]).exists()
    assert Path(other["files"][0]).exists()


def test_each_reply_comes_before_the_next_request(outlay):
    with outlay.start("chat", "--json") as process:
        print(json.dumps(say("/clear")), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["kind"] == "cleared"

import json
from dataclasses import dataclass, make_dataclass

import pytest
from pydantic import ValidationError

from lib.intents import Option
from lib.intents.changing import Undo
from lib.intents.effects import Draft, Project
from lib.values.codec import Tagged, decode, encode
from tests.lib.store.shapes import breaches, recorded, shapes


def test_no_stored_name_changes_without_a_migration():
    assert breaches(recorded(), shapes()) == [], "see tests/lib/store/shapes.py"


@pytest.mark.parametrize(
    ("tag", "fields", "breaks"),
    [
        ("cat", [("name", str), ("age", int, 0)], False),
        ("cat", [("name", str, "")], False),
        ("cat", [("name", str), ("age", int)], True),
        ("cat", [("called", str, "")], True),
        ("kitten", [("name", str)], True),
    ],
)
def test_the_snapshot_allows_only_what_older_values_survive(tag, fields, breaks):
    def family(class_name, tag, fields):
        class Pet(Tagged):
            pass

        Pet.members = {tag: make_dataclass(class_name, fields, namespace={"stored_as": tag})}
        return shapes({"pets": Pet})

    before = family("Cat", "cat", [("name", str)])
    assert bool(breaches(before, family("Renamed", tag, fields))) == breaks


def test_a_value_is_written_with_its_tag_and_its_defaults():
    draft = Draft("kitchen", Project("kitchen"))
    effect = {"is": "project", "tag": "kitchen", "ended": False}
    assert json.loads(encode(draft)) == {"text": "kitchen", "effect": effect, "last_day": None}
    assert decode(Draft, encode(draft)) == draft


def test_a_field_that_was_added_later_has_its_default():
    assert decode(Option, '{"label":"x","intent":{"is":"undo","turn":3}}') == Option("x", Undo(3))


@pytest.mark.parametrize("intent", ['{"intent":"Undo"}', '{"is":"payday","day":1}', '{"is":[]}'])
def test_only_a_tag_of_the_family_is_read(intent):
    with pytest.raises(ValidationError):
        decode(Option, f'{{"label":"x","intent":{intent}}}')


def test_two_members_cannot_share_a_tag():
    with pytest.raises(TypeError, match="tag of its own"):

        @dataclass(frozen=True)
        class Other(Undo, tag="undo"):
            pass

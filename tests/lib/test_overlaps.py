import pytest

from lib.conversation.overlaps import never_meet
from lib.values.query import Field, Term
from lib.values.transactions import Kind, Usage

USAGES = [
    Usage(Kind.EXPENSE, merchant, "pets", note, "", "", "", "", 1, number)
    for number, (merchant, note) in enumerate([("Chewy", "cat food"), ("Banfield", "vet visit")])
]
PETS = (Term.of_category("pets"),)
CHEWY = Term(Field.MERCHANT, "Chewy", ("Chewy",))


@pytest.mark.parametrize(("word", "apart"), [("vet", True), ("food", False), ("leash", False)])
def test_names_never_meet_if_each_has_rows_and_no_row_has_all(word, apart):
    assert never_meet(PETS, (CHEWY, Term(Field.WORD, word, (word,))), USAGES) is apart

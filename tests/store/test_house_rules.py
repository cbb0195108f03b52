import pytest

from scorebook.rules import Refusal
from scorebook.store import books, house_rules


def saved(db, book):
    return [(each.kind, each.name, each.rules) for each in house_rules.in_book(db, book)]


def test_a_name_is_taken_only_within_one_game_and_one_book(db, book):
    house_rules.save(db, books.create(db, "Other").id, "callbreak", "Ours", "rounds=9")
    house_rules.save(db, book, "callbreak", "Ours", "rounds=7")
    house_rules.save(db, book, "hearts", "Ours", "target=50")
    with pytest.raises(Refusal) as refused:
        house_rules.save(db, book, "callbreak", "OURS", "rounds=3")
    assert refused.value.code == "name-taken"
    assert saved(db, book) == [("callbreak", "Ours", "rounds=7"), ("hearts", "Ours", "target=50")]


def test_saving_the_same_rules_twice_keeps_one_set(db, book):
    for _ in range(2):
        house_rules.save(db, book, "callbreak", "Ours", "rounds=7")
    assert saved(db, book) == [("callbreak", "Ours", "rounds=7")]


def test_an_edit_changes_its_own_set_and_cannot_take_the_name_of_another(db, book):
    house_rules.save(db, book, "callbreak", "Long", "rounds=7")
    house_rules.save(db, book, "callbreak", "Short", "rounds=3")
    long, _ = house_rules.in_book(db, book)
    house_rules.save(db, book, "callbreak", "Long", "rounds=9", long.id)
    with pytest.raises(Refusal):
        house_rules.save(db, book, "callbreak", "Short", "rounds=3", long.id)
    assert saved(db, book) == [
        ("callbreak", "Long", "rounds=9"),
        ("callbreak", "Short", "rounds=3"),
    ]


def test_a_full_book_can_still_edit_its_rules(db, book, monkeypatch):
    monkeypatch.setattr(house_rules, "MAX_SAVED", 1)
    house_rules.save(db, book, "callbreak", "Long", "rounds=7")
    with pytest.raises(Refusal) as refused:
        house_rules.save(db, book, "callbreak", "Short", "rounds=3")
    assert refused.value.code == "limit"
    house_rules.save(
        db, book, "callbreak", "Longer", "rounds=9", house_rules.in_book(db, book)[0].id
    )
    assert saved(db, book) == [("callbreak", "Longer", "rounds=9")]

"""Backups, restores and damage, where they meet an import."""

import subprocess
import sys
from contextlib import closing

import pytest

from scorebook.rules.phrase import Refusal
from scorebook.store import damage, past_imports
from scorebook.store.backup import automatic_backups, backups
from scorebook.store.backup.restore import restore
from scorebook.store.database_file import SetupError
from scorebook.store.folder import open_store
from tests.store.helpers import card, finished, import_cards, new_book
from tests.store.test_imports import KILLED_IMPORT, STRANGERS, contents, row_counts, under_way

BEFORE = (["a"], ["Asha", "Kabir", "Meena", "Ravi"])


@pytest.fixture
def store(tmp_path):
    with closing(open_store(tmp_path / "data")) as opened:
        yield opened


@pytest.fixture
def book(store):
    book = new_book(store)
    import_cards(store, book, [card(uid="a")])
    return book


def test_a_restore_is_refused_until_a_running_import_has_ended(store, book):
    saved = backups.backup(store.folder).path
    running, added = under_way(store, book, [card(finished(STRANGERS), uid="b")])
    with pytest.raises(SetupError, match="An import is running"):
        restore(store.folder, saved)
    list(running)
    assert (added, contents(store, book)[0]) == ([1], ["a", "b"])
    restore(store.folder, saved)
    assert contents(store, book) == BEFORE


def test_a_backup_made_during_an_import_restores_none_of_it(store, book):
    running, _ = under_way(store, book, [card(finished(STRANGERS))])
    automatic_backups.update(store, [store.folder / "backups"], lambda: None)
    (automatic,) = automatic_backups.in_folder(store.folder / "backups")
    by_hand = backups.backup(store.folder)
    list(running)
    for path in (automatic.path, by_hand.path):
        assert backups.count_games(path) == 1
        assert restore(store.folder, path).damaged == []
        assert (contents(store, book), row_counts(store, book)) == (BEFORE, (1, 4))


def test_a_killed_import_holds_up_no_restore(store, book):
    subprocess.run([sys.executable, "-c", KILLED_IMPORT, store.folder, str(book)], timeout=60)
    assert row_counts(store, book) == (2, 7)
    restore(store.folder, backups.backup(store.folder).path)
    assert (contents(store, book), row_counts(store, book)) == (BEFORE, (1, 4))


def test_undoing_an_import_takes_its_damaged_game_too(store, book):
    with store.write() as db:
        db.execute("UPDATE changes SET data = '{'")
        damage.mark_unsound(db, [1])
        assert damage.marked(db) == [1]
        (past,) = past_imports.latest(db, book)
        past_imports.take_back(db, book, past.id)
        assert damage.marked(db) == []
    assert contents(store, book) == ([], [])


def test_an_import_whose_book_a_restore_has_taken_away_is_refused(store, book):
    saved, later = backups.backup(store.folder).path, new_book(store)
    restore(store.folder, saved)
    with pytest.raises(Refusal, match="The book was changed during the import"):
        import_cards(store, later, [card(uid="b")])

from scorebook.store import books, games
from tests.store.helpers import start


def test_a_book_is_found_by_its_own_keys_and_form_and_by_no_others(db):
    books.create(db, "Other")
    book = books.create(db, "Ours", origin="form")
    assert books.find(db, book.key) == books.find(db, book.watch_key) == book
    assert books.find_by_origin(db, "form") == book
    assert books.find(db, "0" * 16) is books.find_by_origin(db, "another form") is None


def test_renaming_a_book_renames_no_other(db):
    one, other = books.create(db, "One"), books.create(db, "Other")
    books.rename(db, one, "Ours")
    assert [books.find(db, each.key).name for each in (one, other)] == ["Ours", "Other"]


def test_only_the_named_book_is_removed_and_only_if_it_is_empty(db):
    used, empty, other = (books.create(db, name) for name in ("Used", "Empty", "Other"))
    start(db, used.id)
    books.remove_if_empty(db, used)
    books.remove_if_empty(db, empty)
    assert [books.find(db, each.key) for each in (used, empty, other)] == [used, None, other]
    assert books.any_exist(db)


def test_books_are_listed_with_the_most_games_first_not_counting_deleted_ones(db):
    small, large = books.create(db, "Small"), books.create(db, "Large")
    rows = [start(db, book.id) for book in (small, small, large, large)]
    games.set_deleted(db, rows[0], True)
    counts = [pair for pair in books.with_game_counts(db) if pair[0] in (small, large)]
    assert counts == [(large, 2), (small, 1)]

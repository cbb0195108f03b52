from contextlib import closing, suppress

import pytest

from scorebook.store import books
from scorebook.store.folder import open_store
from tests.store.helpers import new_book


def test_a_query_that_an_error_left_half_read_hides_no_later_write(tmp_path):
    with closing(open_store(tmp_path)) as server, closing(open_store(tmp_path)) as command:
        for _ in range(3):
            new_book(server)
        with suppress(ValueError), server.read() as db:
            half_read = db.execute("SELECT id FROM books")
            raise ValueError(next(half_read))
        new_book(command)
        with server.read() as db:
            assert len(books.with_game_counts(db)) == 4
        assert new_book(server) == 5


def test_the_table_api_commits_no_open_transaction(store):
    """Before version 4, sqlite-utils committed after each of these writes."""
    with store.write() as db:
        book = books.create(db, "Ours")
        before = list(db.conn.iterdump())
    with pytest.raises(InterruptedError), store.write() as db:
        other = books.create(db, "Inserted")
        books.rename(db, book, "Updated")
        books.remove_if_empty(db, other)
        assert books.any_exist(db)
        assert db.conn.in_transaction
        raise InterruptedError
    with store.read() as db:
        assert list(db.conn.iterdump()) == before

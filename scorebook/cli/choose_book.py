"""Finding the book that `--book` names."""

import re

import click

from scorebook.rules.ids import read_key
from scorebook.rules.names import identity
from scorebook.store import books
from scorebook.store.books import Book
from scorebook.store.connection import Store
from scorebook.store.database_file import SetupError

book_option = click.option(
    "--book", help="A book's name, code or link. Needed when there are several."
)


def choose_book(store: Store, asked: str | None) -> Book:
    with store.read() as db:
        found = [book for book, _ in books.with_game_counts(db)]
    if asked:
        link = re.search(r"/b/([^/]+)", asked)
        key = read_key(link[1] if link else asked)
        found = [
            book for book in found if book.key == key or identity(book.name) == identity(asked)
        ]
    if len(found) != 1:
        count = "is no such book" if not found else f"are {len(found)} books it could be"
        raise SetupError(f"There {count}. Give --book a code from “scorebook books”.")
    return found[0]

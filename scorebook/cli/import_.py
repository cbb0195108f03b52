"""`scorebook import`"""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from scorebook.cli.choose_book import book_option, choose_book
from scorebook.cli.common import count_games, data_option
from scorebook.cli.read_file import finish, import_options, open_file, reader_options
from scorebook.files.importing.reader import FileReader
from scorebook.import_plan import Arrival, ImportPlan
from scorebook.store import books, folder, imports, players
from scorebook.store.books import Book
from scorebook.store.connection import Store
from scorebook.store.games import NewGame


@click.command("import")
@reader_options
@book_option
@data_option
def import_(file: str, book: str | None, data: Path, **options: Any) -> None:
    """Add a file's games to a book: all of them, or none. Starts a book if there is none."""
    chosen = import_options(**options)
    added: list[imports.Added] = []
    with closing(folder.open_store(data)) as store, _book_to_fill(store, book) as target:
        with store.read() as db:
            former = players.former_names(db, target.id)
        reader = open_file(file, replace(chosen, former_names=former, needs_names=True))
        plan = ImportPlan(store, target.id, reader)
        steps = imports.add(
            store,
            target.id,
            _planned_games(plan, reader),
            lambda db, result: added.append(result),
            chosen.today,
            plan.payments(),
        )
        bar = click.progressbar(
            length=reader.count, label="Adding", file=sys.stderr, hidden=not sys.stderr.isatty()
        )
        with bar, closing(steps):
            for done in steps:
                bar.update(done - bar.pos)
        with store.read() as db:
            name = (books.find(db, target.key) or target).name
    had = f" It already had {plan.already_had}." if plan.already_had else ""
    click.echo(f"Added {count_games(added[0].games)} to “{name}”.{had}")
    if reader.payments:
        click.echo(f"Payments added: {added[0].payments} of {len(reader.payments)}.")


def _planned_games(plan: ImportPlan, reader: FileReader) -> Iterator[NewGame]:
    yield from plan.games(map(Arrival.of, reader.games(plan.known)))
    finish(reader)  # It may still refuse, and then nothing is added.


@contextmanager
def _book_to_fill(store: Store, asked: str | None) -> Iterator[Book]:
    with store.write() as db:
        made = (
            None if books.any_exist(db) else books.create(db, "Our book", books.origin_of_import())
        )
    try:
        yield made or choose_book(store, asked)
    except BaseException:
        if made:
            with store.write() as db:
                books.remove_if_empty(db, made)
        raise

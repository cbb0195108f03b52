"""The commands that read and write score sheets: `score`, `import` and `export`."""

import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import IO, Any

import click

from scorebook.cli.common import count_games, data_option
from scorebook.files.dates import ORDERS
from scorebook.files.exporting.rows import long_rows, sheet_rows
from scorebook.files.exporting.text import csv_chunks, text_table
from scorebook.files.exporting.workbook import workbook_chunks
from scorebook.files.importing import step1_read_cells
from scorebook.files.importing.options import Choices, Scores
from scorebook.files.importing.reader import Reading
from scorebook.rules.ids import read_key
from scorebook.rules.names import identity
from scorebook.rules.options import read_words
from scorebook.rules.scorecard import Scorecard
from scorebook.store import books, folder, games, history, imports
from scorebook.store.books import Book
from scorebook.store.connection import FILE_NAME, Store
from scorebook.store.folder import Unusable

_book = click.option("--book", help="A book's name, code or link. Needed when there are several.")


def _reader_options(command: Callable[..., None]) -> Callable[..., None]:
    options = (
        click.argument("file"),
        click.option("--game", help="The game, if the file does not say."),
        click.option("--preset", help="Use this preset instead of the file's rules."),
        click.option("--rule", multiple=True, metavar="NAME=VALUE", help="Change one rule."),
        click.option("--date", help="The date of every game, instead of the file's."),
        click.option("--dates", type=click.Choice(ORDERS), help="How to read 03/04/2026."),
        click.option(
            "--scores",
            type=click.Choice([each.value for each in Scores]),
            default=Scores.CHECK.value,
            help="How to take the file's own scores.",
        ),
        click.option("--encoding", help="For text that is not Unicode or Windows-1252."),
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.command()
@_reader_options
@click.option("--format", "shape", type=click.Choice(["table", "csv"]), default="table")
def score(shape: str, **options: Any) -> None:
    """Check and score a sheet, with no database. FILE may be - for standard input."""
    cards = _cards(_reading(**options))
    # All of it is checked before any is printed.
    if shape == "csv":
        click.echo(b"".join(csv_chunks(long_rows(cards))), nl=False)
    else:
        click.echo("\n\n".join(map(text_table, cards)))


@click.command("import")
@_reader_options
@_book
@data_option
def import_(book: str | None, data: Path, **options: Any) -> None:
    """Add a file's games to a book: all of them, or none. Starts a book if there is none."""
    reading = _reading(**options)
    dated = (card._replace(date=card.date or date.today().isoformat()) for card in _cards(reading))
    added: list[int] = []
    with closing(folder.open_store(data)) as store, _book_to_fill(store, book) as target:
        bar = click.progressbar(
            length=len(reading), label="Adding", file=sys.stderr, hidden=not sys.stderr.isatty()
        )
        with bar, closing(imports.add(store, target.id, dated, added.append)) as steps:
            for done in steps:
                bar.update(done - bar.pos)
    had = f" It already had {len(reading) - added[0]}." if len(reading) > added[0] else ""
    click.echo(f"Added {count_games(added[0])} to “{target.name}”.{had}")


@click.command()
@click.argument("file", default="-")
@click.option("--sheet", metavar="GAME_ID", help="One game, in the sheet's own shape.")
@_book
@data_option
def export(file: str, sheet: str | None, book: str | None, data: Path) -> None:
    """Write a book's history as CSV, or as a workbook if FILE ends in .xlsx."""
    with closing(_existing(data)) as store:
        source = _choose(store, book)
        rows = long_rows(history.scorecards(store, history.Filter(source.id)))
        if sheet:
            with store.read() as db:
                label = games.find(db, source.id, sheet)
                if label is None:
                    raise Unusable(f"“{source.name}” has no game {sheet}.")
                rows = sheet_rows(games.load(db, label).scorecard)
        chunks = workbook_chunks if file.lower().endswith(".xlsx") else csv_chunks
        with _whole_file(file) as target:
            target.writelines(chunks(rows))


def _reading(
    file: str, rule: tuple[str, ...], dates: str | None, scores: str, **rest: Any
) -> Reading:
    rules = read_words(" ".join(rule))
    choices = Choices(rules=rules, date_order=dates, scores=Scores(scores), **rest)
    with click.open_file(file, "rb") as source:
        reading = Reading(source.read(step1_read_cells.MAX_BYTES + 1), choices)
    for _ in reading.scan():
        pass
    for note in reading.notes:
        click.echo(f"Note: {note}", err=True)
    return reading


def _cards(reading: Reading) -> Iterator[Scorecard]:
    for card in reading.cards():
        for warning in card.sheet.warnings:
            click.echo(f"Warning: {warning}", err=True)
        yield card


def _existing(data: Path) -> Store:
    if not (data / FILE_NAME).exists():
        raise Unusable(f"There are no books in {data} yet.")
    return folder.open_store(data)


def _choose(store: Store, asked: str | None) -> Book:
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
        raise Unusable(f"There {count}. Give --book a code from “scorebook books”.")
    return found[0]


@contextmanager
def _book_to_fill(store: Store, asked: str | None) -> Iterator[Book]:
    with store.write() as db:
        made = None if books.any_exist(db) else books.create(db, "Our book")
    try:
        yield made or _choose(store, asked)
    except BaseException:
        if made:
            with store.write() as db:
                books.remove_if_empty(db, made)
        raise


@contextmanager
def _whole_file(name: str) -> Iterator[IO[bytes]]:
    """A failure leaves an older file as it was. Click's `atomic` would keep the half written."""
    path = Path(name)
    if name == "-" or (path.exists() and not path.is_file()):  # a pipe cannot be replaced
        with click.open_file(name, "wb") as stream:
            yield stream
        return
    path = path.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            part = Path(scratch) / "part"
            with part.open("wb") as target:
                yield target
            if path.exists():
                shutil.copymode(path, part)
            part.replace(path)
    except OSError as error:
        raise Unusable(f"Cannot write {name}: {error.strerror}.") from error

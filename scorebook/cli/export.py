"""`scorebook export`"""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

import click

from scorebook.cli.choose_book import book_option, choose_book
from scorebook.cli.common import data_option
from scorebook.files.exporting.rows import long_rows, sheet_rows
from scorebook.files.exporting.text import csv_chunks
from scorebook.files.exporting.workbook import workbook_chunks
from scorebook.files.payments import worksheets
from scorebook.store import folder, games, history, payments
from scorebook.store.backup.disks import scratch_folder
from scorebook.store.connection import FILE_NAME, Store
from scorebook.store.database_file import SetupError
from scorebook.store.games import GameRow


@click.command()
@click.argument("file", default="-")
@click.option("--sheet", metavar="GAME_ID", help="One game, in the sheet's own shape.")
@click.option("--allow-damage", is_flag=True, help="Leave out any damaged games.")
@book_option
@data_option
def export(file: str, sheet: str | None, allow_damage: bool, book: str | None, data: Path) -> None:
    """Write a book's history as CSV, or as a workbook if FILE ends in .xlsx."""
    with closing(_open_existing(data)) as store:
        source = choose_book(store, book)
        left_out: list[GameRow] | None = [] if allow_damage else None
        rows = long_rows(history.scorecards(store, history.GameFilter(source.id), left_out))
        if sheet:
            with store.read() as db:
                row = games.find(db, source.id, sheet)
                if row is None:
                    raise SetupError(f"“{source.name}” has no game {sheet}.")
                rows = sheet_rows(games.load(db, row).scorecard)
        with store.read() as db:
            paid = [] if sheet else payments.oldest_first(db, source.id)
        is_workbook = file.lower().endswith(".xlsx")
        if paid and not is_workbook:
            click.echo("Note: payments are not in this CSV. A workbook has them too.", err=True)
        with _replacing_file(file) as target:
            target.writelines(
                workbook_chunks(worksheets(rows, paid)) if is_workbook else csv_chunks(rows)
            )
        for row in left_out or []:
            click.echo(f"Left out: the damaged game of {row.date} ({row.uid}).", err=True)


def _open_existing(data: Path) -> Store:
    if not (data / FILE_NAME).exists():
        raise SetupError(f"There are no books in {data} yet.")
    return folder.open_store(data)


@contextmanager
def _replacing_file(name: str) -> Iterator[IO[bytes]]:
    """A failure writes nothing. Click's `atomic` would keep the half written."""
    path = Path(name)
    if name == "-" or (path.exists() and not path.is_file()):  # A pipe cannot be replaced.
        with tempfile.TemporaryFile() as whole:
            yield whole
            whole.seek(0)
            with click.open_file(name, "wb") as stream:
                shutil.copyfileobj(whole, stream)
        return
    path = path.resolve()
    try:
        with scratch_folder(path.parent) as scratch:
            part = scratch / "part"
            with part.open("wb") as target:
                yield target
            if path.exists():
                shutil.copymode(path, part)
            part.replace(path)
    except OSError as error:
        raise SetupError(f"Cannot write {name}: {error.strerror}.") from error

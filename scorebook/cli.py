"""The `scorebook` command."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import IO, Any

import click

from scorebook import create_app
from scorebook.files import grid
from scorebook.files.choices import Choices, Scores
from scorebook.files.dates import ORDERS
from scorebook.files.reader import Reading
from scorebook.files.tables import long_rows, sheet_rows
from scorebook.files.writer import csv_chunks, text_table, write_workbook
from scorebook.rules.codes import read_key, show_key
from scorebook.rules.names import identity
from scorebook.rules.options import read_words
from scorebook.rules.phrase import Refusal
from scorebook.rules.scorecard import Scorecard
from scorebook.store import books, folder, games, history, imports
from scorebook.store.books import Book
from scorebook.store.connection import FILE_NAME, Store, Unavailable
from scorebook.store.folder import Unusable
from scorebook.web.addresses import is_loopback, origins

PORT = 8000

_HINTS = {
    "times-ten": "To read them so, add --scores times-ten.",
    "score-disagrees": "Name them with --preset or --rule, or add --scores unchecked.",
    "ambiguous-date": "Add --dates dmy or --dates mdy.",
    "encoding": "You can name the encoding with --encoding.",
    "past-end": "Use --rule.",
}


class _Commands(click.Group):
    """Whatever a user can put right is one line and exit status 1, never a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(
                f"{refusal} {_HINTS.get(refusal.code, '')}".strip()
            ) from None
        except (Unusable, Unavailable) as trouble:
            raise click.ClickException(str(trouble)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(f"{error.filename or 'Output'}: {error.strerror}.") from None


_data = click.option(
    "--data",
    type=click.Path(path_type=Path),
    envvar="SCOREBOOK_DATA",
    default=folder.default_folder,
    help="The folder that holds the scores.",
    metavar="DIR",
)
_book = click.option("--book", help="A book's name or code. Needed when there are several.")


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


@click.group(cls=_Commands, invoke_without_command=True)
@click.pass_context
def main(ctx: click.Context) -> None:
    """Keep score for card games played at a real table. With no command, serve."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name must not crash an old console
    if ctx.invoked_subcommand is None:
        with serve.make_context("serve", [], parent=ctx) as serving:
            serve.invoke(serving)


@main.command()
@click.option("--host", envvar="SCOREBOOK_HOST", default="0.0.0.0", help="Default: every network.")
@click.option("--port", envvar="SCOREBOOK_PORT", default=PORT, type=click.IntRange(0, 65535))
@_data
def serve(host: str, port: int, data: Path) -> None:
    """Serve the score sheet to the phones on this network."""
    # Imported late, because the other commands start faster without the web stack.
    import segno

    from scorebook.web import server

    with server.listen(host, port) as listener:
        app = create_app({"DATA": data, "LISTENING_ON": host})
        address, *others = _origins(host, listener.getsockname()[1])
        with app.extensions["scorebook"].store.read() as db:
            fullest = books.with_game_counts(db)[:1]
        link, lines = f"{address}/", [f"Scorebook is at {address}/"]
        # Output that is not a terminal ends up in logs, where no key belongs.
        if fullest and sys.stdout.isatty():
            ((book, count),) = fullest
            link = f"{address}/b/{book.key}/"
            lines.append(f"The code opens the book “{book.name}” ({_games(count)}): {link}")
        if is_loopback(host) and "://" + host in address:
            lines.append("Only this computer can reach it. For phones, leave out --host.")
        else:
            lines.append("Scan the code with a phone on the same Wi-Fi.")
        lines += [f"If the phone cannot connect, try {other}/" for other in others]
        picture = io.StringIO()
        segno.make(link, micro=False).terminal(picture, compact=True, border=2)
        # White on black whatever the terminal's own colours, or the code would be inverted.
        for row in picture.getvalue().splitlines():
            click.secho(row, fg="bright_white", bg="black")
        click.echo("\n".join([*lines, f"Scores are kept in {data}. Ctrl-C stops."]))
        server.serve(app, listener)


@main.command()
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


@main.command("import")
@_reader_options
@_book
@_data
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
    click.echo(f"Added {_games(added[0])} to “{target.name}”.{had}")


@main.command()
@click.argument("file", default="-")
@click.option("--sheet", metavar="GAME_ID", help="One game, in the sheet's own shape.")
@_book
@_data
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
        target: IO[bytes]
        with click.open_file(file, "wb", atomic=file != "-") as target:
            if file.lower().endswith(".xlsx"):
                write_workbook(rows, target)
            else:
                target.writelines(csv_chunks(rows))


@main.command("books")
@click.option("--port", envvar="SCOREBOOK_PORT", default=PORT, help="The port to put in the links.")
@_data
def list_books(port: int, data: Path) -> None:
    """List the books, with their links and codes."""
    address = _origins(os.environ.get("SCOREBOOK_HOST", "0.0.0.0"), port)[0]
    listed = []
    if (data / FILE_NAME).exists():
        with closing(folder.open_store(data)) as store, store.read() as db:
            listed = books.with_game_counts(db)
    for book, count in listed:
        click.echo(f"{book.name} ({_games(count)})")
        click.echo(f"  score  {address}/b/{book.key}/  {show_key(book.key)}")
        click.echo(f"  watch  {address}/w/{book.watch_key}/  {show_key(book.watch_key)}")
    if not listed:
        click.echo(f"There are no books in {data} yet.")


@main.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@_data
def backup(file: Path | None, data: Path) -> None:
    """Copy every book to FILE, or to backups/ in the data folder. Safe while serving."""
    click.echo(f"Backed up to {folder.backup(data, file)}")


@main.command()
@click.argument("file", type=click.Path(path_type=Path))
@_data
def restore(file: Path, data: Path) -> None:
    """Replace every book with those in a backup. What is replaced is kept."""
    kept = folder.restore(data, file)
    click.echo(f"Restored {file}." + (f" What it replaced is kept as {kept}" if kept else ""))


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"


def _origins(host: str, port: int) -> list[str]:
    public = os.environ.get("SCOREBOOK_PUBLIC_URL")
    return [public.rstrip("/")] if public else origins(host, port)


def _reading(
    file: str, rule: tuple[str, ...], dates: str | None, scores: str, **rest: Any
) -> Reading:
    rules = read_words(" ".join(rule))
    choices = Choices(rules=rules, date_order=dates, scores=Scores(scores), **rest)
    with click.open_file(file, "rb") as source:
        reading = Reading(source.read(grid.MAX_BYTES + 1), choices)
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
        key = read_key(asked.rstrip("/").rpartition("/")[2])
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

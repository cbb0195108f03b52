"""The options and the reading of a file, which `score` and `import` share."""

from collections.abc import Callable, Iterator
from datetime import date
from typing import Any

import click

from scorebook.cli.hints import with_hint
from scorebook.files.dates import DATE_ORDERS
from scorebook.files.importing import limits
from scorebook.files.importing.options import ImportOptions, RowKind, ScoreMode
from scorebook.files.importing.reader import FileReader
from scorebook.rules.options import read_rules
from scorebook.rules.scorecard import Scorecard


def reader_options(command: Callable[..., None]) -> Callable[..., None]:
    options = (
        click.argument("file"),
        click.option("--game", help="The game, if the file does not say."),
        click.option("--preset", help="Use this preset instead of the file's rules."),
        click.option("--rule", multiple=True, metavar="NAME=VALUE", help="Change one rule."),
        click.option("--date", help="The date of every game, instead of the file's."),
        click.option("--dates", type=click.Choice(DATE_ORDERS), help="How to read 03/04/2026."),
        click.option(
            "--scores",
            type=click.Choice([each.value for each in ScoreMode]),
            default=ScoreMode.CHECK.value,
            help="How to take the file's own scores.",
        ),
        click.option(
            "--column", multiple=True, metavar="HEADING=ROLE", help="What one column holds."
        ),
        click.option(
            "--rows",
            type=click.Choice([each.value for each in RowKind]),
            help="What one row of a wide sheet is.",
        ),
        click.option(
            "--unfinished", is_flag=True, help="Keep short games from earlier days in play."
        ),
        click.option("--encoding", help="For text that is not Unicode or Windows-1252."),
    )
    for option in reversed(options):
        command = option(command)
    return command


def import_options(
    rule: tuple[str, ...],
    column: tuple[str, ...],
    dates: str | None,
    scores: str,
    rows: str | None,
    **rest: Any,
) -> ImportOptions:
    return ImportOptions(
        rules=read_rules(" ".join(rule)),
        columns=dict(map(_read_column, column)),
        date_order=dates,
        scores=ScoreMode(scores),
        rows=RowKind(rows) if rows else None,
        today=date.today().isoformat(),
        **rest,
    )


def _read_column(text: str) -> tuple[str, str]:
    heading, _, role = (part.strip() for part in text.rpartition("="))
    if not (heading and role):
        raise click.ClickException(f"Write a column as HEADING=ROLE, not “{text[:40]}”.")
    return heading, role.lower()


def open_file(file: str, options: ImportOptions) -> FileReader:
    with click.open_file(file, "rb") as source:
        reader = FileReader(source.read(limits.MAX_BYTES + 1), options)
    for _ in reader.scan():
        pass
    return reader


def checked_games(reader: FileReader) -> Iterator[Scorecard]:
    """A refusal is one line, so the notices are told only once every game has passed."""
    for card in reader.cards():
        for warning in card.sheet.warnings:
            reader.notices.warn(warning)
        yield card
    for note in reader.notices.notes:
        click.echo(f"Note: {note}", err=True)
    for notice in reader.notices.warnings:
        click.echo(f"Warning: {with_hint(*notice)}", err=True)

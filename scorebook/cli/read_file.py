"""The options and the reading of a file, which `score` and `import` share."""

from collections.abc import Callable, Iterator
from typing import Any

import click

from scorebook.files.dates import DATE_ORDERS
from scorebook.files.importing import step1_read_cells
from scorebook.files.importing.options import ImportOptions, ScoreMode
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
        click.option("--encoding", help="For text that is not Unicode or Windows-1252."),
    )
    for option in reversed(options):
        command = option(command)
    return command


def open_file(
    file: str, rule: tuple[str, ...], dates: str | None, scores: str, **rest: Any
) -> FileReader:
    rules = read_rules(" ".join(rule))
    choices = ImportOptions(rules=rules, date_order=dates, scores=ScoreMode(scores), **rest)
    with click.open_file(file, "rb") as source:
        reader = FileReader(source.read(step1_read_cells.MAX_BYTES + 1), choices)
    for _ in reader.scan():
        pass
    for note in reader.notes:
        click.echo(f"Note: {note}", err=True)
    return reader


def checked_games(reader: FileReader) -> Iterator[Scorecard]:
    for card in reader.cards():
        for warning in card.sheet.warnings:
            click.echo(f"Warning: {warning}", err=True)
        yield card

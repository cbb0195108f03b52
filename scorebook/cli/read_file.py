"""The options and the reading of a file, which `score` and `import` share."""

from collections.abc import Callable
from datetime import date
from typing import Any

import click

from scorebook.files.importing import limits
from scorebook.files.importing.options import CHOICES, ImportOptions, cannot_apply
from scorebook.files.importing.reader import FileReader

_HELP = {
    "game": "The game, if the file does not say.",
    "preset": "Use this preset instead of the file's rules.",
    "date": "The date of every game, instead of the file's.",
    "dates": "How to read 03/04/2026.",
    "scores": "How the file's scores are written.",
    "rows": "What one row of a wide sheet is.",
    "encoding": "For text that is not Unicode or Windows-1252.",
}
_PAIRS = {
    "rule": ("NAME=VALUE", "Change one rule."),
    "column": ("HEADING=ROLE", "What one column holds."),
    "name": ("WRITTEN=MEANT", "Who, or which game, a name in the file is."),
    "answer": ("QUESTION=ANSWER", "Answer a question, in the words that it gave."),
}


def reader_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [click.argument("file")]
    for flag, help in _HELP.items():
        kind = click.Choice(CHOICES[flag]) if flag in CHOICES else None
        options.append(click.option(f"--{flag}", type=kind, help=help))
    for flag, (metavar, help) in _PAIRS.items():
        options.append(click.option(f"--{flag}", multiple=True, metavar=metavar, help=help))
    help = "Keep short games from earlier days in play."
    options.append(click.option("--unfinished", flag_value="yes", help=help))
    for option in reversed(options):
        command = option(command)
    return command


def import_options(**flags: Any) -> ImportOptions:
    settings = [(flag, value) for flag in _PAIRS for value in flags.pop(flag)]
    settings += [(flag, value) for flag, value in flags.items() if value]
    return ImportOptions(today=date.today().isoformat()).with_settings(settings)


def open_file(file: str, options: ImportOptions) -> FileReader:
    with click.open_file(file, "rb") as source:
        reader = FileReader(source.read(limits.MAX_BYTES + 1), options)
    for _ in reader.scan():
        pass
    return reader


def finish(reader: FileReader) -> None:
    """A refusal is one line, so the notes are told only once every game has passed."""
    if unused := reader.dialogue.unused():
        raise cannot_apply(unused[0])
    for note in reader.dialogue.notes:
        click.echo(f"Note: {note}", err=True)

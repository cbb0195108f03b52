"""`scorebook score`"""

from typing import Any

import click

from scorebook.cli.read_file import finish, import_options, open_file, reader_options
from scorebook.files.exporting.rows import long_rows
from scorebook.files.exporting.text import csv_chunks, text_table


@click.command()
@reader_options
@click.option("--format", "shape", type=click.Choice(["table", "csv"]), default="table")
def score(file: str, shape: str, **options: Any) -> None:
    """Check and score a sheet, with no database. FILE may be - for standard input."""
    reader = open_file(file, import_options(**options))
    cards = (found.card for found in reader.games())
    # All of it is checked before any is printed.
    output: bytes | str
    if shape == "csv":
        output = b"".join(csv_chunks(long_rows(cards)))
    else:
        output = "\n\n".join(map(text_table, cards)) + "\n"
    finish(reader)
    if reader.payments:
        click.echo(f"Note: Payments checked, and not shown: {len(reader.payments)}.", err=True)
    click.echo(output, nl=False)

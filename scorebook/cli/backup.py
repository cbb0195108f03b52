"""`scorebook backup`"""

from pathlib import Path

import click

from scorebook.cli.common import data_option
from scorebook.store.backup import backups
from scorebook.store.database_file import SetupError


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@data_option
def backup(file: Path | None, data: Path) -> None:
    """Copy every book to FILE, or to backups/ in the data folder. Safe while serving."""
    made = backups.backup(data, file)
    click.echo(f"Backed up to {made.path}")
    if made.damaged:
        named = backups.name_some(list(made.damaged.values()))
        raise SetupError(
            f"Some games are damaged, and were copied as they are: {named}. "
            "An older backup may have them whole."
        )

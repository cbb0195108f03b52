"""`scorebook backup`"""

from pathlib import Path

import click

from scorebook.cli.common import data_option
from scorebook.store import backups


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@data_option
def backup(file: Path | None, data: Path) -> None:
    """Copy every book to FILE, or to backups/ in the data folder. Safe while serving."""
    click.echo(f"Backed up to {backups.backup(data, file)}")

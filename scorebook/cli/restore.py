"""`scorebook restore`"""

from pathlib import Path

import click

from scorebook.cli.common import data_option
from scorebook.store import backups


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@data_option
def restore(file: Path, data: Path) -> None:
    """Replace every book with those in a backup. What is replaced is kept."""
    kept = backups.restore(data, file)
    click.echo(f"Restored {file}." + (f" What it replaced is kept as {kept}" if kept else ""))

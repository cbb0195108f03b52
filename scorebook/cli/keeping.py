"""The commands for whoever keeps the data: `books`, `backup` and `restore`."""

import os
from contextlib import closing
from pathlib import Path

import click

from scorebook.cli.common import EVERY_NETWORK, PORT, addresses, count_games, data_option
from scorebook.rules.ids import show_key
from scorebook.store import books, folder
from scorebook.store.connection import FILE_NAME


@click.command("books")
@click.option("--port", envvar="SCOREBOOK_PORT", default=PORT, help="The port to put in the links.")
@data_option
def list_books(port: int, data: Path) -> None:
    """List the books, with their links and codes."""
    address = addresses(os.environ.get("SCOREBOOK_HOST") or EVERY_NETWORK, port)[0]
    listed = []
    if (data / FILE_NAME).exists():
        with closing(folder.open_store(data)) as store, store.read() as db:
            listed = books.with_game_counts(db)
    for book, count in listed:
        click.echo(f"{book.name} ({count_games(count)})")
        click.echo(f"  score  {address}/b/{book.key}/  {show_key(book.key)}")
        click.echo(f"  watch  {address}/w/{book.watch_key}/  {show_key(book.watch_key)}")
    if not listed:
        click.echo(f"There are no books in {data} yet.")


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@data_option
def backup(file: Path | None, data: Path) -> None:
    """Copy every book to FILE, or to backups/ in the data folder. Safe while serving."""
    click.echo(f"Backed up to {folder.backup(data, file)}")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@data_option
def restore(file: Path, data: Path) -> None:
    """Replace every book with those in a backup. What is replaced is kept."""
    kept = folder.restore(data, file)
    click.echo(f"Restored {file}." + (f" What it replaced is kept as {kept}" if kept else ""))

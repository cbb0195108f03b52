"""`scorebook books`"""

import os
from contextlib import closing
from pathlib import Path

import click

from scorebook.cli import known_address
from scorebook.cli.common import (
    EVERY_NETWORK,
    PORT,
    addresses,
    count_games,
    data_option,
    public_address,
)
from scorebook.rules.ids import show_key
from scorebook.store import books, folder
from scorebook.store.connection import FILE_NAME


@click.command("books")
@click.option("--port", envvar="SCOREBOOK_PORT", default=PORT, help="The port to put in the links.")
@data_option
def list_books(port: int, data: Path) -> None:
    """List the books, with their links and codes."""
    address = addresses(os.environ.get("SCOREBOOK_HOST") or EVERY_NETWORK, port)[0]
    # A service has settings that the shell in which this runs does not.
    if (served := known_address.read(data)).is_public and not public_address():
        address = served.address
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

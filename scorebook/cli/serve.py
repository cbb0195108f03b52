"""`scorebook serve`, and what it tells the table when it starts."""

import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import click

from scorebook import create_app
from scorebook.cli.choose_book import choose_book
from scorebook.cli.common import (
    EVERY_NETWORK,
    PORT,
    addresses,
    backup_folders,
    count_games,
    data_option,
)
from scorebook.cli.console import show_qr_code
from scorebook.store import books
from scorebook.store.backup import automatic_backups, disks
from scorebook.store.books import Book
from scorebook.store.connection import Store
from scorebook.web.core.network import is_loopback, is_wildcard, network_addresses, origin, origins


@click.command()
@click.option(
    "--host", envvar="SCOREBOOK_HOST", default=EVERY_NETWORK, help="Default: every network."
)
@click.option(
    "--port",
    envvar="SCOREBOOK_PORT",
    default=PORT,
    type=click.IntRange(0, 65535),
    help=f"Default: {PORT}.",
)
@click.option(
    "--keep-awake/--no-keep-awake",
    envvar="SCOREBOOK_KEEP_AWAKE",
    default=True,
    help="Keep this computer from sleeping while a game is being played. Default: on.",
)
@click.option("--book", help="The name, code or link of the book that the QR code opens.")
@data_option
def serve(host: str, port: int, keep_awake: bool, book: str | None, data: Path) -> None:
    """Serve the score sheet to the phones on this network."""
    # This is imported late, because the other commands start faster without the web stack.
    from scorebook.cli import background, server

    with server.listen(host, port) as listener:
        app = create_app({"DATA": data, "LISTENING_ON": host})
        port = listener.getsockname()[1]
        services = app.extensions["scorebook"]
        store, folders = services.store, backup_folders(services.store.folder)
        last_made = automatic_backups.last_made(store, folders)
        services.backups = automatic_backups.Outcome(last_made, [], [])
        named = choose_book(store, book) if book else None

        def begin(stack: ExitStack) -> None:
            announce(store, host, port, named)
            look_around = partial(background.look_around, services, host, port)
            stack.enter_context(background.running(look_around))
            backups = background.Backups(services, folders)
            stack.callback(backups.copy_on_stopping)
            stack.enter_context(background.running(backups.run))
            if keep_awake:
                stack.enter_context(background.running(partial(background.keep_awake, store)))
            click.echo(f"Scores are kept in {store.folder}. Ctrl-C stops.")

        server.serve(app, listener, begin)


def announce(store: Store, host: str, port: int, named: Book | None = None) -> None:
    address, *others = addresses(host, port)
    link, lines = f"{address}/", [f"Scorebook is at {address}/"]
    with store.read() as db:
        counted = books.with_game_counts(db)
    # Whoever is at the table scans the code, and they may be of any book's group.
    chosen = [(book, count) for book, count in counted if not named or book.id == named.id]
    # Output that is not a terminal ends up in logs, where no key belongs.
    if len(chosen) == 1 and sys.stdout.isatty():
        ((book, count),) = chosen
        link = f"{address}/b/{book.key}/"
        lines.append(f"The code opens the book “{book.name}” ({count_games(count)}): {link}")
    elif len(chosen) > 1:
        lines.append(f"There are {len(chosen)} books. For a code that opens one, add --book NAME.")
    lines.append(_advice(address, host, port))
    lines += [f"If the phone cannot connect, try {other}/" for other in others]
    if not counted and any(any(each.glob("*.db")) for each in backup_folders(store.folder)):
        lines.append(
            "There are no books here, but there are backups. “scorebook restore” lists them."
        )
    if disks.is_on_network(store.folder):
        lines.append(
            "Warning: the data folder is on a network drive, where scores can be damaged. "
            "Choose one on this computer with --data."
        )
    show_qr_code(link)
    click.echo("\n".join(lines))


def _advice(address: str, host: str, port: int) -> str:
    if address not in origins(host, port):
        return f"Behind that address it listens at {origin(host, port)}/"
    if not is_loopback(urlsplit(address).hostname or ""):
        return "Scan the code with a phone on the same Wi-Fi."
    if is_wildcard(host) and network_addresses() is None:
        return (
            "This computer will not list its addresses. Phones can use the one in its Wi-Fi or "
            "hotspot settings. To put that in the code, give it to --host."
        )
    if is_wildcard(host):
        return "This computer is on no network. For phones, join a Wi-Fi and start again."
    return "Only this computer can reach it. For phones, leave out --host and SCOREBOOK_HOST."

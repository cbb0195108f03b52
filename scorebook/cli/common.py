"""What several commands share."""

import os
from pathlib import Path

import click

from scorebook.store import folder
from scorebook.web.core.network import origins, public_origin

EVERY_NETWORK = "0.0.0.0"
PORT = 8000

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    envvar="SCOREBOOK_DATA",
    default=folder.default_folder,
    help="The folder that holds the scores.",
    metavar="DIR",
)


def backup_folders(data: Path) -> list[Path]:
    second = os.environ.get("SCOREBOOK_BACKUP_FOLDER")
    return [*folder.own_backup_folders(data), *([Path(second).expanduser()] if second else [])]


def count_games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"


def public_address() -> str | None:
    return public_origin(os.environ.get("SCOREBOOK_PUBLIC_URL"))


def addresses(host: str, port: int) -> list[str]:
    """What to put in links, the best guess first."""
    public = public_address()
    return [public] if public else origins(host, port)

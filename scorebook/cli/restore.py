"""`scorebook restore`"""

from datetime import datetime
from pathlib import Path

import click

from scorebook.cli.common import backup_folders, count_games, data_option
from scorebook.store.backup import automatic_backups, backups
from scorebook.store.backup.restore import restore as restore_backup


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--allow-damage", is_flag=True, help="Restore it even if some of it is damaged.")
@data_option
def restore(file: Path | None, allow_damage: bool, data: Path) -> None:
    """Replace every book with those in a backup. With no FILE, list the backups."""
    if file is None:
        for folder in backup_folders(data):
            _list_backups(folder)
        return
    kept, damaged, with_old_keys = restore_backup(data, file, allow_damage)
    click.echo(f"Restored {file}." + (f" What it replaced is kept as {kept}" if kept else ""))
    if damaged:
        click.echo(f"Damaged: {backups.name_some(damaged)}.", err=True)
    if with_old_keys:
        click.echo(
            f"The data here had no readable record of: {backups.name_some(with_old_keys)}. "
            "Their links, and what watchers may see, are as in the backup. "
            "If you had changed those since, change them again under Invite.",
            err=True,
        )


def _list_backups(folder: Path) -> None:
    """The automatic ones come first, starting with the latest."""
    made = {copy.path: copy.made for copy in automatic_backups.in_folder(folder)}
    others = {path: datetime.fromtimestamp(path.stat().st_mtime) for path in folder.glob("*.db")}
    for path in sorted(others, key=others.__getitem__, reverse=True):
        made.setdefault(path, others[path])
    for path, time in made.items():
        count = backups.count_games(path)
        holds = "unreadable" if count is None else count_games(count)
        click.echo(f"{time:%Y-%m-%d %H:%M}  {holds:>11}  {path}")
    if not made:
        click.echo(f"There are no backups in {folder}.")

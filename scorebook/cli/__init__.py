"""The `scorebook` command."""

from typing import Any

import click

from scorebook.cli import backup, books, console, export, import_, restore, score, serve
from scorebook.cli.hints import with_hint
from scorebook.rules.phrase import Refusal
from scorebook.store.connection import StoreUnavailable
from scorebook.store.games import DamagedGame


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command, the options are those of `serve`."""
        own_options = (*ctx.help_option_names, "--version")
        if not args or (args[0].startswith("-") and args[0] not in own_options):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """An error that a user can put right is one line and exit status 1, not a traceback."""
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(with_hint(refusal)) from None
        except StoreUnavailable as error:
            raise click.ClickException(str(error)) from None
        except DamagedGame as error:
            hint = "“scorebook export --allow-damage” writes the other games."
            raise click.ClickException(f"{error} {hint}") from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(f"{error.filename or 'Output'}: {error.strerror}.") from None


@click.group(
    cls=_Commands,
    commands=[
        serve.serve,
        score.score,
        import_.import_,
        export.export,
        books.list_books,
        backup.backup,
        restore.restore,
    ],
)
@click.version_option(package_name="scorebook", message="Scorebook %(version)s")
def main() -> None:
    """Keep score for card games played at a real table. With no command, serve."""
    console.prepare_output()

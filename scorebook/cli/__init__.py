"""The `scorebook` command."""

import io
import sys
from typing import Any

import click

from scorebook.cli import backup, books, export, import_, restore, score, serve
from scorebook.cli.hints import with_hint
from scorebook.rules.phrase import Refusal
from scorebook.store.connection import StoreUnavailable


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command, the options are those of `serve`."""
        if not args or (args[0].startswith("-") and args[0] not in ctx.help_option_names):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """An error that a user can put right is one line and exit status 1, not a traceback."""
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(with_hint(refusal.phrase, refusal.code)) from None
        except StoreUnavailable as error:
            raise click.ClickException(str(error)) from None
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
def main() -> None:
    """Keep score for card games played at a real table. With no command, serve."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name must not crash an old console.

"""The `scorebook` command."""

import io
import sys
from typing import Any

import click

from scorebook.cli.keeping import backup, list_books, restore
from scorebook.cli.serve import serve
from scorebook.cli.sheets import export, import_, score
from scorebook.rules.phrase import Refusal
from scorebook.store.connection import Unavailable

_HINTS = {
    "times-ten": "To read them so, add --scores times-ten.",
    "score-disagrees": "Name them with --preset or --rule, or add --scores unchecked.",
    "ambiguous-date": "Add --dates dmy or --dates mdy.",
    "encoding": "You can name the encoding with --encoding.",
    "past-end": "Use --rule.",
}


class _Commands(click.Group):
    """Whatever a user can put right is one line and exit status 1, never a traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(
                f"{refusal} {_HINTS.get(refusal.code, '')}".strip()
            ) from None
        except Unavailable as trouble:
            raise click.ClickException(str(trouble)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(f"{error.filename or 'Output'}: {error.strerror}.") from None


@click.group(
    cls=_Commands,
    commands=[serve, score, import_, export, list_books, backup, restore],
    invoke_without_command=True,
)
@click.pass_context
def main(ctx: click.Context) -> None:
    """Keep score for card games played at a real table. With no command, serve."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name must not crash an old console
    if ctx.invoked_subcommand is None:
        with serve.make_context("serve", [], parent=ctx) as serving:
            serve.invoke(serving)

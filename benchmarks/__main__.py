"""`python -m benchmarks [name ...]`: run those benchmarks, or all, and print one table."""

import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path

import click

NAMES = (
    "load",
    "answer",
    "reconnect",
    "kachuful",
    "marriage",
    "tap",
    "backlog",
    "tables",
    "history",
    "downloads",
    "importing",
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
def main(names: tuple[str, ...]) -> None:
    """Measure Scorebook. A missed target is reported, and is not an error."""
    rows = [("benchmark", "figure", "measured", "target", "")]
    with tempfile.TemporaryDirectory(prefix="scorebook-bench-") as scratch:
        for name in names or NAMES:
            print(f"{name}…", end=" ", file=sys.stderr, flush=True)
            began = time.perf_counter()
            # Imported late, so that only those that drive a browser need Playwright.
            figures = import_module(f"benchmarks.{name}").run(Path(scratch))
            rows += [(name, *figure.cells()) for figure in figures]
            print(f"{time.perf_counter() - began:.0f} s", file=sys.stderr)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, "<<>><", widths, strict=True)
        print("  ".join(f"{cell:{align}{width}}" for cell, align, width in cells).rstrip())


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")

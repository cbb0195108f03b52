"""Making names and the QR code come out right, whatever the output is."""

import io
import sys

import click


def prepare_output() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in a code page that has no Devanagari.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")


def show_qr_code(link: str) -> None:
    import segno

    picture = io.StringIO()
    segno.make(link, micro=False).terminal(picture, compact=True, border=2)
    colour = None if _understands_colours() else False
    # White on black whatever the terminal's own colours, or the code would be inverted.
    for row in picture.getvalue().splitlines():
        click.secho(row, fg="bright_white", bg="black", color=colour)


def _understands_colours() -> bool:
    """Windows' classic console prints escape codes as text, until it is asked to obey them."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        obey_escapes, mode, system = 0x4, ctypes.c_ulong(), ctypes.windll.kernel32
        console = ctypes.c_void_p(msvcrt.get_osfhandle(1))
        return bool(
            system.GetConsoleMode(console, ctypes.byref(mode))
            and system.SetConsoleMode(console, mode.value | obey_escapes)
        )
    return True

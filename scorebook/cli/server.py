"""Running the app under waitress, tuned for many open event streams."""

import errno
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from types import FrameType

from flask import Flask
from waitress.server import create_server

from scorebook.cli import body_limit
from scorebook.store.database_file import SetupError
from scorebook.web.core.limits import MOST_AT_ONCE
from scorebook.web.core.services import Services

UNREAD_SECONDS = 120
_SPARE_THREADS = 16 + 2 * MOST_AT_ONCE  # Exports and imports have some of their own.
_CONNECTIONS = 480  # select() fails at 512 on Windows, and at 1,024 files elsewhere.
_OPEN_FILES = 1024
# Beside an import or an export, a tap waits this long for its turn after each query. Python's own
# setting is five times as long.
_TURN_SECONDS = 0.001
# Left until they are needed, each of a crowd's first requests would compile these for itself.
_FIRST_TEMPLATES = (
    "base.html",
    "core/error.html",
    "core/parts.html",
    "forms/fields.html",
    "book/history.html",
)
_STOPS = [signal.SIGINT, signal.SIGTERM]
# Closing the terminal is a way of stopping too, except under nohup.
if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
    _STOPS.append(signal.SIGHUP)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::"  # The links that we print have IPv4 addresses.
    if both and not socket.has_dualstack_ipv6():
        raise SetupError("This computer cannot listen on IPv4 and IPv6 at once. Leave out --host.")
    try:
        return socket.create_server((host, port), family=family, backlog=1024, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is already in use, perhaps by another Scorebook. "
                "Choose another with --port."
            ) from error
        why = (
            os.strerror(error.errno) if error.errno and error.errno > 0 else "there is no such host"
        )
        raise SetupError(f"Cannot listen on {host}, port {port}: {why}.") from error


def serve(app: Flask, listener: socket.socket, begin: Callable[[ExitStack], None]) -> None:
    """Serve until Ctrl-C or SIGTERM. What `begin` puts on its stack is then closed."""
    services: Services = app.extensions["scorebook"]
    sys.setswitchinterval(_TURN_SECONDS)
    for name in _FIRST_TEMPLATES:
        app.jinja_env.get_template(name)
    _allow_open_files()
    _drop_absent_readers(listener)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listener],
        threads=int(app.config["STREAMS"]) + _SPARE_THREADS,
        connection_limit=_CONNECTIONS,
        channel_request_lookahead=1,  # With this, a stream learns when its phone has gone.
        outbuf_high_watermark=2**14,  # The default keeps up to 16 MB for each stream.
        channel_timeout=30,
        cleanup_interval=5,
        max_request_body_size=body_limit.USUAL_BYTES,
        clear_untrusted_proxy_headers=not app.config["PROXIES"],
        ident="",
    )
    body_limit.allow_uploads(server, services.store)

    def stop(number: int, frame: FrameType | None) -> None:
        for each in _STOPS:
            signal.signal(each, signal.SIG_IGN)  # A second Ctrl-C must not cut the tidying short.
        services.subscribers.stop()  # Otherwise waitress waits five seconds for the streams.
        raise KeyboardInterrupt

    for number in _STOPS:
        signal.signal(number, stop)
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        begin(stack)
        server.run()
    services.store.close()


def _drop_absent_readers(listener: socket.socket) -> None:
    """waitress never closes a connection that has a reply waiting. Linux can do it for us."""
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_SECONDS * 1000)


def _allow_open_files() -> None:
    """macOS starts at 256, and waitress stalls there."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, hard))

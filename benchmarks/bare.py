"""The yardstick for a tap: Flask under waitress, doing one durable insert and nothing else.

It takes the arguments of `scorebook serve`, so that the same helper starts and stops both.
"""

import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import click
from flask import Flask, request
from sqlite_utils import Database
from waitress.server import create_server


def connect(path: Path) -> Database:
    db = Database(sqlite3.connect(path, check_same_thread=False), execute_plugins=False)
    db.execute("PRAGMA synchronous = FULL")
    return db


def create(path: Path) -> Database:
    db = connect(path)
    db.enable_wal()
    db.table("taps").create({"id": int, "value": str}, pk="id")
    return db


def insert(db: Database) -> str:
    db.table("taps").insert({"value": request.form["value"]})
    assert not db.conn.in_transaction, "the insert was not committed"
    return "ok"


@click.command()
@click.argument("command")
@click.option("--host")
@click.option("--port", type=int)
@click.option("--data", type=Path)
def main(command: str, host: str, port: int, data: Path) -> None:
    data.mkdir()
    # Without an idle connection, each request's close would checkpoint and delete the log,
    # and so make the yardstick slower than it need be.
    with closing(create(data / "fresh.db")), closing(create(data / "kept.db")) as db:
        app = Flask(__name__)

        @app.get("/healthz")
        def health() -> str:
            return "ok"

        @app.post("/fresh")
        def fresh() -> str:
            with closing(connect(data / "fresh.db")) as own:
                return insert(own)

        @app.post("/kept")
        def kept() -> str:
            return insert(db)  # safe only because the benchmark sends one request at a time

        server = create_server(app, host=host, port=port)
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
        print(f"http://{host}:{server.effective_port} Ctrl-C stops", flush=True)
        server.run()


if __name__ == "__main__":
    main()

import gzip
import json
import mimetypes

import pytest
from waitress.buffers import ReadOnlyFileBasedBuffer

from scorebook import create_app


def test_scripts_are_sent_compressed(visitor):
    reply = visitor.client.get("/static/dist/app.js", headers={"Accept-Encoding": "gzip"})
    assert b"Play again" in gzip.decompress(reply.data)
    cached = {"Accept-Encoding": "gzip", "If-None-Match": reply.headers["ETag"]}
    assert visitor.client.get("/static/dist/app.js", headers=cached).status_code == 304


@pytest.mark.parametrize("wrong", ["text/plain", "application/javascript"])
def test_scripts_get_their_type_whatever_the_system_calls_them(tmp_path, wrong):
    mimetypes.add_type(wrong, ".js")
    client = create_app({"DATA": tmp_path}).test_client()
    reply = client.get("/static/dist/app.js", headers={"Accept-Encoding": "gzip"})
    assert (reply.mimetype, reply.content_encoding) == ("text/javascript", "gzip")


@pytest.mark.parametrize(
    ("accepted", "sent"), [("gzip, br", "gzip"), ("gzip;q=0", None), ("", None)]
)
def test_a_page_is_compressed_only_for_a_browser_that_asks(visitor, accepted, sent):
    reply = visitor.client.get("/new", headers={"Accept-Encoding": accepted})
    assert (reply.content_encoding, "Accept-Encoding" in reply.vary) == (sent, True)
    assert b"Start game" in (gzip.decompress(reply.data) if sent else reply.data)


def test_a_home_screen_icon_opens_the_book(table):
    manifest = json.loads(table.client.get(table.page.select_one("[rel=manifest]")["href"]).text)
    assert manifest["start_url"] == f"{table.book}/"
    for icon in manifest["icons"]:
        with table.client.get(icon["src"]) as reply:
            assert reply.mimetype.startswith("image/")


def test_only_this_versions_addresses_may_be_kept_without_asking(table):
    for script in table.page.select("script[src]"):
        with table.client.get(script["src"]) as reply:
            assert reply.headers["Cache-Control"] == "max-age=31536000"
        with table.client.get(script["src"] + "0") as reply:
            assert "31536000" not in reply.headers.get("Cache-Control", "")


def test_the_service_worker_is_sent_to_a_browser_that_takes_gzip(table):
    reply = table.client.get(
        f"{table.book}/worker.js",
        headers={"Accept-Encoding": "gzip"},
        environ_overrides={"wsgi.file_wrapper": ReadOnlyFileBasedBuffer},  # As waitress has it.
    )
    assert (reply.status_code, reply.mimetype) == (200, "text/javascript")

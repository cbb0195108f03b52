import gzip
import json
import mimetypes

import pytest
from waitress.buffers import ReadOnlyFileBasedBuffer

from scorebook import create_app
from scorebook.web.core import scripts


def test_scripts_are_sent_compressed_and_without_their_comments(visitor):
    reply = visitor.client.get("/static/dom.js", headers={"Accept-Encoding": "gzip"})
    script = gzip.decompress(reply.data)
    assert b"export function morph" in script
    assert b"//" not in script
    cached = {"Accept-Encoding": "gzip", "If-None-Match": reply.headers["ETag"]}
    assert visitor.client.get("/static/dom.js", headers=cached).status_code == 304


@pytest.mark.parametrize("wrong", ["text/plain", "application/javascript"])
def test_scripts_get_their_type_whatever_the_system_calls_them(tmp_path, wrong):
    mimetypes.add_type(wrong, ".js")
    client = create_app({"DATA": tmp_path}).test_client()
    reply = client.get("/static/dom.js", headers={"Accept-Encoding": "gzip"})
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


def test_a_joined_script_has_each_module_once_in_order_and_translated(tmp_path):
    (tmp_path / "words.js").write_text(
        "/** Types. */\nexport const say = (text) => text; // Why.\n"
    )
    (tmp_path / "pad.js").write_text(
        'import { say } from "./words.js";\nexport const ok = say("OK");\n'
    )
    main = (
        'import { ok } from "./pad.js";\nimport { say } from "./words.js";\n  alert(ok + "OK");\n'
    )
    (tmp_path / "main.js").write_text(main)
    assert scripts.join(tmp_path / "main.js", {"OK": 'ठीक "छ"'}.get).splitlines() == [
        "const say = (text) => text;",
        'const ok = say("ठीक \\"छ\\"");',
        'alert(ok + "OK");',
    ]


def test_the_service_worker_is_sent_to_a_browser_that_takes_gzip(table):
    reply = table.client.get(
        f"{table.book}/worker.js",
        headers={"Accept-Encoding": "gzip"},
        environ_overrides={"wsgi.file_wrapper": ReadOnlyFileBasedBuffer},  # As waitress has it.
    )
    assert (reply.status_code, reply.mimetype) == (200, "text/javascript")

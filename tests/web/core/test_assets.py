import gzip
import json


def test_scripts_are_sent_compressed_and_without_their_comments(visitor):
    reply = visitor.client.get("/static/dom.js", headers={"Accept-Encoding": "gzip"})
    script = gzip.decompress(reply.data)
    assert b"export function morph" in script
    assert b"//" not in script
    cached = {"Accept-Encoding": "gzip", "If-None-Match": reply.headers["ETag"]}
    assert visitor.client.get("/static/dom.js", headers=cached).status_code == 304


def test_a_home_screen_icon_opens_the_book(table):
    manifest = json.loads(table.client.get(table.page.select_one("[rel=manifest]")["href"]).text)
    assert manifest["start_url"] == f"{table.book}/"
    for icon in manifest["icons"]:
        with table.client.get(icon["src"]) as reply:
            assert reply.mimetype.startswith("image/")

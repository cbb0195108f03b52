"""A phone that still has the release's cookie, or its page open, loses nothing."""

import time

import pytest

from tests.releases import pinned
from tests.releases.pinned import PHONES

REQUESTS = PHONES["requests"]


@pytest.fixture
def remembered(scorer, monkeypatch):
    """The phone on the day after the cookie was signed, since a cookie lasts only 400 days."""
    monkeypatch.setattr(time, "time", lambda: PHONES["captured_at"] + 86_400)
    scorer.client.set_cookie(PHONES["cookie"]["name"], PHONES["cookie"]["value"])
    return scorer


def post(phone, body, **headers):
    return phone.client.post(REQUESTS["path"], data=body, headers=REQUESTS["headers"] | headers)


def test_the_cookie_opens_the_last_book_and_remembers_the_other(remembered):
    assert remembered.open("/").path == f"{pinned.BOOK}/"
    assert remembered.open("/books").shows("Thursday table", "Office")


def test_a_page_still_open_from_format_1_is_made_to_keep_its_taps(remembered):
    """Its script gives a tap up only on 200 or 409. After a reload, today's takes them over."""
    before = remembered.open(pinned.PLAYING).totals
    assert {post(remembered, body).status_code for body in REQUESTS["bodies"]} == {405}
    assert remembered.totals == before

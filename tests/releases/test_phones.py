"""A phone that still has the release's cookie, or its page open, is still served."""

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


def assert_the_taps_arrived_once(phone):
    assert phone.open(pinned.PLAYING).totals == pinned.TOTALS_AFTER_TAPS
    assert phone.asked == ["call", "Kabir"]
    assert phone.open(f"{pinned.PLAYING}/changes?every=1").changes == pinned.CHANGES_AFTER_TAPS


def test_the_cookie_opens_the_last_book_and_remembers_the_other(remembered):
    assert remembered.open("/").path == f"{pinned.BOOK}/"
    assert remembered.open("/books").shows("Thursday table", "Office")


def test_an_open_pages_taps_and_undos_are_taken_once_however_often_they_are_sent(remembered):
    for body in REQUESTS["bodies"] * 2:
        reply = post(remembered, body)
        # The release's script keeps a tap and tries again unless the answer is JSON.
        assert (reply.status_code, reply.is_json) == (200, True), body
    assert_the_taps_arrived_once(remembered)


def test_an_open_page_that_lost_its_cookie_is_given_a_token_that_works(scorer):
    token = post(scorer, REQUESTS["bodies"][0]).json["token"]
    for body in REQUESTS["bodies"]:
        assert post(scorer, body, **{"x-csrftoken": token}).status_code == 200
    assert_the_taps_arrived_once(scorer)


def test_an_open_page_is_told_when_another_phone_was_first(remembered):
    remembered.open(pinned.PLAYING).press(2)
    reply = post(remembered, REQUESTS["bodies"][0])
    assert reply.status_code == 409
    assert "7" in reply.json["message"]

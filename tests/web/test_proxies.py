import pytest

from scorebook import create_app
from scorebook.store.database_file import SetupError
from tests.web.visitor import Visitor

PUBLIC = "https://table.test"


def behind_proxy(tmp_path, settings, **headers):
    """The proxy has put its own address for us in the Host header."""
    app = create_app({"DATA": tmp_path, "PROXIES": 1, **settings})
    return Visitor(app, X_Forwarded_Proto="https", **headers)


@pytest.mark.parametrize("address", ["http://192.168.1.20:8000", "http://table.test:8000"])
def test_a_phone_on_the_http_address_gets_a_cookie_that_it_will_send_back(tmp_path, address):
    phone = Visitor(create_app({"DATA": tmp_path, "PUBLIC_URL": PUBLIC}))
    assert "Secure" not in phone.open(f"{address}/new").reply.headers["Set-Cookie"]
    assert phone.start().tap(3).asked == ("call", "Ravi")


def test_the_cookies_for_http_and_https_on_one_host_have_different_names(tmp_path):
    app = create_app({"DATA": tmp_path, "PUBLIC_URL": PUBLIC})
    secure, plain = (
        Visitor(app).open(f"{address}/new").reply.headers["Set-Cookie"].partition("=")[0]
        for address in (PUBLIC, "http://table.test:8000")
    )
    assert (secure, plain) == (app.config["SESSION_COOKIE_NAME"], f"{secure}-http")


def test_a_phone_on_http_keeps_its_books_when_https_is_added(tmp_path):
    before, after = (
        create_app({"DATA": tmp_path}),
        create_app({"DATA": tmp_path, "PUBLIC_URL": PUBLIC}),
    )
    phone, name = Visitor(before), before.config["SESSION_COOKIE_NAME"]
    book = phone.start(at="http://table.test:8000/new").book
    returning = Visitor(after)
    returning.client.set_cookie(
        name, phone.client.get_cookie(name, "table.test").value, domain="table.test"
    )
    assert returning.open("http://table.test:8000/").url.endswith(f"{book}/")


@pytest.mark.parametrize(
    ("settings", "headers"),
    [
        ({"PUBLIC_URL": "https://Table.test:443/"}, {}),
        ({}, {"X_Forwarded_Host": "table.test"}),
        ({}, {"Sec_Fetch_Site": "same-origin"}),
    ],
)
def test_forms_work_when_a_proxy_rewrites_the_host(tmp_path, settings, headers):
    phone = behind_proxy(tmp_path, settings, Referer=f"{PUBLIC}/", **headers)
    assert phone.start().asked == ("call", "Asha")


@pytest.mark.parametrize("sender", ["", "http://table.test/", "https://table.test.example/"])
def test_over_https_a_form_from_elsewhere_is_refused_with_the_reason(tmp_path, sender):
    phone = behind_proxy(tmp_path, {"PUBLIC_URL": PUBLIC}, Referer=sender).start()
    assert (phone.status, "came from another address" in phone.alert) == (400, True)


@pytest.mark.parametrize("address", [f"{PUBLIC}/scores", "table.test", f"{PUBLIC}?a=1", 8000])
def test_a_public_address_that_cannot_work_is_refused(tmp_path, address):
    with pytest.raises(SetupError, match="SCOREBOOK_PUBLIC_URL cannot be"):
        create_app({"DATA": tmp_path, "PUBLIC_URL": address})


@pytest.mark.parametrize("key", ["1234567890", "0", "1e5", "true"])
def test_a_secret_key_is_text_whatever_it_looks_like(tmp_path, monkeypatch, key):
    monkeypatch.setenv("SCOREBOOK_SECRET_KEY", key)
    app = create_app({"DATA": tmp_path})
    assert (app.secret_key, Visitor(app).start().status) == (key, 200)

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

import logging


def test_every_page_has_a_strict_policy_and_sends_no_key_as_a_referrer(table):
    for address in (table.game, "/join", "/nothing"):
        headers = table.open(address).reply.headers
        assert headers["Content-Security-Policy"].startswith(
            "default-src 'none'; script-src 'self';"
        )
        assert headers["Referrer-Policy"] == "strict-origin"


def test_keys_stay_out_of_the_log(app, table, caplog):
    for logger in (app.logger, logging.getLogger("waitress"), logging.getLogger("werkzeug")):
        logger.error("Exception on %s", table.game)
    assert caplog.text.count("/b/…/g/") == 3

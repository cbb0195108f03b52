"""The cookie that holds a phone's keys. It does not rely on the server's clock being right."""

import time
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadSignature, URLSafeTimedSerializer

COOKIE_LIFE = timedelta(days=400)  # Browsers allow no more.
_RENEW_AFTER_SECONDS = 24 * 3600


class _Session(SecureCookieSession):
    is_due_for_renewal = False


class CookieSessions(SecureCookieSessionInterface):
    """It signs the cookie as Flask does, and leaves its age for the browser to judge."""

    def __init__(self) -> None:
        # A phone sends the same cookie with every tap, so its signature is checked once.
        self._read = lru_cache(maxsize=512)(self._check_signature)

    def open_session(self, app: Flask, request: Request) -> _Session:
        usual = request.cookies.get(super().get_cookie_name(app), "")
        text = request.cookies.get(self.get_cookie_name(app), usual)
        try:
            data, signed = self._read(app, text)
        except BadSignature:
            return _Session()
        session = _Session(data)
        session.is_due_for_renewal = abs(time.time() - signed.timestamp()) > _RENEW_AFTER_SECONDS
        return session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        assert isinstance(session, _Session)
        if not (session.accessed or session.modified):
            return
        response.vary.add("Cookie")
        if session.modified or session.is_due_for_renewal:
            response.set_cookie(
                self.get_cookie_name(app),
                self._signer(app).dumps(dict(session)),
                max_age=COOKIE_LIFE
                if session.permanent
                else None,  # Browsers prefer it to Expires.
                secure=self.get_cookie_secure(app),
                httponly=True,
                samesite="Lax",
            )

    def get_cookie_name(self, app: Flask) -> str:
        """A browser lets no page on http replace a Secure cookie that has the same name."""
        has_https = (app.config["PUBLIC_URL"] or "").startswith("https:")
        is_beside_https = has_https and not self.get_cookie_secure(app)
        return super().get_cookie_name(app) + ("-http" if is_beside_https else "")

    def get_cookie_secure(self, app: Flask) -> bool:
        """A phone on the plain http address would not send a Secure cookie back."""
        public = urlsplit(app.config["PUBLIC_URL"] or "")
        # Some proxies do not say that they took the request over https.
        is_proxied = request.host == public.netloc or request.host.partition(":")[0] == "localhost"
        is_https = public.scheme == "https" and (request.is_secure or is_proxied)
        return is_https or super().get_cookie_secure(app)

    def _check_signature(self, app: Flask, text: str) -> tuple[dict[str, Any], datetime]:
        # Given a greatest age, this would also refuse a cookie that was signed in the future.
        data, signed = self._signer(app).loads(text, return_timestamp=True)
        return data, signed

    def _signer(self, app: Flask) -> URLSafeTimedSerializer:
        signer = self.get_signing_serializer(app)
        assert signer is not None  # The app always has a secret key.
        return signer

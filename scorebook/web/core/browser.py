"""Telling one browser from another, without accounts."""

import hashlib

from flask import session
from flask_wtf.csrf import generate_csrf


def browser_id() -> str:
    """It comes from the CSRF token's secret, so a browser has it before it sends any form."""
    generate_csrf()
    return hashlib.sha256(session["csrf_token"].encode()).hexdigest()

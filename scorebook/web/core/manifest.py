"""The web manifest, which lets a phone put a book on its home screen."""

from flask import Response, jsonify, url_for


def manifest(start: str) -> Response:
    """`start` carries the key, because a home-screen app may not share the browser's cookies."""
    response = jsonify(
        name="Scorebook",
        start_url=start,
        scope=url_for("home.index"),
        # A standalone app on an iPhone has no way back from the preview of a download.
        display="minimal-ui",
        theme_color="#14533d",
        background_color="#faf7f0",
        icons=[
            {"src": url_for("static", filename="icon.svg"), "sizes": "any"},
            {"src": url_for("static", filename="icon.png"), "sizes": "512x512"},
        ],
    )
    response.mimetype = "application/manifest+json"
    return response

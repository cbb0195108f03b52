"""For `flask --app app run` and WSGI hosts."""

from scorebook import create_app

app = create_app()

"""The routes: each channel's webhooks, and stored pictures."""

from io import BytesIO

import structlog
from flask import Flask, Response, abort, send_file
from redis import RedisError

from bridge.media.forms import EXTENSIONS
from engine.store.record import NewerFormat
from engine.store.store import Contended
from partyline.program import Program

log = structlog.get_logger()

MAX_BODY = 1024 * 1024
MEDIA_CACHE_SECONDS = 600


def create_app(program: Program) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY
    for channel in program.services.channels.values():
        app.register_blueprint(channel.routes(program.desk.receive))
    for problem in (RedisError, Contended, NewerFormat):
        app.register_error_handler(problem, _try_again)

    @app.get("/media/<name>.<extension>")
    def media(name: str, extension: str) -> Response:
        mime = program.store.media.read(name, "mime").decode()
        data = program.store.media.read(name) if EXTENSIONS.get(mime) == extension else b""
        if not data:
            abort(404)
        short_name = f"{name[:8]}.{extension}"  # carriers want at most 20 characters
        response = send_file(BytesIO(data), mime, download_name=short_name, conditional=True)
        response.headers["Cache-Control"] = f"private, max-age={MEDIA_CACHE_SECONDS}"
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    return app


def _try_again(error: Exception) -> Response:
    """Nothing was committed, so the platform must not think that we have it."""
    log.warning("request not taken", error=type(error).__name__)
    return Response("Try again shortly.\n", 503, mimetype="text/plain")

"""The routes: each channel's webhooks, stored pictures, table pages, health and metrics."""

from io import BytesIO

import structlog
from flask import Flask, Response, abort, request, send_file
from redis import RedisError

from bridge.media.forms import EXTENSIONS
from engine.store.record import NewerFormat
from engine.store.store import Contended
from partyline.program import Program
from partyline.web import health, metrics, page

log = structlog.get_logger()

MAX_BODY = 1024 * 1024
MEDIA_CACHE_SECONDS = 600


def create_app(program: Program) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY
    for channel in program.services.channels.values():
        webhooks = channel.routes(program.desk.receive)
        webhooks.before_request(_refuse_large_body)
        app.register_blueprint(webhooks)
    app.register_blueprint(page.routes(program.services))
    app.register_blueprint(health.routes(program.services))
    app.register_blueprint(metrics.routes(program.services, program.settings.metrics_token))
    for problem in (RedisError, Contended, NewerFormat):
        app.register_error_handler(problem, _try_again)

    @app.get("/media/<name>.<extension>")
    def media(name: str, extension: str) -> Response:
        stored_mime, data = program.store.media.read_fields(name, "mime", "data")
        mime = stored_mime.decode()
        if not data or EXTENSIONS.get(mime) != extension:
            abort(404)
        short_name = f"{name[:8]}.{extension}"  # carriers want at most 20 characters
        response = send_file(BytesIO(data), mime, download_name=short_name, conditional=True)
        response.headers["Cache-Control"] = f"private, max-age={MEDIA_CACHE_SECONDS}"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["X-Robots-Tag"] = "noindex"
        return response

    return app


def _refuse_large_body() -> None:
    # A body of undeclared length is cut off at the limit without complaint, so read one byte more.
    request.max_content_length = MAX_BODY + 1
    if len(request.get_data()) > MAX_BODY:
        abort(413)


def _try_again(error: Exception) -> Response:
    """Nothing was committed, so the platform must not think that we have it."""
    log.warning("request not taken", error=type(error).__name__)
    return Response("Try again shortly.\n", 503, mimetype="text/plain")

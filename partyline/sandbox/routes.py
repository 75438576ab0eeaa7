"""The sandbox's page and what it calls, mounted beside the product's own routes."""

import re
from io import BytesIO
from pathlib import Path

from flask import Blueprint, Flask, Response, abort, jsonify, make_response, request, send_file
from pydantic import BaseModel, ValidationError
from werkzeug.exceptions import RequestEntityTooLarge

from bridge.media.drawing import look
from engine.catalog import GAMES
from partyline.sandbox import gallery, sending, view
from partyline.sandbox.browsers import FRONT_PAGE, with_frames
from partyline.sandbox.crowd import Crowd
from partyline.sandbox.friends.lines import Place
from partyline.sandbox.players import Channel, Declined
from partyline.sandbox.standins.mime import mime_of

PAGE = Path(__file__).with_name("page")
MAX_UPLOAD_MB = 25  # above the product's own limit, so that its refusal can be seen
LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "font-src 'self'; frame-src 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class NewPlayer(BaseModel):
    name: str
    channel: Channel
    scripted: bool = True


class Switch(BaseModel):
    on: bool


class Written(BaseModel):
    place: Place = "private"
    text: str = ""
    gif: str = ""  # from the gallery
    reply_to: int = 0


class Tapped(BaseModel):
    place: Place
    post: int
    label: str


def mount(app: Flask, crowd: Crowd, notice: str) -> None:
    app.wsgi_app = with_frames(app.wsgi_app)  # type: ignore[method-assign,assignment]
    app.before_request(_refuse_strangers)
    pages = Blueprint("sandbox", __name__, static_folder=PAGE, static_url_path="/sandbox/page")
    pages.after_request(_protect)
    pages.register_error_handler(Declined, lambda error: _problem(str(error), 400))
    pages.register_error_handler(ValidationError, lambda _: _problem("Not understood.", 400))
    too_large = f"That file is over {MAX_UPLOAD_MB} MB. Choose a smaller one."
    pages.register_error_handler(RequestEntityTooLarge, lambda _: _problem(too_large, 413))
    _add_views(pages, crowd, notice)
    _add_controls(pages, crowd)
    _add_moves(pages, crowd)
    app.register_blueprint(pages)


def _add_views(pages: Blueprint, crowd: Crowd, notice: str) -> None:
    @pages.get(FRONT_PAGE)
    def page() -> Response:
        return pages.send_static_file("index.html")

    @pages.get("/sandbox/state")
    def state() -> Response:
        with crowd.lock:
            shown = view.everything(crowd)
        response = jsonify(shown | {"notice": notice})
        response.cache_control.no_cache = True
        response.add_etag()
        response.make_conditional(request)
        return response

    @pages.get("/sandbox/fonts/<any('400', '700'):weight>")
    def font(weight: str) -> Response:
        return send_file(str(look.font(16, int(weight)).path), max_age=3600)

    @pages.get("/sandbox/gallery/<name>.gif")
    def gallery_gif(name: str) -> Response:
        return _file(gallery.animation(name) if name in gallery.CAPTIONS else b"")

    @pages.get("/sandbox/files/telegram/<name>")
    def telegram_file(name: str) -> Response:
        try:
            return _file(crowd.telegram.read(name))
        except KeyError:
            abort(404)

    @pages.get("/sandbox/files/sms/<phone>/<sid>/<int:index>")
    def sms_file(phone: str, sid: str, index: int) -> Response:
        files = next((text.media for text in crowd.twilio.thread(phone) if text.sid == sid), ())
        return _file(files[index].data if index < len(files) else b"")


def _add_controls(pages: Blueprint, crowd: Crowd) -> None:
    @pages.post(f"/sandbox/games/<any({','.join(GAMES)}):game>")
    def open_game(game: str) -> view.Json:
        with crowd.lock:
            crowd.open_game(game)
        return {}

    @pages.post("/sandbox/privacy")
    def privacy() -> view.Json:
        crowd.telegram.set_privacy(Switch.model_validate_json(request.data).on)
        return {}

    @pages.post("/sandbox/players")
    def add_player() -> view.Json:
        new = NewPlayer.model_validate_json(request.data)
        with crowd.lock:
            return {"id": crowd.add(new.name, new.channel, scripted=new.scripted).id}

    @pages.post("/sandbox/players/<player>/remove")
    def remove_player(player: str) -> view.Json:
        with crowd.lock:
            crowd.remove(crowd.player(player))
        return {}

    @pages.post("/sandbox/players/<player>/scripted")
    def hand_over(player: str) -> view.Json:
        with crowd.lock:
            crowd.player(player).scripted = Switch.model_validate_json(request.data).on
        return {}


def _add_moves(pages: Blueprint, crowd: Crowd) -> None:
    @pages.post("/sandbox/players/<player>/send")
    def send(player: str) -> view.Json:
        request.max_content_length = MAX_UPLOAD_MB * 1024 * 1024
        written, upload = Written.model_validate(request.form.to_dict()), request.files.get("file")
        file = sending.File(upload.read(), upload.filename or "") if upload else None
        if written.gif and written.gif not in gallery.CAPTIONS:
            raise Declined("The gallery has no such GIF.")
        with crowd.lock:
            if written.gif:
                file = sending.File(crowd.gif(written.gif), f"{written.gif}.gif")
            sender = crowd.player(player)
            sending.send(crowd, sender, written.place, written.text, file, written.reply_to)
        return {}

    @pages.post("/sandbox/players/<player>/press")
    def press(player: str) -> view.Json:
        tap = Tapped.model_validate_json(request.data)
        with crowd.lock:
            pressed = sending.press(crowd, crowd.player(player), tap.place, tap.post, tap.label)
        return {"press": pressed}


def _refuse_strangers() -> Response | None:
    """Another site open in the same browser can reach loopback, by its address or by a name."""
    host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
    if LOOPBACK.fullmatch(host) and origin in (None, f"http://{host}"):
        return None
    return _problem("The sandbox answers only its own page, at 127.0.0.1 or localhost.", 403)


def _protect(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response


def _problem(message: str, status: int) -> Response:
    return make_response({"problem": message}, status)


def _file(data: bytes) -> Response:
    """Typed by its bytes, so that nothing uploaded can come back as a page or a script."""
    if not data:
        abort(404)
    return send_file(BytesIO(data), mime_of(data), conditional=True, max_age=3600)

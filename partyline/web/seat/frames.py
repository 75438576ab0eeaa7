"""All that a seat's page needs at one moment. It depends on no earlier frame."""

from functools import partial
from typing import Any

from flask import current_app

from bridge.channel.contract import Channel
from bridge.channel.messages import Address
from bridge.decks.cards import MAX_BYTES
from bridge.language.folders import languages
from bridge.language.recipient import Wording
from bridge.language.search_words import LONGEST
from bridge.media.formats import MAX_MEDIA_BYTES
from bridge.work.records import STRANGER, Person, StoredTable
from bridge.work.services import Services
from engine.seats import MAX_NAME
from partyline.web.seat.view import tables_of, view_of
from partyline.web.view import piece_of

PARTS = ("top", "stage", "players", "menu")  # each has a template, and a place in the page
MEGABYTE = 1024 * 1024


def frame_of(services: Services, channel: Channel, address: Address) -> dict[str, Any]:
    known = tables_of(services, address)
    stored = next((each for each in known if each.seated(address)), None)
    code = stored.table.code if stored else ""
    news = services.store.news.read(address)
    language = services.wording(address, stored.table.options.language if stored else "").language
    frame: dict[str, Any] = {
        "language": language.tag,
        "news": [
            item.model_dump(include={"id", "text", "tone"})
            for item in news
            if not code or item.code in ("", code)
        ],
        "code": code,
        "tag": "",
        "turn": False,
    }
    if stored is None:
        text = Wording(language, channel.can).text
        left = known[0].table.code if known and _may_return(known[0], address) else ""
        why = next((item.text for item in reversed(news) if item.tone != "talk"), "")
        onward = _onward(services, news[-1].code, address) if news else ""
        named = bool((services.store.get(Person, address) or STRANGER).name)
        stage = _render("unseated", text=text, why=why, left=left, known=named, onward=onward)
        return frame | {"parts": dict.fromkeys(PARTS, "") | {"stage": stage}}
    view = view_of(services, channel, stored, address, language)
    context = {
        "view": view,
        "table": view.table,
        "text": view.to.text,
        "piece": partial(piece_of, services, view.to),
        "languages": languages(),
        "takes_links": services.gif_hosts.any_listed,
        "largest": {"picture": MAX_MEDIA_BYTES // MEGABYTE, "deck": MAX_BYTES // MEGABYTE},
        "longest_name": MAX_NAME,
        "longest_search": LONGEST,
    }
    parts = {name: _render(name, **context) for name in PARTS}
    return frame | {"tag": f"{code}:{view.table.timer.serial}", "turn": view.turn, "parts": parts}


def _onward(services: Services, code: str, address: Address) -> str:
    """Its last news is of a table at which it never sat if that one took the place of its own."""
    stored = services.store.get(StoredTable, code)
    return code if stored and not stored.seat_of(address) else ""


def _may_return(stored: StoredTable, address: Address) -> bool:
    seat = stored.seat_of(address)
    return seat is not None and stored.table.seat(seat).presence == "left"


def _render(name: str, **context: Any) -> str:
    return current_app.jinja_env.get_template(f"seat/{name}.html").render(context)

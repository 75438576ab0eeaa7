"""What a page can follow. The same route serves a WebSocket, or a plain GET of one frame."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass

from flask import Flask, Response, current_app, request

from bridge.browser.origins import refuse_other_origins
from bridge.work.services import Services
from engine.store import keys
from engine.store.store import Store

SERVICES = "partyline"  # among the app's extensions
FOLLOWED = "partyline.followed"  # in the environ of a request for a WebSocket


@dataclass(frozen=True)
class Snapshot:
    # JSON, with no present time in it. Of a dict, only the values that changed are sent.
    data: object
    topics: Collection[str]  # read again when any of these is published


@dataclass(frozen=True)
class Feed:
    name: str  # pages that follow the same name share one `read`
    read: Callable[[], Snapshot | None]  # None once it is gone for good; it has no request
    presence: Callable[[bool], object] | None = None  # told often whether the page is visible


@dataclass(frozen=True)
class Frame:
    snapshot: Snapshot | None
    version: str  # empty if the feed is gone
    read_at: float
    whole: bytes
    shorter: dict[str, bytes]  # for pages that have seen these versions

    def encode(self, now: float, *, seen: str = "", beat: float = 0) -> bytes:
        """With a `beat`, the page is to answer, and to expect another in so many seconds."""
        return b'{"now":%.3f,"beat":%g%s}' % (now, beat, self.shorter.get(seen, self.whole))


@dataclass(frozen=True)
class Followed:
    feed: Feed
    app: Flask
    store: Store

    def read(self, before: Frame | None = None) -> Frame:
        with self.app.app_context():
            snapshot = self.feed.read()
        if snapshot is None:
            return Frame(None, "", self.store.now(), b',"gone":true', {})
        data = _json(snapshot.data)
        version = keys.digest(data)[:16]
        shorter = {version: b""}
        if before and before.snapshot:
            if before.version == version:
                shorter = before.shorter
            elif changes := _changes(before.snapshot.data, snapshot.data):
                shorter[before.version] = _fields(version, "changes", _json(changes))
        return Frame(snapshot, version, self.store.now(), _fields(version, "data", data), shorter)

    def tell_presence(self, visible: bool) -> None:
        if self.feed.presence:
            with self.app.app_context():
                self.feed.presence(visible)


def _changes(old: object, new: object) -> dict[str, object]:
    if not (isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys()):
        return {}
    return {name: value for name, value in new.items() if _json(value) != _json(old[name])}


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _fields(version: str, name: str, text: str) -> bytes:
    return f',"version":"{version}","{name}":{text}'.encode()


def follow(feed: Feed) -> Response:
    app: Flask = current_app._get_current_object()  # type: ignore[attr-defined]
    services: Services = app.extensions[SERVICES]
    refuse_other_origins(services.public_url)
    followed = Followed(feed, app, services.store)
    if FOLLOWED in request.environ:
        request.environ[FOLLOWED] = followed
        return Response(status=204)
    if visibility := request.args.get("page"):
        followed.tell_presence(visibility == "visible")
    frame = followed.read()
    body = frame.encode(frame.read_at, seen=request.args.get("seen", ""))
    return Response(body, mimetype="application/json", headers={"Cache-Control": "no-store"})

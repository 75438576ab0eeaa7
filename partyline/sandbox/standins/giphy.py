"""GIPHY's search and media files on loopback, written from its documentation."""

import asyncio
import time
from collections.abc import Callable
from typing import Any, Literal

import aiohttp
from aiohttp import web

from engine.models import Value
from partyline.sandbox.standins.base import StandIn, Watched
from partyline.sandbox.standins.client import Client

RATINGS = ("y", "g", "pg", "pg-13", "r")
HOUR = 3600
MAX_QUERY, MAX_PAGE = 50, 50

# "slow" never answers. The last two befall only the files, and the others only searches.
Trouble = Literal["slow", "empty", "500", "malformed", "slow_files", "missing_files"]


class _Gif(Value):
    title: str
    mp4: bytes
    rating: str


class GiphyStandIn(StandIn[None]):
    """A search finds the GIFs whose titles have all its words, in the order of their adding."""

    key = "StandInGiphyKey0123456789abcdefg"

    def __init__(self, *, now: Callable[[], float] = time.monotonic, per_hour: int = 100) -> None:
        super().__init__(Watched(), Client(None, aiohttp.TCPConnector))
        self.per_hour = per_hour
        self.trouble: Trouble | None = None
        self.searches: list[dict[str, str]] = []  # the parameters of each, even if it was refused
        self.downloads: list[str] = []  # each one's path and query
        self.redirects: dict[str, str] = {}  # where a GIF's files have moved, by its id
        self._now = now
        self._gifs: dict[str, _Gif] = {}
        self._counted: list[float] = []
        app = web.Application()
        app.router.add_get("/v1/gifs/search", self._search)
        app.router.add_get("/media/{id}/{rendition}.mp4", self._file)
        self.url = self._serve(app)

    @property
    def settings(self) -> dict[str, str]:
        """Those that point the product here."""
        return {"giphy_api_key": self.key, "giphy_api_url": self.url}

    def add(self, title: str, mp4: bytes, *, rating: str = "g") -> str:
        """Returns its id."""
        with self._watched.lock:
            id = f"StandIn{len(self._gifs):07}"
            self._gifs = self._gifs | {id: _Gif(title, mp4, rating)}
        return id

    async def _search(self, request: web.Request) -> web.Response:
        asked = dict(request.query)
        self.searches.append(asked)
        self._watched.changed()
        if refusal := self._refusal(asked):
            return _answer(*refusal)
        match self.trouble:
            case "slow":
                await asyncio.Event().wait()
            case "500":
                return _answer(500, "Internal Server Error")
            case "malformed":
                return web.Response(text="<html>Try again later</html>", content_type="text/html")
        words = set(asked.get("q", "").lower().split())
        allowed = () if self.trouble == "empty" else RATINGS[: RATINGS.index(asked["rating"]) + 1]
        found = [
            self._entry(id, gif)
            for id, gif in self._gifs.items()
            if words and words <= set(gif.title.lower().split()) and gif.rating in allowed
        ]
        offset = int(asked.get("offset", 0))
        page = found[offset : offset + min(int(asked.get("limit", 25)), MAX_PAGE)]
        pagination = {"total_count": len(found), "count": len(page), "offset": offset}
        return _answer(200, "OK", data=page, pagination=pagination)

    def _refusal(self, asked: dict[str, str]) -> tuple[int, str] | None:
        if asked.get("api_key") != self.key:
            return 401, "Unauthorized"
        self._counted = [at for at in self._counted if at > self._now() - HOUR]
        if len(self._counted) >= self.per_hour:
            return 429, "API rate limit exceeded"
        self._counted.append(self._now())
        if len(asked.get("q", "")) > MAX_QUERY:
            return 414, "URI Too Long"
        if asked.get("rating") not in RATINGS:  # GIPHY itself would answer, with every rating
            return 400, "Bad Request"
        return None

    def _entry(self, id: str, gif: _Gif) -> dict[str, Any]:
        files = {"original": "giphy", "fixed_height": "200", "fixed_width": "200w"}
        images = {
            name: {"mp4": f"{self.url}/media/{id}/{file}.mp4?ct=g", "mp4_size": str(len(gif.mp4))}
            for name, file in files.items()
        }
        return {"type": "gif", "id": id, "title": gif.title, "rating": gif.rating, "images": images}

    async def _file(self, request: web.Request) -> web.Response:
        self.downloads.append(request.path_qs)
        self._watched.changed()
        id = request.match_info["id"]
        if self.trouble == "slow_files":
            await asyncio.Event().wait()
        if id in self.redirects:
            return web.Response(status=302, headers={"Location": self.redirects[id]})
        if self.trouble == "missing_files" or id not in self._gifs:
            return web.Response(status=404)
        return web.Response(body=self._gifs[id].mp4, content_type="video/mp4")


def _answer(status: int, message: str, **body: Any) -> web.Response:
    meta = {"status": status, "msg": message, "response_id": "stand-in"}
    return web.json_response({"data": [], "meta": meta, **body}, status=status)

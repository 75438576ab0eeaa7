"""Searching GIPHY. The key is part of every search's address, so no address is ever quoted."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

import aiohttp
import structlog
from cachetools import TTLCache
from yarl import URL

from bridge.channel.download import download, is_loopback
from bridge.channel.failures import Failure, Outage, Rejected, Throttled, Unavailable
from bridge.channel.loop import Loop
from engine.models import Value

log = structlog.get_logger()

Rating = Literal["y", "g", "pg", "pg-13", "r"]

SEARCH_SECONDS, FETCH_SECONDS = 2.0, 3.0
PAGE = 50  # the most that a beta key gets in one call
MAX_QUERY = 50  # characters; GIPHY refuses more
MAX_TITLE = 80
MAX_ANSWER_BYTES, MAX_FILE_BYTES = 2_000_000, 2_000_000
SMALL_BYTES = 500_000  # an original of up to this size is preferred to a 200-pixel rendition
CACHED, CACHE_SECONDS = 256, 600
LIMIT_PAUSE, KEY_PAUSE = 600, 900
STRIKES, STRIKES_PAUSE = 3, 60  # failures in a row, after which players are spared the wait
REPORT_SECONDS = 3600

KEY_ADVICE = "GIPHY refuses the key. Check GIPHY_API_KEY against your app at developers.giphy.com."
LIMIT_ADVICE = "The key is over its limit, which for a beta key is 100 searches an hour."
OTHER_ADVICE = "GIPHY is slow or gives no usable answer. Check the network and GIPHY_API_URL."


class GiphyGif(Value):
    id: str
    title: str
    url: str  # of a small MP4


def advice_on(failure: Failure) -> str:
    """For the operator."""
    if isinstance(failure, Outage):
        return failure.advice
    return LIMIT_ADVICE if isinstance(failure, Throttled) else OTHER_ADVICE


class Giphy:
    """Its coroutines run on `loop`, and raise only a `Failure`."""

    def __init__(
        self,
        loop: Loop,
        key: str,
        *,
        rating: Rating,
        api_url: str,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self._loop, self._key, self._rating, self._now = loop, key, rating, now
        self._api = URL(api_url)
        self.search_seconds, self.fetch_seconds = SEARCH_SECONDS, FETCH_SECONDS
        # Calls rather than answers, so that two who search at once share one.
        self._calls: TTLCache[tuple[str, str], asyncio.Task[list[GiphyGif] | Failure]] = TTLCache(
            CACHED, CACHE_SECONDS, now
        )
        self._reported: TTLCache[str, bool] = TTLCache(CACHED, REPORT_SECONDS, now)
        self._paused_until, self._strikes = 0.0, 0

    async def search(self, query: str, language: str, limit: int) -> list[GiphyGif]:
        """In GIPHY's order. Any limit is served from the same call."""
        words = " ".join(query.encode(errors="ignore").decode().lower().split())[:MAX_QUERY].strip()
        if not words:
            return []
        asked = (words, language.replace("_", "-").partition("-")[0].lower())
        if (call := self._calls.get(asked)) is None:
            if (left := self._paused_until - self._now()) > 0:
                raise Throttled("giphy_paused", left)
            call = self._calls[asked] = asyncio.create_task(self._call(asked))
        if isinstance(answer := await asyncio.shield(call), Failure):
            raise answer
        return answer[:limit]

    async def fetch(self, gif: GiphyGif) -> bytes:
        try:
            async with asyncio.timeout(self.fetch_seconds):
                session, url = self._loop.session, URL(gif.url)
                return await download(session, url, MAX_FILE_BYTES, allowed=self.may_fetch)
        except TimeoutError:
            failure: Failure = Unavailable("giphy_file_slow")
        except ValueError:
            failure = Rejected("download_address")
        except Failure as refused:
            failure = refused
        self._report("a file from GIPHY could not be fetched", failure)
        raise failure

    def may_fetch(self, url: URL) -> bool:
        if url.user is not None or self._key in url.human_repr():
            return False
        api = self._api
        if (url.scheme, url.host, url.port) == (api.scheme, api.host, api.port):
            return True
        name, _, site = (url.host or "").partition(".")
        media = site == "giphy.com" and (name == "i" or name.rstrip("0123456789") == "media")
        # A stand-in must never lead us to the real site.
        return media and (url.scheme, url.port) == ("https", 443) and not is_loopback(api)

    async def _call(self, asked: tuple[str, str]) -> list[GiphyGif] | Failure:
        try:
            found = self._gifs_in(await self._ask(*asked))
        except Failure as failure:
            self._calls.pop(asked, None)
            self._strikes += 1
            if isinstance(failure, Throttled | Outage):
                self._paused_until = self._now() + failure.seconds
            elif self._strikes >= STRIKES:
                self._paused_until = max(self._paused_until, self._now() + STRIKES_PAUSE)
            self._report("GIPHY is not being used", failure)
            return failure
        self._strikes = 0
        return found

    async def _ask(self, words: str, language: str) -> bytearray:
        query = {"api_key": self._key, "q": words, "rating": self._rating, "lang": language}
        url = (self._api / "v1/gifs/search").with_query(query).update_query(limit=PAGE)
        body = bytearray()
        try:
            async with (
                asyncio.timeout(self.search_seconds),
                self._loop.session.get(url, allow_redirects=False) as response,
            ):
                _check(response.status)
                async for chunk in response.content.iter_any():
                    body += chunk
                    if len(body) > MAX_ANSWER_BYTES:
                        raise Unavailable("giphy_malformed")
        except TimeoutError:
            raise Unavailable("giphy_slow") from None
        except (aiohttp.ClientError, ValueError):
            raise Unavailable("giphy_connection") from None
        return body

    def _gifs_in(self, body: bytearray) -> list[GiphyGif]:
        try:
            entries = json.loads(body)["data"]
        except (ValueError, LookupError, TypeError, RecursionError):
            entries = None
        if not isinstance(entries, list):
            raise Unavailable("giphy_malformed")
        gifs: dict[str, GiphyGif] = {}
        for entry in entries[:PAGE]:
            with suppress(ValueError, LookupError, TypeError, AttributeError):  # the rest will do
                gif = _gif(entry)
                if self.may_fetch(URL(gif.url)):
                    gifs.setdefault(gif.id, gif)
        if entries and not gifs:
            raise Unavailable("giphy_no_files")
        return list(gifs.values())

    def _report(self, event: str, failure: Failure) -> None:
        if failure.code not in self._reported:
            self._reported[failure.code] = True
            log.warning(event, cause=failure.code, advice=advice_on(failure))


def _check(status: int) -> None:
    if status in (401, 403):
        raise Outage("giphy_key", KEY_ADVICE, KEY_PAUSE)
    if status == 429:
        raise Throttled("giphy_limit", LIMIT_PAUSE)
    if status != 200:
        raise Unavailable(f"giphy_{status}")


def _gif(entry: Any) -> GiphyGif:
    images, id = entry["images"], entry["id"]
    if not (id.isascii() and id.isalnum()):
        raise ValueError("not an id")
    names = ["fixed_height", "downsized_small", "fixed_width"]
    size = str((images.get("original") or {}).get("mp4_size"))
    if size.isdecimal() and int(size) <= SMALL_BYTES:
        names.insert(0, "original")
    urls = [url for name in names if (url := (images.get(name) or {}).get("mp4"))]
    title = " ".join((entry.get("title") or "").encode(errors="ignore").decode().split())
    return GiphyGif(id, title[:MAX_TITLE], urls[0])

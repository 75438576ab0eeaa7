"""GIF links that players type. Only listed hosts are ever contacted, redirects included."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

import aiohttp
from yarl import URL

from bridge.channel.download import download

_LINK = re.compile(r"https?://\S+", re.IGNORECASE)


def find_link(text: str) -> str | None:
    found = _LINK.search(text)
    return found[0].rstrip(".,!?)") if found else None


class GifHosts:
    """A pattern is a host name, where `*` stands for anything, reached by https on its usual port.

    One with a scheme, such as `http://gifs.lan:8080`, allows exactly that origin.
    """

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = [p.lower() if "://" in p else f"https://{p.lower()}" for p in patterns]

    @property
    def any_listed(self) -> bool:
        return bool(set(self._patterns) - {"https://none"})

    def allow(self, link: str | URL) -> bool:
        try:
            url = URL(link)
            origin = str(url.origin())
        except ValueError:
            return False
        return url.user is None and any(fnmatchcase(origin, p) for p in self._patterns)

    async def fetch(self, link: str, limit: int) -> bytes:
        async with aiohttp.ClientSession() as session:
            return await download(session, URL(link), limit, allowed=self.allow)

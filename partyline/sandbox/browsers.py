"""Each browser player's own copy of the site, under /sandbox/browsers/<id>/.

One real browser has one cookie. Here the path stands in for it, so that the page can frame
several seats, and the user can still join as themselves in another tab.
"""

import re
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from bridge.browser.sessions import COOKIE

FRONT_PAGE = "/sandbox/"  # outside a frame it answers for /, in place of the form for a code
_PATH = re.compile(r"/sandbox/browsers/([\w-]+)(/.*)", re.ASCII)


def with_frames(app: WSGIApplication) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] == "/":
            environ["PATH_INFO"] = FRONT_PAGE
        if not (found := _PATH.fullmatch(environ["PATH_INFO"])):
            return app(environ, start)
        environ |= {"PATH_INFO": found[2], "HTTP_COOKIE": f"{COOKIE}={found[1]}"}

        def start_framed(status: str, headers: list[tuple[str, str]], *more: Any) -> Any:
            kept = [
                (name, value.replace("frame-ancestors 'none'", "frame-ancestors 'self'"))
                for name, value in headers
                if name != "Set-Cookie"
            ]
            return start(status, kept, *more)

        return app(environ, start_framed)

    return answer

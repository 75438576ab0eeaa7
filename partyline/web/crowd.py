"""The requests that an audience multiplies: tables' pages, their votes and their clips.

A thousand pages all ask for a round's clips at the same moment. So these requests have threads of
their own, and those for one picture share an answer. Those and votes give way to moves.
"""

import asyncio
from wsgiref.types import WSGIEnvironment

from aiohttp import web

from partyline.web import media
from partyline.web.urgency import Urgency
from partyline.web.wsgi import Answer, Gateway

PREFIXES = ("/t/", media.PREFIX)
SHARED_SECONDS = 1  # by which an erased picture may outlast its erasure
MOST_SHARED = 64
VARYING = ("Range", "Host", "Origin")
CONDITIONS = ("If-Match", "If-None-Match", "If-Modified-Since", "If-Range")


class Crowd:
    def __init__(self, gateway: Gateway, urgency: Urgency) -> None:
        self._urgency = urgency
        self._gateway = gateway
        self._votes, self._pictures = asyncio.Lock(), asyncio.Lock()
        self._shared: dict[tuple[str | None, ...], asyncio.Task[Answer]] = {}

    async def answer(self, request: web.BaseRequest, environ: WSGIEnvironment) -> Answer:
        if request.method == "POST":
            await self._take_turn(self._votes)
        if not _is_plain_picture(request):
            return await self._gateway.answer(request, environ)
        key = (request.path, *map(request.headers.get, VARYING))
        if shared := self._shared.get(key):
            answer = await asyncio.shield(shared)
            await self._take_turn(self._pictures)
            return answer
        answering = asyncio.create_task(self._gateway.answer(request, environ))
        if len(self._shared) < MOST_SHARED:
            self._shared[key] = answering
            asyncio.get_running_loop().call_later(SHARED_SECONDS, self._shared.pop, key)
        return await asyncio.shield(answering)

    async def _take_turn(self, queue: asyncio.Lock) -> None:
        async with queue:  # one goes on in each pass of the loop
            await self._urgency.give_way()


def _is_plain_picture(request: web.BaseRequest) -> bool:
    plain = request.method == "GET" and not request.body_exists
    conditional = any(name in request.headers for name in CONDITIONS)
    return plain and not conditional and request.path.startswith(media.PREFIX)

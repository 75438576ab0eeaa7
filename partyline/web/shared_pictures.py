"""Requests for one picture share an answer, so that a crowd costs one read of it."""

import asyncio
from wsgiref.types import WSGIEnvironment

from aiohttp import web

from partyline.web.wsgi import Answer, Gateway

SHARED_SECONDS = 1  # by which an erased picture may outlast its erasure
MOST_SHARED = 64
VARYING = ("Range", "Host", "Origin")
CONDITIONS = ("If-Match", "If-None-Match", "If-Modified-Since", "If-Range")


class SharedPictures:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._shared: dict[tuple[str | None, ...], asyncio.Task[Answer]] = {}

    async def answer(self, request: web.BaseRequest, environ: WSGIEnvironment) -> Answer:
        conditional = any(name in request.headers for name in CONDITIONS)
        if conditional or request.method != "GET" or request.body_exists:
            return await self._gateway.answer(request, environ)
        key = (request.path, *map(request.headers.get, VARYING))
        if not (answering := self._shared.get(key)):
            answering = asyncio.create_task(self._gateway.answer(request, environ))
            if len(self._shared) < MOST_SHARED:
                self._shared[key] = answering
                asyncio.get_running_loop().call_later(SHARED_SECONDS, self._shared.pop, key)
        return await asyncio.shield(answering)

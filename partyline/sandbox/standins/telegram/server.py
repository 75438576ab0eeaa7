"""The stand-in's HTTP side: reads calls, applies faults, answers, and keeps the record."""

import asyncio
import json
import math
import time
from collections import Counter, deque
from contextlib import suppress
from dataclasses import replace
from io import BytesIO

from aiohttp import web
from werkzeug.formparser import FormDataParser
from werkzeug.http import parse_options_header

from partyline.sandbox.standins.faults import Faults
from partyline.sandbox.standins.telegram.delivery import Delivery
from partyline.sandbox.standins.telegram.faults import Fault, Refusal
from partyline.sandbox.standins.telegram.methods import Methods, Upload
from partyline.sandbox.standins.telegram.state import Json, Request
from partyline.sandbox.standins.telegram.world import MAX_RECORD, TOKEN, World

# Every other field of a form holds JSON.
STRINGS = {
    *("text", "caption", "photo", "animation", "file_id", "callback_query_id"),
    *("url", "secret_token", "parse_mode"),
}


class Server:
    def __init__(self, world: World, methods: Methods, delivery: Delivery, latency: float) -> None:
        self._latency = latency
        self.uplink = math.inf  # bytes a second at which a call is read
        self.faults = Faults[Fault]()
        self.requests: deque[Request] = deque(maxlen=MAX_RECORD)
        self.calls: Counter[str] = Counter()
        self.throttled = 0
        self._world = world
        self._methods = methods
        self._delivery = delivery

    def app(self) -> web.Application:
        app = web.Application(client_max_size=64 * 1024 * 1024)
        app.router.add_route("*", "/bot{token}/{method}", self._call)
        app.router.add_get("/file/bot{token}/files/{name}", self._download)
        return app

    async def _call(self, request: web.Request) -> web.Response:
        if self.uplink < math.inf:
            await asyncio.sleep((request.content_length or 0) / self.uplink)
        method, given = request.match_info["method"], await _parameters(request)
        fault = self._fault(request, method, given)
        try:
            if fault.status:
                raise Refusal(fault)
            if method == "getUpdates":
                result = await self._delivery.get_updates(given)
            else:
                with self._world.lock:
                    result = self._methods.call(method, given)
            status, answer = 200, {"ok": True, "result": result}
        except Refusal as refusal:
            status, answer = refusal.fault.status, refusal.fault.body()
        if method == "setWebhook":
            self._delivery.wake()
        self._record(method, given, status, answer)
        return await self._answer(request, fault, web.json_response(answer, status=status))

    async def _download(self, request: web.Request) -> web.Response:
        fault = self._fault(request, "download", {})
        data = self._world.state.files.get(request.match_info["name"])
        status = fault.status or (404 if data is None else 200)
        self._record("download", {}, status, {})
        response = web.Response(body=data if status == 200 else b"", status=status)
        return await self._answer(request, fault, response)

    def _fault(self, request: web.Request, method: str, given: Json) -> Fault:
        if request.match_info["token"] != TOKEN:
            return Fault(401)
        with self._world.lock:
            return self.faults.draw(method=method, chat=given.get("chat_id")) or Fault()

    def _record(self, method: str, given: Json, status: int, answer: Json) -> None:
        light = {k: replace(v, data=b"") if isinstance(v, Upload) else v for k, v in given.items()}
        seen = Request(method, light, status, answer, time.monotonic())
        with self._world.lock:
            self.requests.append(seen)
            self.calls[method] += 1
            self.throttled += status == 429
        self._world.announce(seen)
        self._world.changed()

    async def _answer(
        self, request: web.Request, fault: Fault, response: web.Response
    ) -> web.Response:
        if wait := self._latency + fault.delay:
            await asyncio.sleep(wait)
        if fault.lose_answer and request.transport:
            request.transport.abort()
        if fault.html:
            page = f"<html><h1>{response.status}</h1><p>No answer for {request.raw_path}</p></html>"
            return web.Response(text=page, status=response.status, content_type="text/html")
        return response


async def _parameters(request: web.Request) -> Json:
    """Read in memory: aiohttp's own parser puts each upload through a thread and a file."""
    body = await request.read()
    mime, options = parse_options_header(request.headers.get("Content-Type"))
    parser = FormDataParser(stream_factory=lambda *_, **__: BytesIO())
    _, fields, files = parser.parse(BytesIO(body), mime, len(body), options)
    given: Json = {**request.query, **fields.to_dict()}
    for name in given.keys() - STRINGS:
        with suppress(ValueError):
            given[name] = json.loads(given[name])
    for name, file in files.items():
        given[name] = Upload(file.filename or "", file.content_type or "", file.read())
    return given

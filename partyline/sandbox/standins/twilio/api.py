"""Twilio's REST API, as far as the product uses it."""

import asyncio
import base64
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from urllib.parse import parse_qs

from aiohttp import web

from partyline.sandbox.standins.twilio import resources
from partyline.sandbox.standins.twilio.carrier import LONGEST_QUEUE, Carrier
from partyline.sandbox.standins.twilio.faults import Fault
from partyline.sandbox.standins.twilio.files import FILE, Files
from partyline.sandbox.standins.twilio.records import Call
from partyline.sandbox.standins.twilio.world import World

Form = dict[str, list[str]]

LONGEST_HANG = 120  # seconds
_NUMBER = re.compile(r"\+(1[2-9][0-9]{9}|[2-9][0-9]{6,14})")
_WEB_ADDRESS = re.compile(r"https?://[^\s/]+(/\S*)?")
_CALLBACK = re.compile(r"https?://[^\s/_]+(/\S*)?")


@dataclass(frozen=True)
class Outcome:
    status: int
    answer: resources.Json
    fault: Fault | None = None
    location: str = ""


Action = Callable[[web.Request, Form], Awaitable[Outcome]]


class Api:
    def __init__(self, world: World, carrier: Carrier, files: Files) -> None:
        self._world = world
        self._carrier = carrier
        self._files = files
        self._open_calls = 0
        credentials = f"{world.setup.account_sid}:{world.setup.auth_token}"
        self._authorization = "Basic " + base64.b64encode(credentials.encode()).decode()

    def app(self) -> web.Application:
        app = web.Application()
        for method, path, action in (
            ("POST", "/Messages.json", self._send),
            ("GET", f"/Messages/{FILE}", self._file),
            ("GET", ".json", self._account),
            ("GET", "/IncomingPhoneNumbers.json", self._numbers),
            ("POST", f"/IncomingPhoneNumbers/{resources.NUMBER_SID}.json", self._update_number),
        ):
            route = "/2010-04-01/Accounts/{account}" + path
            app.router.add_route(method, route, self._handler(action))
        return app

    def _handler(self, action: Action) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            self._open_calls += 1
            try:
                return await self._answer(request, await self._decide(request, action))
            finally:
                self._open_calls -= 1

        return handle

    async def _decide(self, request: web.Request, action: Action) -> Outcome:
        world = self._world
        form = parse_qs(await request.text(), keep_blank_values=True)
        authorized = request.headers.get("Authorization") == self._authorization
        if not authorized or request.match_info["account"] != world.setup.account_sid:
            outcome = Outcome(*resources.error(20003))
        elif self._open_calls > world.state.account.concurrent_calls:
            outcome = Outcome(*resources.error(20429))
        else:
            outcome = await action(request, form)
        call = Call(
            method=request.method,
            path=request.path,
            content_type=request.content_type,
            authorized=authorized,
            form=form,
            status=outcome.status,
            answer=outcome.answer,
        )
        with world.changing() as state:
            state.counts.calls += 1
            state.counts.throttled += outcome.status == 429
            world.remember(state.calls, call)
        return outcome

    async def _answer(self, request: web.Request, outcome: Outcome) -> web.Response:
        fault = outcome.fault or Fault()
        if wait := LONGEST_HANG if fault.hang else self._world.setup.latency + fault.slow:
            await asyncio.sleep(wait)
        if (fault.hang or fault.drop_answer) and request.transport:
            request.transport.abort()
        headers = {"Location": outcome.location} if outcome.location else {}
        return web.json_response(outcome.answer, status=outcome.status, headers=headers)

    async def _send(self, request: web.Request, form: Form) -> Outcome:
        fields = {name: values[0] for name, values in form.items()}
        to, media_urls = fields.get("To", ""), form.get("MediaUrl", [])
        if code := self._objection(fields, media_urls):
            return Outcome(*resources.error(code, to))
        with self._world.lock:
            fault = self._world.faults.for_send(to)
        if fault.refuse:
            return Outcome(*resources.error(fault.refuse, to), fault)
        message = self._carrier.accept(
            to,
            fields.get("Body", ""),
            media_urls,
            fault=fault,
            callback=fields.get("StatusCallback", ""),
            validity=int(fields.get("ValidityPeriod", LONGEST_QUEUE)),
        )
        if fault.early:
            await asyncio.shield(self._carrier.release(message, fault))
        return Outcome(201, resources.message(self._world.setup, message), fault)

    def _objection(self, fields: dict[str, str], media_urls: list[str]) -> int:
        setup, state = self._world.setup, self._world.state
        to, body = fields.get("To", ""), fields.get("Body", "")
        validity, callback = fields.get("ValidityPeriod", "1"), fields.get("StatusCallback")
        objections = {
            30002: state.account.status != "active",
            21604: not to,
            21211: not _NUMBER.fullmatch(to),
            21606: fields.get("From") != setup.number,
            21602: not body and not media_urls,
            21617: len(body.encode("utf-16-le")) > 2 * 1600,
            21623: len(media_urls) > 10,
            21620: not all(map(_WEB_ADDRESS.fullmatch, media_urls)),
            21621: media_urls and not state.account.mms,
            21609: callback is not None and not _CALLBACK.fullmatch(callback),
            20001: not (validity.isdecimal() and 1 <= int(validity) <= LONGEST_QUEUE),
            572006: state.account.type == "Trial",
            21610: to in state.opted_out,
            21611: state.queue_free_at - setup.now() > LONGEST_QUEUE,
        }
        return next((code for code, applies in objections.items() if applies), 0)

    async def _file(self, request: web.Request, form: Form) -> Outcome:
        location = self._files.locate(request)
        return Outcome(307, {}, location=location) if location else Outcome(*resources.error(20404))

    async def _account(self, request: web.Request, form: Form) -> Outcome:
        return Outcome(200, resources.account(self._world.setup, self._world.state.account))

    async def _numbers(self, request: web.Request, form: Form) -> Outcome:
        number = resources.number(self._world.setup, self._world.state.account)
        found = [number] if request.query.get("PhoneNumber", "") in number["phone_number"] else []
        return Outcome(200, {"incoming_phone_numbers": found, "next_page_uri": None, "page": 0})

    async def _update_number(self, request: web.Request, form: Form) -> Outcome:
        with self._world.changing() as state:
            account = state.account
            account.sms_url = form.get("SmsUrl", [account.sms_url])[0]
            account.sms_method = form.get("SmsMethod", [account.sms_method])[0]
            application = form.get("SmsApplicationSid", [account.sms_application_sid])
            account.sms_application_sid = application[0]
        return Outcome(200, resources.number(self._world.setup, account))

"""Twilio's REST API, as far as the product uses it."""

import asyncio
import base64
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from urllib.parse import parse_qs

from aiohttp import web

from partyline.sandbox.standins.twilio import resources
from partyline.sandbox.standins.twilio.carrier import LONGEST_QUEUE, Carrier
from partyline.sandbox.standins.twilio.faults import Fault
from partyline.sandbox.standins.twilio.files import FILE, Files
from partyline.sandbox.standins.twilio.records import Account, Call
from partyline.sandbox.standins.twilio.world import ACCOUNT_SID, AUTH_TOKEN, World

Form = dict[str, list[str]]

AUTHORIZATION = "Basic " + base64.b64encode(f"{ACCOUNT_SID}:{AUTH_TOKEN}".encode()).decode()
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

    def app(self) -> web.Application:
        app = web.Application()
        account, service = "/2010-04-01/Accounts/{account}", f"/v1/Services/{resources.SERVICE_SID}"
        numbers = f"{account}/IncomingPhoneNumbers"
        action: Action
        for method, path, action in (
            ("POST", f"{account}/Messages.json", self._send),
            ("GET", f"{account}/Messages/{FILE}", self._file),
            ("GET", f"{account}.json", partial(self._show, resources.account)),
            ("GET", f"{numbers}.json", self._numbers),
            ("POST", f"{numbers}/{resources.NUMBER_SID}.json", self._update_number),
            ("GET", "/v1/Services", partial(self._show, resources.services)),
            ("POST", service, self._update_service),
            ("GET", f"{service}/PhoneNumbers", partial(self._show, resources.service_numbers)),
            ("GET", f"{service}/Compliance/Usa2p", partial(self._show, resources.campaigns)),
            ("GET", "/v1/Tollfree/Verifications", partial(self._show, resources.verifications)),
        ):
            app.router.add_route(method, path, partial(self._handle, action))
        return app

    async def _handle(self, action: Action, request: web.Request) -> web.Response:
        self._open_calls += 1
        try:
            return await self._answer(request, await self._decide(request, action))
        finally:
            self._open_calls -= 1

    async def _decide(self, request: web.Request, action: Action) -> Outcome:
        world = self._world
        form = parse_qs(await request.text(), keep_blank_values=True)
        authorized = request.headers.get("Authorization") == AUTHORIZATION
        if not authorized or request.match_info.get("account", ACCOUNT_SID) != ACCOUNT_SID:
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
            state.calls.append(call)
        return outcome

    async def _answer(self, request: web.Request, outcome: Outcome) -> web.Response:
        fault = outcome.fault or Fault()
        if wait := LONGEST_HANG if fault.hang else self._world.latency + fault.slow:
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
            fault = self._world.faults.draw(to=to) or Fault()
        if fault.refuse:
            return Outcome(*resources.error(fault.refuse, to), fault)
        body, callback = fields.get("Body", ""), fields.get("StatusCallback", "")
        validity = int(fields.get("ValidityPeriod", LONGEST_QUEUE))
        message = self._carrier.accept(to, body, media_urls, fault, callback, validity)
        if fault.early:
            await asyncio.shield(self._carrier.release(message, fault))
        return Outcome(201, resources.message(message, fields["From"]), fault)

    def _objection(self, fields: dict[str, str], media_urls: list[str]) -> int:
        state = self._world.state
        to, body = fields.get("To", ""), fields.get("Body", "")
        validity, callback = fields.get("ValidityPeriod", "1"), fields.get("StatusCallback")
        objections = {
            30002: state.account.status != "active",
            21604: not to,
            21211: not _NUMBER.fullmatch(to),
            21606: fields.get("From") != state.account.number,
            21602: not body and not media_urls,
            21617: len(body.encode("utf-16-le")) > 2 * 1600,
            21623: len(media_urls) > 10,
            21620: not all(map(_WEB_ADDRESS.fullmatch, media_urls)),
            21621: media_urls and not state.account.mms,
            21609: callback is not None and not _CALLBACK.fullmatch(callback),
            20001: not (validity.isdecimal() and 1 <= int(validity) <= LONGEST_QUEUE),
            572006: state.account.type == "Trial",
            21610: to in state.opted_out,
            21611: state.queue_free_at - self._world.now() > LONGEST_QUEUE,
        }
        return next((code for code, applies in objections.items() if applies), 0)

    async def _file(self, request: web.Request, form: Form) -> Outcome:
        location = self._files.locate(request)
        return Outcome(307, {}, location=location) if location else Outcome(*resources.error(20404))

    async def _show(
        self, resource: Callable[[Account], resources.Json], request: web.Request, form: Form
    ) -> Outcome:
        return Outcome(200, resource(self._world.state.account))

    async def _update_service(self, request: web.Request, form: Form) -> Outcome:
        with self._world.changing() as state:
            state.account.service_defers = form["UseInboundWebhookOnNumber"] == ["true"]
        return Outcome(200, resources.service(state.account))

    async def _numbers(self, request: web.Request, form: Form) -> Outcome:
        number = resources.number(self._world.state.account)
        found = [number] if request.query.get("PhoneNumber", "") in number["phone_number"] else []
        return Outcome(200, {"incoming_phone_numbers": found, "next_page_uri": None, "page": 0})

    async def _update_number(self, request: web.Request, form: Form) -> Outcome:
        with self._world.changing() as state:
            account = state.account
            account.sms_url = form.get("SmsUrl", [account.sms_url])[0]
            account.sms_method = form.get("SmsMethod", [account.sms_method])[0]
            application = form.get("SmsApplicationSid", [account.sms_application_sid])
            account.sms_application_sid = application[0]
        return Outcome(200, resources.number(account))

"""A message's way from Twilio's queue to a phone, and the callbacks that tell of it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from partyline.sandbox.standins.client import Client
from partyline.sandbox.standins.twilio import billing
from partyline.sandbox.standins.twilio.agenda import Agenda
from partyline.sandbox.standins.twilio.faults import Fault
from partyline.sandbox.standins.twilio.posting import NO_ANSWER, NO_CONNECTION, post
from partyline.sandbox.standins.twilio.records import Accepted, Arrival, Media, Post, Release
from partyline.sandbox.standins.twilio.world import ACCOUNT_SID, World, new_sid

LONGEST_QUEUE = 36_000  # seconds
MAX_MEDIA_BYTES = 5 * 1024 * 1024
MAX_UNFITTED_BYTES = 500_000
EXPIRED, WRONG_TYPE, TOO_LARGE, TOO_LARGE_FOR_CARRIER = 30036, 12300, 11751, 30019

# The types that Twilio shrinks to fit a carrier, and how each begins.
_REFITTED = {"image/gif": b"GIF8", "image/jpeg": b"\xff\xd8\xff", "image/png": b"\x89PNG"}
_MPEG = {"video/mp4", "video/3gpp", "video/quicktime", "image/heic"}


class Carrier:
    def __init__(self, world: World, client: Client, agenda: Agenda) -> None:
        self._world = world
        self._client = client
        self._agenda = agenda
        self.paced: Collection[str] = ()  # phones on a carrier that takes a segment every `gap`
        self.gap = self._free_at = 0.0

    def accept(
        self,
        to: str,
        body: str,
        media_urls: Sequence[str],
        fault: Fault,
        callback: str,
        validity: int,
    ) -> Accepted:
        """Queue a message. One whose fault is `early` is left for the caller to `release`."""
        sid = new_sid("MM" if media_urls else "SM")
        segments = 1 if media_urls else billing.measure(body)[0]
        now = self._world.now()
        message = Accepted(sid, to, body, tuple(media_urls), segments, callback, validity, now)
        with self._world.changing() as state:
            state.counts.accepted += 1
            state.accepted.append(message)
            if not fault.early:
                self._queue(message, fault)
        self._world.announce(message)
        return message

    def _queue(self, message: Accepted, fault: Fault) -> None:
        state, rate = self._world.state, self._world.per_second
        turn, expiry = max(message.at, state.queue_free_at), message.at + message.validity
        if turn > expiry:
            self._agenda.add(Release(message, replace(fault, report=EXPIRED)), expiry)
        else:
            state.queue_free_at = turn + (message.segments / rate if rate else 0)
            self._agenda.add(Release(message, fault), turn)

    async def release(self, message: Accepted, fault: Fault) -> None:
        media, error = ((), fault.report) if fault.report else await self._collect(message)
        left_twilio = not error or 30003 <= error <= 30019
        with self._world.changing():
            if left_twilio:
                price = billing.MMS_OUT if message.media_urls else billing.SEGMENT
                self._world.charge(message.to, price * message.segments)
            delay = fault.delay + self._world.faults.hold() + self._wait_at_carrier(message)
        if error:
            statuses = ["sent", "undelivered"] if left_twilio else ["failed"]
        else:
            statuses = ["sent", "delivered"]
            if delay:
                self._agenda.add(Arrival(message, media), self._world.now() + delay)
            else:
                self.arrive(message, media)
        if message.callback:
            for status in statuses if fault.callbacks is None else fault.callbacks:
                await self._report(message, status, error, fault, delay)

    def _wait_at_carrier(self, message: Accepted) -> float:
        if message.to not in self.paced:
            return 0
        now = self._world.now()
        turn = max(now, self._free_at)
        self._free_at = turn + message.segments * self.gap
        return turn - now

    def arrive(self, message: Accepted, media: tuple[Media, ...]) -> None:
        with self._world.changing():
            text = self._world.show(message.sid, message.to, message.body, media)
        self._world.announce(text)

    async def call_back(self, url: str, form: dict[str, str]) -> None:
        self._world.record(await post(self._world, self._client, url, form))

    async def _report(
        self, message: Accepted, status: str, error: int, fault: Fault, delay: float
    ) -> None:
        faults = self._world.faults
        form = {
            "MessageSid": message.sid,
            "SmsSid": message.sid,
            "MessageStatus": status,
            "SmsStatus": status,
            "To": message.to,
            "From": self._world.state.account.number,
            "AccountSid": ACCOUNT_SID,
            "ApiVersion": "2010-04-01",
        }
        if error and status in ("undelivered", "failed"):
            form["ErrorCode"] = str(error)
        if fault.early:
            await self.call_back(message.callback, form)
        else:
            due = self._world.now() + faults.hold() + (delay if status == "delivered" else 0)
            self._agenda.add(Post(form, faults.copies(), message.callback), due)

    async def _collect(self, message: Accepted) -> tuple[tuple[Media, ...], int]:
        """The message's files, or the code for what is wrong with them."""
        found = []
        seconds = self._world.state.account.webhook_seconds
        for url in message.media_urls:
            try:
                head_status, head_type, _ = await self._client.request("HEAD", url, seconds, {})
                status, content_type, data = await self._client.request("GET", url, seconds, {})
            except ConnectionError:
                return (), NO_CONNECTION
            except TimeoutError:
                return (), NO_ANSWER
            if (head_status, status) != (200, 200):
                return (), NO_ANSWER
            media = Media(data, content_type.partition(";")[0].strip())
            if head_type != content_type or not _is_what_it_says(media):
                return (), WRONG_TYPE
            found.append(media)
        size = sum(len(media.data) for media in found)
        unfitted = sum(len(media.data) for media in found if media.mime not in _REFITTED)
        if size > MAX_MEDIA_BYTES or unfitted > MAX_UNFITTED_BYTES:
            return (), TOO_LARGE
        if size > self._world.state.account.carrier_cap:
            return (), TOO_LARGE_FOR_CARRIER
        return tuple(found), 0


def _is_what_it_says(media: Media) -> bool:
    if media.mime in _REFITTED:
        return media.data.startswith(_REFITTED[media.mime])
    return media.mime in _MPEG and media.data[4:8] == b"ftyp"

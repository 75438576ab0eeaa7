"""The real SMS channel wired to the Twilio stand-in, on a clock that the test moves."""

from contextlib import contextmanager

from flask import Flask, Response

from bridge.channel.loop import Loop
from bridge.channel.messages import Outgoing, Picture
from bridge.sms.channel import SmsChannel
from partyline.sandbox.standins.twilio import Media, TwilioStandIn, flask_transport

PUBLIC_URL = "https://games.example"
DANA, ELI = "+12025550101", "+12025550102"
GIF = Media(b"GIF89a" + bytes(range(200)), "image/gif")


class Rig:
    def __init__(self, loop, public_url, standin_options, channel_options):
        self.loop = loop
        self.now = 1_800_000_000.0
        self.events = []
        self.inbox_failures = 0
        self.served = {"board.gif": GIF}
        self.public_url = public_url.rstrip("/")
        options = {"now": lambda: self.now, "manual": True, "per_second": None} | standin_options
        self.twilio = TwilioStandIn(**options)
        settings = {
            "account_sid": self.twilio.account_sid,
            "auth_token": self.twilio.auth_token,
            "number": self.twilio.number,
            "public_url": public_url,
            "api_url": self.twilio.url,
        }
        self.channel = SmsChannel(loop, **settings | channel_options)
        self.app = Flask(__name__)
        self.app.register_blueprint(self.channel.routes(self._inbox))
        self.app.register_error_handler(ConnectionError, lambda _: ("", 503))
        self.app.get("/media/<name>")(self._media)
        self.twilio.connect(public_url, transport=flask_transport(self.app))

    def _inbox(self, event):
        if self.inbox_failures:
            self.inbox_failures -= 1
            raise ConnectionError
        self.events.append(event)

    def _media(self, name):
        media = self.served.get(name)
        return Response(media.data, mimetype=media.mime) if media else Response(status=404)

    def hear(self, body="", media=(), *, phone=DANA, **options):
        """The one event that a text becomes."""
        self.events.clear()
        assert self.twilio.text(phone, body, media, **options).ok
        [event] = self.events
        return event

    def send(self, text="Hello", *, to=DANA, picture=None, id="out-1", **fields):
        if isinstance(picture, str):
            picture = Picture("image/gif", f"{self.public_url}/media/{picture}", lambda: b"")
        return self.loop.run(self.channel.send(f"sms:{to}", Outgoing(id, text, picture, **fields)))

    def fetch(self, attachment, limit=1_000_000):
        return self.loop.run(self.channel.fetch(attachment, limit))

    def check(self, fix=False):
        return self.loop.run(self.channel.check(fix=fix, menu={}))

    def wait(self, seconds=0):
        self.now += seconds
        self.twilio.settle()

    def bodies(self, phone=DANA):
        return [text.body for text in self.twilio.received(phone)]


@contextmanager
def open_rig(public_url=PUBLIC_URL, standin=None, **channel_options):
    loop = Loop()
    rig = Rig(loop, public_url, standin or {}, channel_options)
    try:
        yield rig
    finally:
        loop.close()
        rig.twilio.close()

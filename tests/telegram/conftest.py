import socket

import pytest
from flask import Flask

from bridge.channel.loop import Loop
from bridge.channel.messages import Outgoing
from bridge.telegram.channel import TelegramChannel
from partyline.sandbox.standins.telegram import TelegramStandIn


class Scene:
    """A started channel on a webhook, with Ana (private chat open) and Ben (not) in a group."""

    def __init__(self, loop, **stand_in):
        self.loop = loop
        self.time = 1_800_000_000.0
        self.telegram = TelegramStandIn(now=lambda: self.time, **stand_in)
        self.events, self.broken = [], False
        self.channel = self.build(webhook=True)
        self.channel.start()
        self.client = self.app(self.channel).test_client()
        self.telegram.deliver_with(self.deliver)
        self.ana = self.telegram.add_user("Ana", opened=True)
        self.ben = self.telegram.add_user("Ben")
        self.group = self.telegram.add_group("Friends", self.ana, self.ben)

    def build(self, **changes):
        settings = {
            "token": self.telegram.token,
            "api_url": self.telegram.url,
            "public_url": "https://games.example/",
        }
        return TelegramChannel(self.loop, **settings | changes)

    def app(self, channel):
        app = Flask(__name__)
        app.register_blueprint(channel.routes(self.inbox))
        app.register_error_handler(Exception, lambda _: ("", 503))
        return app

    def inbox(self, event):
        if self.broken:
            raise ConnectionError("the store is away")
        self.events.append(event)

    def deliver(self, update, headers):
        self.headers = headers
        return self.client.post("/telegram", json=update, headers=headers).status_code

    def send(self, to, text="Hello", *, channel=None, **more):
        address = to if isinstance(to, str) else f"telegram:{to}"
        return self.loop.run((channel or self.channel).send(address, Outgoing("o", text, **more)))

    def last(self, chat):
        return self.telegram.bot_posts(chat)[-1]


@pytest.fixture
def make_scene():
    loop, scenes = Loop(), []

    def make(**stand_in):
        scenes.append(Scene(loop, **{"privacy": False, "limits": False} | stand_in))
        return scenes[-1]

    yield make
    loop.close()
    for each in scenes:
        each.telegram.close()


@pytest.fixture
def scene(make_scene):
    return make_scene()


@pytest.fixture
def telegram(scene):
    return scene.telegram


@pytest.fixture
def dead_url():
    """A port of our own that refuses connections."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{holder.getsockname()[1]}"

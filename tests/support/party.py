"""The whole product in one process, on a clock that the test moves.

Messages go through the real SDKs and the stand-ins. The worker's jobs are run by hand, so every
call returns with everything that was due done.
"""

import math
import threading
from pathlib import Path
from random import Random

from bridge.announce.presenters import PRESENTERS
from bridge.telegram import addresses
from bridge.work.records import RoomPointer, StoredTable
from engine.games.gift import moves
from engine.store.agenda import Agenda
from partyline.program import Program
from partyline.sandbox.standins.telegram import TelegramStandIn
from partyline.sandbox.standins.twilio import Media, TwilioStandIn, flask_transport
from partyline.settings import Settings
from partyline.web.app import create_app
from tests.support.clips import clip
from tests.support.seats import BrowserClient
from tests.support.settings import LIFTED, pointed_at

PUBLIC_URL = "https://games.example"
NOON = 1_800_014_400.0
NEVER = math.inf
INSTANT = 0.01  # waits this short come from rate limits, and are stepped over
TYPING = 0.5
NO_LIBRARY = Path(__file__).with_name("no library")  # in place of the developer's own


class Party:
    def __init__(self, redis, pool, *, privacy=False, limits=False, timeout=10, **settings):
        self.now = NOON
        self.telegram = TelegramStandIn(now=self.time, limits=limits, privacy=privacy)
        self.twilio = TwilioStandIn(now=self.time, manual=True, per_second=1 if limits else None)
        defaults = {
            **pointed_at(self.telegram, self.twilio),
            "public_url": PUBLIC_URL,
            "gif_library": NO_LIBRARY,
            "sms_daily_budget": 1000,
            **({} if limits else LIFTED),
        }
        chosen = Settings(_env_file=None, **defaults | settings)
        self.program = Program(chosen, redis, now=self.time, timeout=timeout)
        self.program.pool = pool
        self.program.start_channels()
        self.store = self.program.store
        self._lease_ended = threading.Condition()
        self.store.agenda.let_go = self._let_go
        self.app = create_app(self.program)
        self.telegram.deliver_with(
            lambda update, headers: (
                self.app.test_client().post("/telegram", json=update, headers=headers).status_code
            )
        )
        self.twilio.connect(PUBLIC_URL, transport=flask_transport(self.app))
        self.group = None
        self.phones = 0
        self.idle = set()  # queues whose jobs are not being run

    def time(self):
        return self.now

    def close(self):
        del self.program.pool  # shared between tests
        self.program.close()
        self.telegram.close()
        self.twilio.close()

    def friend(self, name, **how):
        """Somebody on Telegram. The first one makes the group."""
        user = self.telegram.add_user(name, **how)
        self.group = self.group or Chat(self, self.telegram.add_group("Friends", user))
        return Friend(self, name, user)

    def phone(self, name):
        self.phones += 1
        return Phone(self, name, f"+12025550{100 + self.phones}")

    def browser(self, name, **how):
        return BrowserPlayer(self, name, **how)

    def table(self, options="", friends="Ana Ben", phones="Dana Eli", *, go=True):
        """A table in the group, hosted by the first friend. Returns everybody, in seat order."""
        players = [self.friend(name) for name in friends.split()]
        players[0].say(f"/new {options}")
        lobby = self.group.last
        for friend in players if any(key.url for key in lobby.buttons[0]) else players[1:]:
            friend.press("Join", lobby)
        for name in phones.split():
            players.append(self.phone(name))
            players[-1].say(f"{self.code} {name}")
        if go:
            players[0].say("/go")
        return players

    def table_at_the_vote(self, options=""):
        """Ana has drawn a card, and Ben, Dana and Eli have answered with different GIFs."""
        ana, *entrants = players = self.table(options)
        ana.say("/draw")
        for seed, player in enumerate(entrants):
            player.gif(seed)
        return players

    def all_vote_for(self, winner, voters):
        """The winner, who may not, votes for another entry."""
        number = self.number_of(winner)
        other = next(str(each) for each in self.stage.candidates if str(each) != number)
        for voter in voters:
            voter.say(other if voter is winner else number)

    def sentence_for(self, player, seed=None):
        """A valid one, with its keyword starred. The player redraws first if no key fits."""
        seat = self.stored.table.find(player.name)
        if moves.Redraw() in self.stored.table.legal_moves(seat):
            player.whisper("redraw")
        table = self.stored.table
        prompt = table.play.prompt(table, seat)
        return PRESENTERS["gift"].example(prompt, Random(seed or player.name))

    @property
    def code(self):
        """Of the group's table."""
        return self.store.get(RoomPointer, self.group.address).code

    @property
    def stored(self):
        [code] = self.store.names(StoredTable)
        return self.store.get(StoredTable, code)

    @property
    def stage(self):
        return self.stored.table.play.stage

    def number_of(self, player):
        table = self.stored.table
        return str(self.stage.number_of(table.find(player.name)))

    def settle(self):
        """Do all that is due. Returns when there will next be something to do."""
        due = self._due()
        for _ in range(10_000):
            for name, job in [*self.program.worker.jobs.items(), ("twilio", self.twilio.settle)]:
                if due.get(name, NEVER) <= self.now:
                    job()
                    self._finish_leased_work()
                    due = self._due()
            soonest = min(due.values())
            if soonest > self.now + INSTANT:
                return soonest
            self.now = max(self.now, soonest)
        raise AssertionError("the worker never ran out of work")

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.settle()) <= end:
            self.now = max(self.now, due)
        self.now = max(self.now, end)

    def time_out(self):
        """Wait until the stage ends."""
        serial = self.stored.table.timer.serial
        while self.stored.table.timer.serial == serial:
            assert self.stored.table.running
            self.wait(self.stored.table.alarm() - self.now)

    def _due(self):
        ours = self.store.agenda.next_due()
        due = {queue: at for queue, at in ours.items() if queue not in self.idle}
        return due | {"twilio": self.twilio.next_due() or NEVER}

    def _finish_leased_work(self):
        with self._lease_ended:
            self._lease_ended.wait_for(lambda: not self.store.agenda.held())

    def _let_go(self, lease):
        Agenda.let_go(self.store.agenda, lease)
        with self._lease_ended:
            self._lease_ended.notify_all()


class Screen:
    """What the bot has written in one place."""

    _read = 0

    @property
    def last(self):
        return self.messages[-1]

    @property
    def text(self):
        return "\n".join(self.texts)

    def news(self):
        """Everything since the last call."""
        texts = self.texts
        fresh, self._read = texts[self._read :], len(texts)
        return "\n".join(fresh)


class Chat(Screen):
    def __init__(self, party, chat, topic=0):
        self.party, self.id, self.topic = party, chat, topic

    @property
    def messages(self):
        return self.party.telegram.bot_posts(self.id, topic=self.topic)

    @property
    def texts(self):
        return [post.text for post in self.messages]

    @property
    def address(self):
        return addresses.Chat(self.id, self.topic).address

    def with_button(self, label):
        return [post for post in self.messages if label in post.labels][-1]


class Friend(Chat):
    """As a screen, their private chat."""

    def __init__(self, party, name, user):
        super().__init__(party, user)
        self.name = name

    def say(self, text="", *, where=None, **how):
        """In the group, unless told `where`."""
        where = where or self.party.group
        self.party.now += TYPING
        post = self.party.telegram.say(self.id, text, chat=where.id, topic=where.topic, **how)
        self.party.settle()
        return self.party.telegram.current(post)

    def whisper(self, text="", **how):
        return self.say(text, where=self, **how)

    def send(self, data, kind="animation", name="", **how):
        return self.say(media=self.party.telegram.file(kind, data, name=name), **how)

    def gif(self, seed, caption="", **how):
        return self.send(clip(seed, "mp4", caption), **how)

    def press(self, label, post=None):
        """Returns the toast."""
        telegram = self.party.telegram
        self.party.now += TYPING
        pressed = telegram.press(self.id, post or self.party.group.with_button(label), label)
        self.party.settle()
        return telegram.toasts(self.id)[-1].text if pressed else None


class Phone(Screen):
    def __init__(self, party, name, number):
        self.party, self.name, self.number = party, name, number

    @property
    def messages(self):
        return [text for text in self.party.twilio.received(self.number) if not text.automatic]

    @property
    def texts(self):
        return [text.body for text in self.messages]

    def say(self, text="", media=(), **how):
        self.party.now += TYPING
        answer = self.party.twilio.text(self.number, text, list(media), **how)
        self.party.settle()
        return answer

    whisper = say

    def send(self, data, mime="image/gif", **how):
        return self.say(media=[Media(data, mime)], **how)

    def gif(self, seed, caption="", **how):
        return self.send(clip(seed, "gif", caption), **how)


class BrowserPlayer(BrowserClient, Screen):
    """As a screen, the news on their page."""

    def __init__(self, party, name, **how):
        super().__init__(party.app, name, **how)
        self.party = party

    def post(self, path, **request):
        self.party.now += TYPING
        answer = super().post(path, **request)
        self.party.settle()
        return answer

"""Who is in the sandbox, and what its scripted friends do from one moment to the next."""

import random
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product

from flask import Flask
from redis import RedisError

from bridge.browser.sessions import COOKIE
from bridge.channel.messages import Address
from bridge.work.records import Person, StoredTable
from bridge.work.services import Services
from engine.catalog import GAMES, options_from
from partyline.sandbox import gallery
from partyline.sandbox.friends.choosing import place_of
from partyline.sandbox.friends.friend import Friend
from partyline.sandbox.friends.lines import BrowserLine, Line, PhoneLine, TelegramLine, new_cookie
from partyline.sandbox.players import Channel, Declined, Player, check_name
from partyline.sandbox.standins.telegram import TelegramStandIn
from partyline.sandbox.standins.twilio import TwilioStandIn

FIRST_PLAYERS: tuple[tuple[str, Channel], ...] = (
    ("Ana", "telegram"),
    ("Ben", "telegram"),
    ("Dana", "sms"),
    ("Eli", "browser"),
)
NUMBERS = [f"+120255501{last:02}" for last in range(1, 100)]  # set aside for fiction
SHORT = {"points": 2}  # for any game that has these options
STEP_PATIENCE = 20  # seconds that opening a game waits for any one answer
HOSTS_THOUGHT = 4  # a scripted host leaves the others time to join
SEARCHING = 0.4  # of a friend's GIFs


def short_game(game: str) -> dict[str, int]:
    kinds = options_from({"game": game}).kinds()
    return {name: value for name, value in SHORT.items() if name in kinds}


class Crowd:
    """Every player has a friend who can play the seat. Hold `lock` for all but `step`."""

    def __init__(self, telegram: TelegramStandIn, twilio: TwilioStandIn, pause: float) -> None:
        self.telegram, self.twilio = telegram, twilio
        self.lock = threading.RLock()
        self.players: list[Player] = []
        self.group = 0
        # The group's, and any at which they sit; the newest last.
        self.tables: list[StoredTable] = []
        self._pause = pause
        self._friends: dict[str, Friend] = {}
        self._opening: Iterator[None] | None = None  # the steps that are left of `_open`
        self._gifs = random.sample(list(gallery.CAPTIONS), len(gallery.CAPTIONS))

    def gather(self) -> None:
        """The first players of a new sandbox. The first is the user's, and owns the group."""
        (name, channel), *friends = FIRST_PLAYERS
        owner = self.telegram.add_user(name)
        self.group = self.telegram.add_group("Game night", owner)
        self.players = [Player(str(owner), name, channel, scripted=False)]
        for friend in friends:
            self.add(*friend)

    def attach(self, services: Services, app: Flask) -> None:
        """Find the players' tables, and ask again for any prompt that the saved chats lack."""
        self.services, self._app = services, app
        self._read_tables()
        asked = set()
        for stored, player in product(self.tables, self.players):
            line = self.friend(player).line
            seat = stored.seated(line.address)
            if seat and stored.table.running and seat in stored.table.awaited:
                place = place_of(stored, seat)
                chat = line.room if place == "group" else line.address
                if chat not in asked and not line.shows_prompt(services.store, stored, place):
                    asked.add(chat)
                    line.say("status", place)

    def player(self, player_id: str) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise Declined("That player is no longer here.")

    def friend(self, player: Player) -> Friend:
        if player.id not in self._friends:
            line: Line = PhoneLine(self.twilio, player.id)
            if player.channel == "telegram":
                line = TelegramLine(self.telegram, int(player.id), self.group)
            elif player.channel == "browser":
                line = BrowserLine(player.id, partial(self._post_as, player.id))
            self._friends[player.id] = Friend(
                player.name, line, self.services.store, self.gif, self._pause, searching=SEARCHING
            )
        return self._friends[player.id]

    def address(self, player: Player) -> Address:
        return self.friend(player).line.address

    def table_of(self, player: Player) -> StoredTable | None:
        address = self.address(player)
        return next((stored for stored in reversed(self.tables) if stored.seated(address)), None)

    def add(self, name: str, channel: Channel, *, scripted: bool = True) -> Player:
        name = check_name(name, self.players)
        if channel == "telegram":
            player_id = str(self.telegram.add_user(name))
        elif channel == "browser":
            player_id = new_cookie()
        else:
            free = sorted(set(NUMBERS) - {player.id for player in self.players})
            player_id = min(free, key=lambda number: len(self.twilio.thread(number)))
        self.players.append(Player(player_id, name, channel, scripted))
        return self.players[-1]

    def remove(self, player: Player) -> None:
        if player is self.players[0]:
            raise Declined(f"{player.name} owns the group, and stays.")
        if self.opening:
            raise Declined("A game is just starting. Try again in a moment.")
        line = self.friend(player).line
        for stored in self.tables:
            if stored.seated(line.address):
                line.say("leave", "group" if stored.room and line.room else "private")
        self.players.remove(player)
        del self._friends[player.id]

    def gif(self, name: str = "") -> bytes:
        """The one asked for, or else the one unused for longest, so that no two entries match."""
        name = name or self._gifs[0]
        self._gifs.remove(name)
        self._gifs.append(name)
        return gallery.animation(name)

    @property
    def opening(self) -> bool:
        return self._opening is not None

    def open_game(self, game: str) -> None:
        fewest = GAMES[game].min_players(options_from({"game": game}))
        if self.opening:
            raise Declined("A game is just starting.")
        if len(self.players) < fewest:
            raise Declined(f"Add players first: that game needs {fewest}.")
        words = (f"{name} {value}" for name, value in short_game(game).items())
        self._opening = self._open(" ".join([game, *words]))

    def step(self) -> None:
        with self.lock, suppress(RedisError):  # it will be back
            self._read_tables()
            if self._opening:
                if next(self._opening, "done") == "done":
                    self._opening = None
            elif self.tables:
                self._play(self.tables[-1])

    def _post_as(self, cookie: str, path: str, body: bytes, mime: str) -> None:
        headers = {"Cookie": f"{COOKIE}={cookie}", "Origin": "http://localhost"}
        client = self._app.test_client(use_cookies=False)
        client.post(path, data=body, content_type=mime, headers=headers).close()

    def _read_tables(self) -> None:
        store, addresses = self.services.store, [self.address(p) for p in self.players]
        people = filter(None, (store.get(Person, address) for address in addresses))
        codes = {code for person in people for code in person.tables}
        found = filter(None, (store.get(StoredTable, code) for code in codes))
        known = {stored.table.code: place for place, stored in enumerate(self.tables)}
        self.tables = sorted(
            (stored for stored in found if stored.room or any(map(stored.seated, addresses))),
            key=lambda stored: (known.get(stored.table.code, len(known)), stored.table.active_at),
        )

    def _play(self, stored: StoredTable) -> None:
        table = stored.table
        seats = {p.id: stored.seated(self.address(p)) for p in self.players}
        by_hand = [seat for p in self.players if not p.scripted and (seat := seats[p.id])]
        for player in filter(lambda player: player.scripted, self.players):
            friend = self.friend(player)
            elsewhere = [each for each in self.tables[:-1] if each.seated(friend.line.address)]
            waiting = seats[player.id] == table.host and not table.missing
            if elsewhere and not seats[player.id]:
                friend.tell("leave", elsewhere[0])
            elif waiting and table.current and table.paused:
                friend.tell("resume", stored, HOSTS_THOUGHT)
            elif waiting and table.play is None:
                friend.tell("go", stored, HOSTS_THOUGHT)
            else:
                friend.step(stored, by_hand)

    def _open(self, options: str) -> Iterator[None]:
        """Types what the hosts and the group's owner would, and seats the user's players too."""
        owner = self.friend(self.players[0])
        friends = {friend.line.address: friend for friend in map(self.friend, self.players)}

        def all_closed() -> bool:
            for stored in self.tables[:1]:
                seated = {stored.seated(address): friend for address, friend in friends.items()}
                if closer := owner if stored.room else seated.get(stored.table.host):
                    closer.tell("close", stored, 0)
                else:  # its host has been removed from the sandbox
                    seated[next(filter(None, seated))].tell("leave", stored, 0)
            return not self.tables

        def all_seated() -> bool:
            for friend in friends.values():
                friend.join(self.tables[-1])
            return not any(friend.may_join(self.tables[-1]) for friend in friends.values())

        yield from self._until(all_closed)
        owner.line.say(f"new {options}", "group")
        yield from self._until(lambda: bool(self.tables) and all_seated())
        # With a friend as the first to lead, the user's first move is the fun one.
        for stored in self.tables[-1:]:
            scripted = (self.address(p) for p in self.players if p.scripted)
            seat = next(filter(None, map(stored.seated, scripted)), stored.table.host)
            owner.line.say(f"go {stored.table.seat(seat).name}", "group")
        yield from self._until(lambda: any(stored.table.play for stored in self.tables))

    def _until(self, condition: Callable[[], bool]) -> Iterator[None]:
        patience = self.services.store.now() + STEP_PATIENCE
        while not condition() and self.services.store.now() < patience:
            yield

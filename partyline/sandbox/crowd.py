"""Who is in the sandbox, and what its scripted friends do from one moment to the next."""

import random
import threading
import time
from collections.abc import Callable, Iterator

from partyline.sandbox import gallery
from partyline.sandbox.friends import Friend, Line, Move, PhoneLine, Puppet, TelegramLine
from partyline.sandbox.friends.moves import Place
from partyline.sandbox.players import Channel, Declined, Player, check_name
from partyline.sandbox.standins.telegram import Post, TelegramStandIn
from partyline.sandbox.standins.twilio import TwilioStandIn

SHORT_GAMES = {
    "gif": "gif points 2",
    "card": "card points 2",
    "combo": "combo points 2",
    "gift": "gift",
}
FIRST_PLAYERS: tuple[tuple[str, Channel], ...] = (
    ("Ana", "telegram"),
    ("Ben", "telegram"),
    ("Dana", "sms"),
    ("Eli", "sms"),
)
NUMBERS = [f"+120255501{last:02}" for last in range(1, 100)]  # set aside for fiction
FEWEST_PLAYERS = 3
STEP_PATIENCE = 20  # seconds that opening a game waits for any one answer


class Crowd:
    """Every player has a puppet that follows the game; only a scripted player's puppet moves.

    Hold `lock` to call anything here.
    """

    def __init__(self, telegram: TelegramStandIn, twilio: TwilioStandIn, pause: float) -> None:
        self.telegram, self.twilio = telegram, twilio
        self.lock = threading.RLock()
        self.players: list[Player] = []
        self.group = 0
        self._pause = pause
        self._puppets: dict[str, Puppet] = {}
        self._moved_by_hand: set[str] = set()
        self._codes: list[str] = []  # of every table heard of, the newest last
        self._opening: Iterator[None] | None = None
        self._gifs = random.sample(list(gallery.CAPTIONS), len(gallery.CAPTIONS))

    def gather(self) -> None:
        """The first players of a new sandbox. The first is the user's, and owns the group."""
        (name, channel), *friends = FIRST_PLAYERS
        owner = self.telegram.add_user(name)
        self.group = self.telegram.add_group("Game night", owner)
        self._seat(Player(str(owner), name, channel, scripted=False))
        for friend in friends:
            self.add(*friend)

    def resume(self, group: int, players: list[Player]) -> None:
        self.group = group
        for player in players:
            self._seat(player).look()
        self._codes = [code for puppet in self._puppets.values() if (code := puppet.friend.code)]

    def player(self, player_id: str) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise Declined("That player is no longer here.")

    def add(self, name: str, channel: Channel, *, scripted: bool = True) -> Player:
        name = check_name(name, self.players)
        if channel == "telegram":
            player_id = str(self.telegram.add_user(name))
        else:
            free = (number for number in NUMBERS if number not in self._puppets)
            player_id = min(free, key=lambda number: len(self.twilio.thread(number)))
        player = Player(player_id, name, channel, scripted)
        self._seat(player).look()
        if self.table:
            self._invite(player, self.table)
        return player

    def remove(self, player: Player) -> None:
        if player is self.players[0]:
            raise Declined(f"{player.name} owns the group, and stays.")
        if self.opening:
            raise Declined("A game is just starting. Try again in a moment.")
        puppet = self._puppets.pop(player.id)
        self.players.remove(player)
        if puppet.friend.code:
            puppet.line.do(Move("say", "leave"))

    def hand_over(self, player: Player, *, scripted: bool) -> None:
        player.scripted, friend = scripted, self._puppets[player.id].friend
        if scripted and player.id in self._moved_by_hand:
            self._moved_by_hand.remove(player.id)
            if friend.playing and not friend.next_move:
                friend.ask_again()  # it cannot know whether the last move by hand counted

    def moved(self, player: Player, place: Place) -> None:
        """The user has made a move in this player's name."""
        self._moved_by_hand.add(player.id)
        self._puppets[player.id].friend.forgo(place)

    def tap(self, player: Player, post: Post, label: str) -> str:
        """Through the player's line, so that a refusal makes it their move again."""
        line = self._puppets[player.id].line
        assert isinstance(line, TelegramLine)
        return line.tap(post, label)

    def wanted(self, player: Player) -> Move | None:
        """What a friend would do in a seat that the user plays."""
        waiting = not player.scripted and not self.opening
        return self._puppets[player.id].friend.next_move if waiting else None

    def gif(self, name: str = "") -> bytes:
        """The one asked for, or else the one unused for longest, so that no two entries match."""
        name = name or self._gifs[0]
        self._gifs.remove(name)
        self._gifs.append(name)
        return gallery.animation(name)

    @property
    def opening(self) -> bool:
        return self._opening is not None

    @property
    def playing(self) -> bool:
        return any(puppet.friend.playing for puppet in self._puppets.values())

    def open_game(self, game: str) -> None:
        if self.opening:
            raise Declined("A game is just starting.")
        if len(self.players) < FEWEST_PLAYERS:
            raise Declined(f"Add players first: a game needs {FEWEST_PLAYERS}.")
        self._opening = self._open(SHORT_GAMES[game])

    def step(self) -> None:
        for player in self.players:
            puppet = self._puppets[player.id]
            # While a game is being opened, a scripted host leaves "go" to that.
            if player.scripted and not (self.opening and puppet.friend.seated):
                puppet.step(time.monotonic())
            else:
                puppet.look()
            if (code := puppet.friend.code) and code not in self._codes:
                self._codes.append(code)
                for other in self.players:
                    self._invite(other, code)
        if self._opening and next(self._opening, "done") == "done":
            self._opening = None

    @property
    def table(self) -> str:
        """The newest table at which anybody still sits."""
        current = {puppet.friend.code for puppet in self._puppets.values()}
        return next((code for code in reversed(self._codes) if code in current), "")

    def _lobby(self, code: str) -> Post | None:
        posts = self.telegram.bot_posts(self.group)
        return next((post for post in posts if post.text.startswith(f"Table {code}:")), None)

    def _invite(self, player: Player, code: str) -> None:
        if player.channel == "sms" or not self._lobby(code):
            self._puppets[player.id].friend.invite(code)

    def _seat(self, player: Player) -> Puppet:
        line: Line
        if player.channel == "telegram":
            line = TelegramLine(self.telegram, int(player.id), self.group, self.gif)
        else:
            line = PhoneLine(self.twilio, player.id, self.gif)
        self.players.append(player)
        self._puppets[player.id] = Puppet(Friend(player.name), line, self._pause)
        return self._puppets[player.id]

    def _open(self, options: str) -> Iterator[None]:
        """Types what the group's owner would, and seats the user's own players too."""

        def say(text: str) -> None:
            self.telegram.say(int(self.players[0].id), text, chat=self.group)

        def all_seated() -> bool:
            for player in self.players:
                if not player.scripted and not self._puppets[player.id].friend.seated:
                    self._puppets[player.id].step(time.monotonic())
            return all(puppet.friend.seated for puppet in self._puppets.values())

        codes = {puppet.friend.code for puppet in self._puppets.values()}
        if any(code and self._lobby(code) for code in codes):
            say("/close")
        for puppet in self._puppets.values():
            if puppet.friend.code and not self._lobby(puppet.friend.code):
                puppet.line.do(Move("say", "leave"))
        yield from _until(lambda: not self.table)
        say(f"/new {options}")
        yield from _until(lambda: bool(self.table))
        owner, lobby = int(self.players[0].id), self._lobby(self.table)
        links = [key.url for row in (lobby.buttons if lobby else ()) for key in row if key.url]
        if links:  # a game with secrets needs the private chat
            self.telegram.open_link(owner, links[0])
            yield from _until(lambda: self.telegram.posts(owner)[-1].from_bot)
        yield from _until(all_seated)
        # With a friend as the first Boss, the user's first move is the fun one.
        leaders = (self._puppets[p.id].friend for p in self.players if p.scripted)
        say(f"/go {next((friend.name for friend in leaders if friend.seated), '')}")
        yield from _until(lambda: self._puppets[self.players[0].id].friend.playing)


def _until(condition: Callable[[], bool]) -> Iterator[None]:
    patience = time.monotonic() + STEP_PATIENCE
    while not condition() and time.monotonic() < patience:
        yield

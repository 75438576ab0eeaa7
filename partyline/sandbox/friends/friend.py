"""A scripted player's mind: no clock and no I/O, only what was seen and what to do about it."""

import re
from random import Random

from partyline.sandbox.friends import prompts
from partyline.sandbox.friends.moves import Move, Place, Seen, command

_LOBBY = re.compile(
    r"Table ([A-Z]{5}): .*\nSeated: (.*)\.\n(Needs .*?\. )?(?:Send|(.+?) can send) "
)
_ENOUGH = re.compile(r"(\d+) seated\. Send GO")
_OVER = re.compile(r"(?:wins?|share) the game!|The game is over, with")
_GONE = re.compile(r"Table ([A-Z]{5}) is closed|(?:You left|removed you from) table ([A-Z]{5})")
_NUDGE = re.compile(r"\d+ (?:second|minute|hour)s? left(?:\. | for (.+)\.)")
_STATUS = re.compile(r"Waiting for (.+), \d+ \w+ left\.")
_REFUSED = re.compile(
    r"is your own\. Vote|There is no entry|You hold no card|GIF is taken|send it again"
    r"|did not get through|Write another|so send PASS|Accuse one of|more than once"
    r"|Play one of your own|Send TAKE|no room for more|That one moves|Which is your keyword"
    r"|To chat, start with|must start with|one a letter|Not quite|cannot be (?:a|your) keyword"
)


class Friend:
    """Show it everything with `see`, and take its moves with `move`.

    With `opens`, such as "gift" or "gif points 3", it opens a table, in the group if `in_group`.
    As host it begins once `expects` are seated, and with `rematch` begins again after each game.
    """

    def __init__(
        self,
        name: str,
        seed: int | str | None = None,
        *,
        opens: str | None = None,
        in_group: bool = True,
        expects: int = 0,
        rematch: bool = False,
    ) -> None:
        self.name = name
        self.code = ""  # of the table at which it sits, or is about to
        self.seated = self.playing = False
        self.games_finished = 0
        self._random = Random(seed)
        self._expects, self._rematch = expects, rematch
        self._host = self._boss = False
        self._errands: list[Move] = []  # joining and leaving, which no prompt overrules
        self._due: dict[Place, Move] = {}
        self._spare: dict[Place, list[Move]] = {}  # in case the last move there is refused
        self._prompted: set[Place] = set()
        self._last: Move | None = None
        if opens is not None:
            place: Place = "group" if in_group else "private"
            self._errands.append(command(Seen("", place), f"new {opens}".strip()))

    @property
    def next_move(self) -> Move | None:
        return next(iter([*self._errands, *self._due.values()]), None)

    def move(self) -> Move | None:
        """The next move, which is now taken as made."""
        move = self.next_move
        if self._errands:
            del self._errands[0]
        elif move:
            del self._due[move.answers.place]
            self._last = move
        return move

    def forgo(self, place: Place) -> None:
        """Somebody else has moved there in its name."""
        self._errands = [move for move in self._errands if move.answers.place != place]
        if move := self._due.pop(place, None):
            self._last, self._spare[place] = move, [move, *self._spare[place]]

    def invite(self, code: str) -> None:
        """A code passed on by word of mouth, for a friend who is not in the group."""
        if code != self.code:
            self.code, self.seated = code, False
            self._errands = [Move("say", f"{code} {self.name}")]

    def ask_again(self) -> None:
        """For when a prompt or a move may have been lost on the way."""
        in_group = "group" in self._prompted
        self._errands = [command(Seen("", "group" if in_group else "private"), "status")]
        if in_group and "private" in self._prompted:
            self._errands.append(Move("say", "status"))

    def see(self, seen: Seen) -> None:
        self._learn(seen)
        if lobby := _LOBBY.search(seen.text):
            self._in_lobby(seen, lobby)
        elif (moves := prompts.plan(seen, self.name, self._boss, self._random)) is not None:
            self.playing = True
            self._prompted.add(seen.place)
            awaited = _STATUS.search(seen.text)  # then the prompt is only being repeated
            self._intend(seen.place, [] if awaited and self.name not in awaited[1] else moves)
        elif not self._about_the_table(seen):
            self._about_a_move(seen)

    def _intend(self, place: Place, moves: list[Move]) -> None:
        self._due.pop(place, None)
        self._spare[place] = moves[1:]
        if moves:
            self._due[place] = moves[0]

    def _learn(self, seen: Seen) -> None:
        renamed = rf"^(?:You're in, (.+?)!|(?:You are|{re.escape(self.name)} is) now (.+)\.$)"
        if found := re.search(renamed, seen.text, re.MULTILINE):
            self.name = found[1] or found[2]
        if found := re.search(r"You're in, .*?Table ([A-Z]{5})", seen.text):
            self.code, self.seated = found[1], True
        for who in re.findall(r"^(.+) (?:is|are) the host now", seen.text, re.MULTILINE):
            self._host = who in ("You", self.name)
        for who in prompts.BOSS.findall(seen.text):
            self._boss = who in ("You", self.name)

    def _in_lobby(self, seen: Seen, lobby: re.Match[str]) -> None:
        code, seated, short, host = lobby[1], re.split(", | and ", lobby[2]), lobby[3], lobby[4]
        self._host = host in (None, self.name)
        self._intend(seen.place, [])
        self.seated = self.name in seated or seen.place == "private"
        if not self.seated:
            if code != self.code:
                self._errands = [command(seen, "join", "Join", thought=0.4)]
        else:
            self._errands = []
            if not short:
                self._begin(seen, len(seated))
        self.code = code

    def _begin(self, seen: Seen, seated: int) -> None:
        if self._host and seated >= self._expects:
            # Not knowing how many are coming, it leaves the others time to join.
            self._intend(seen.place, [command(seen, "go", "Go", 1 if self._expects else 4)])

    def _about_the_table(self, seen: Seen) -> bool:
        text = seen.text
        if enough := _ENOUGH.findall(text):
            self._begin(seen, int(enough[-1]))
        elif _OVER.search(text):
            self.games_finished += 1
            self.playing = False
            self._due.clear()
            if self._host and self._rematch:
                self._intend(seen.place, [command(seen, "again", "Play again", thought=3)])
        elif gone := _GONE.search(text):
            if self.code in gone.groups():
                self.code, self._errands, self._due, self._prompted = "", [], {}, set()
                self.seated = self.playing = False
        elif "You are still at table" in text and seen.place == "private":
            self._errands = [Move("say", "leave"), Move("say", f"{self.code} {self.name}")]
        elif "What should we call you" in text:
            self._errands = [Move("say", self.name)]
        elif "Paused. The host" in text and self._host:
            self._intend(seen.place, [command(seen, "resume", "Resume", thought=5)])
        elif "Open private chat" in seen.buttons and self.name in text.partition(":")[0]:
            self._errands.append(Move("tap", "Open private chat", seen))
        elif "You seem to be away" in text or f"{self.name} seems to be away" in text:
            self._errands = [command(seen, "status")]
        else:
            return False
        return True

    def _about_a_move(self, seen: Seen) -> None:
        if self._due:
            return
        to_me = seen.place == "private" or seen.toast or f"{self.name}: " in seen.text
        struck = self._last and f"Entry {self._last.text} " in seen.text
        if self._last and ((to_me and _REFUSED.search(seen.text)) or struck):
            place = self._last.answers.place
            self._intend(place, self._spare.get(place, []))
        elif (nudge := _NUDGE.search(seen.text)) and self.name in (nudge[1] or self.name):
            self.ask_again()

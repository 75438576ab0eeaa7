"""What a friend makes of each prompt: its moves, best first. The rest are for a refusal."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from bridge.games.gift.solver import read_task, write_sentence
from engine.games.gift.cards import PARTS, SHORTEST_ROW
from partyline.sandbox.friends.moves import Move, Seen, command

ACCUSING, STEALING, OWN_CARD = 0.3, 0.5, 0.25  # chances
TRIES = 3
CARDS = (
    "When the waiter walks past with somebody else's food",
    "Me, pretending to know the words",
    "When the group chat finally agrees on a date",
    "Hearing your own voice message played back",
    "When the recipe says to chill overnight, and guests come at six",
    "The moment the wifi comes back",
)


@dataclass(frozen=True)
class Asked:
    seen: Seen
    text: str  # from the words by which the prompt was known
    name: str  # the reader's
    boss: bool  # a group is told that a message earlier, so the reader has to remember
    random: Random

    def is_me(self, who: str) -> bool:
        return who.strip() in ("You", self.name)


def plan(seen: Seen, name: str, boss: bool, random: Random) -> list[Move] | None:
    """For the last prompt in a message. None if it holds none, empty if it asks nothing of us."""
    found = [
        (match, decide, task)
        for sign, decide, task in _PROMPTS
        for match in re.finditer(sign, seen.text, re.MULTILINE)
    ]
    if not found:
        return None
    match, decide, task = max(found, key=lambda each: each[0].start())
    asked = Asked(seen, seen.text[match.start() :], name, boss, random)
    return [replace(move, task=task) for move in decide(asked, match)]


def _gifs(asked: Asked) -> list[Move]:
    return [Move("gif", "", asked.seen, thought=1.5)] * TRIES


def _lead(asked: Asked, match: re.Match[str]) -> list[Move]:
    if not asked.is_me(match[1]):
        return []
    may_card, may_gif = "draw" in asked.text.lower(), "a GIF" in asked.text
    if not may_card or (may_gif and asked.random.random() < 0.5):
        return _gifs(asked)
    draw = command(asked.seen, "draw", "Draw a card", thought=2)
    own = command(asked.seen, f"card {asked.random.choice(CARDS)}", thought=2)
    return [own, draw] if asked.random.random() < OWN_CARD else [draw, own]


def _answer(asked: Asked, _: re.Match[str]) -> list[Move]:
    return [] if asked.seen.place == "group" and asked.boss else _gifs(asked)


def _caption(asked: Asked, _: re.Match[str]) -> list[Move]:
    letters = re.findall(r"^([A-J])\. ", asked.text, re.MULTILINE)
    asked.random.shuffle(letters)
    return [command(asked.seen, letter, letter, thought=1.5) for letter in letters]


def _judge(asked: Asked, match: re.Match[str]) -> list[Move]:
    board = re.search(r"board (\d+) of (\d+)", asked.seen.text)
    if (match[1] and not asked.is_me(match[1])) or (board and board[1] != board[2]):
        return []
    numbers = re.findall(r"\d+", match[2])
    if " to " in match[2]:
        numbers = [str(number) for number in range(1, int(numbers[-1]) + 1)]
    own = re.findall(r"Yours is (\d+)", asked.text)
    asked.random.shuffle(numbers)
    return [command(asked.seen, each, each, thought=2) for each in numbers if each not in own]


def _lay(asked: Asked, match: re.Match[str]) -> list[Move]:
    if not asked.is_me(match[1]):
        return []
    lacking = [Move("tap", label, asked.seen, 2) for label in asked.seen.buttons if "," in label]
    parts = " ".join(asked.random.sample(list(PARTS), SHORTEST_ROW)).lower()
    return [*lacking, command(asked.seen, f"lay {parts}", thought=2), command(asked.seen, "lay")]


def _write(asked: Asked, _: re.Match[str]) -> list[Move]:
    task, give_up = read_task(asked.text), command(asked.seen, "pass", "Pass")
    if task is None:
        return []
    if not task[1]:
        return [command(asked.seen, "redraw", "Redraw"), give_up]
    sentences = (write_sentence(*task, asked.random) for _ in range(TRIES))
    return [*(Move("say", each, asked.seen, thought=2) for each in sentences), give_up]


def _listen(asked: Asked, match: re.Match[str]) -> list[Move]:
    if asked.is_me(match[1]):
        return []
    let_go = command(asked.seen, "ok", "Let it go")
    word = asked.random.choice(re.findall(r"[\w'-]+", match[2]) or ["1"])
    label = next((each for each in asked.seen.buttons if each.lower() == word.lower()), "")
    accuse = command(asked.seen, f"accuse {word}", label, thought=1.5)
    return [accuse, let_go] if asked.random.random() < ACCUSING else [let_go]


def _reward(asked: Asked, match: re.Match[str]) -> list[Move]:
    seen = asked.seen
    if match[1] and not asked.is_me(match[1]):
        return []
    take = command(seen, "take", next((b for b in seen.buttons if b.startswith("Take")), ""))
    parts = re.findall(r"(?:STEAL|Steal) (\w+)", " ".join([asked.text, *seen.buttons]))
    if parts and asked.random.random() < STEALING:
        part = asked.random.choice(parts)
        return [command(seen, f"steal {part}", f"Steal {part}"), take]
    return [take]


def _nothing(_: Asked, __: re.Match[str]) -> list[Move]:
    return []


BOSS = re.compile(r"Round \d+\. (.+?) (?:is|are) the Boss")
_JUDGING = r"(?:Vote for the best|([^.\n]+?),? pick the winner)!.*? number, ([\d, tor]+)"
_PROMPTS: list[tuple[str, Callable[[Asked, re.Match[str]], list[Move]], str]] = [
    (BOSS.pattern, _lead, "lead the round as the Boss"),
    (r"Send the GIF that fits", _answer, "answer the card with a GIF"),
    (r"the letter of your best caption", _caption, "choose a caption by its letter"),
    (_JUDGING, _judge, "choose the best entry by its number"),
    (r"Round \d+\. (.+?) (?:is|are) the God of Life", _lay, "lay the letters"),
    (r"Letters: ", _write, "write a sentence that fits the letters"),
    (r'^(.+?): "(.+)" \(\d+ keyword', _listen, "accuse a word, or let it go"),
    (r"^(?:Your reward!|(.+?), take .+ or steal)", _reward, "choose your reward"),
    (r"The others are choosing|is picking the winner|from your hand, in our", _nothing, ""),
    (r"is laying the letters|is choosing a reward", _nothing, ""),
]

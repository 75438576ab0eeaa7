"""Which sentence, and which of its words, a player means when several are open."""

from itertools import pairwise

from engine.games.gift import refusals
from engine.games.gift.sentence import bare, places_named
from engine.games.gift.state import AccusingAll, OpenSentence
from engine.seats import SeatId
from engine.state import TableState

Word = tuple[OpenSentence, int]


def sentence_named(
    table: TableState, stage: AccusingAll, seat: SeatId | None, name: str, command: str
) -> OpenSentence:
    """By its number or its writer. The only one that is open to the seat needs no name."""
    found = stage.open_to(None) if name else stage.open_to(seat)
    for word in name.split():
        found = [each for each in _sentences(table, stage, word) if each in found] or found
    named = not name or any(_sentences(table, stage, word) for word in name.split())
    if len(found) != 1 or not named:
        numbers = [stage.number_of(each) for each in stage.open_to(seat)]
        raise refusals.WhichSentence(command, str(numbers[0] if numbers else 1))
    if found[0].writer == seat:
        raise refusals.OwnSentence
    return found[0]


def words_named(
    table: TableState, stage: AccusingAll, seat: SeatId, names: tuple[str, ...]
) -> list[Word]:
    """Each word may come after its sentence's number or its writer's name."""
    words: list[Word] = []
    within: OpenSentence | None = None
    for name, following in pairwise((*names, "")):
        sentences = [] if within else _sentences(table, stage, name)
        holding = [each for each in sentences if places_named(following, each.sentence.words)]
        if following and len(holding) == 1:
            within = holding[0]
        elif found := _words(stage, within, name):
            words.append(_only_one(stage, seat, found))
            within = None
        elif name.isdecimal() or not (sentences and _sentences(table, stage, following)):
            raise refusals.NoSuchOpenWord  # else it begins a name of several words
    if not words:
        raise refusals.NoSuchOpenWord
    return words


def _sentences(table: TableState, stage: AccusingAll, name: str) -> list[OpenSentence]:
    wanted, sentences = {bare(name), bare(name.removesuffix("'s"))} - {""}, stage.open_to(None)
    if name.isdecimal():
        return [each for each in sentences if str(stage.number_of(each)) == name]
    return [
        each for each in sentences if wanted & set(map(bare, table.seat(each.writer).name.split()))
    ]


def _words(stage: AccusingAll, within: OpenSentence | None, name: str) -> list[Word]:
    if within is None and name.isdecimal():
        return []
    sentences = [within] if within else stage.open_to(None)
    return [(each, at) for each in sentences for at in places_named(name, each.sentence.words)]


def _only_one(stage: AccusingAll, seat: SeatId, found: list[Word]) -> Word:
    others = [(each, at) for each, at in found if each.writer != seat]
    if not others:
        raise refusals.OwnSentence
    if len(others) > 1:
        twice = len({each.writer for each, _ in others}) < len(others)
        choices = tuple(
            f"{stage.number_of(each)} {at + 1 if twice else each.sentence.words[at]}"
            for each, at in others
        )
        raise refusals.SharedWord(choices)
    return others[0]

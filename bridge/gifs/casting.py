"""Every way in which a meaning can be acted, most apt first."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, permutations, product, zip_longest
from typing import TypeVar

from bridge.gifs.feelings import Act, Feeling, Move, Star, repertoire
from bridge.gifs.meaning import Meaning, feeling_of
from bridge.media.animations.faces import is_alive, takes_expression

T = TypeVar("T")
Part = tuple[Feeling, Star, Move]

BEST = 4  # of a feeling's acts
GLASSES = "shades"  # a motion whose prop fits only a plain face
TOGETHER = ("dance", "jump", "orbit", "chase", "bonk", "sway", "thrust")


def cast(meaning: Meaning, chance: random.Random) -> Iterator[Part]:
    """It may repeat itself."""
    general = _shuffled(repertoire().general, chance)
    feelings = meaning.feelings or general
    if meaning.hinted and meaning.things and meaning.feelings:
        feelings = [*feelings, *general[:2]]
    plain = _blend([_acted(feeling, chance) for feeling in feelings], meaning)
    sources = []
    if len(meaning.emoji) > 1:
        sources.append(_together(meaning.emoji, feelings, chance))
    if meaning.things:
        sources.append(_blend([_with(meaning.things, each, chance) for each in feelings], meaning))
    elif meaning.emoji:
        sources.append(_in_turn(*(_starring(each, chance) for each in meaning.emoji)))
    first = _in_turn(*sources)
    if meaning.things and not meaning.hinted and not is_alive(meaning.things[0]):
        first = _in_turn(first, first, first, plain)  # the thing may be beside the point
    return chain(first, plain, _in_turn(*(_acted(each, chance) for each in general)))


def _blend(sources: list[Iterator[Part]], meaning: Meaning) -> Iterator[Part]:
    """The first feeling that was said gets a double share."""
    return _in_turn(*sources) if meaning.hinted else _in_turn(*sources, sources[0])


def _acted(feeling: Feeling, chance: random.Random) -> Iterator[Part]:
    """Its own acts, then their stars and the mascots in each other's moves, then new moves."""
    acts = _acts(feeling, chance)
    yield from ((feeling, *act) for act in acts)
    stars = [star for star, _ in acts]
    mascots = [Star(each, feeling.expression) for each in ("😶", *repertoire().mascots)]
    for moves in _moves(feeling, chance):
        pairs = (_shuffled(list(product(some, moves)), chance) for some in (stars, mascots))
        yield from ((feeling, *act) for act in _in_turn(*pairs))


def _acts(feeling: Feeling, chance: random.Random) -> list[Act]:
    return _shuffled(feeling.acts[:BEST], chance) + _shuffled(feeling.acts[BEST:], chance)


def _moves(feeling: Feeling, chance: random.Random) -> tuple[list[Move], list[Move]]:
    """Those of its acts, and those made by exchanging their effects."""
    own = [move for _, move in _acts(feeling, chance) if move.motion != GLASSES]
    mixed = dict.fromkeys(replace(a, effect=b.effect) for a, b in permutations(own, 2))
    return own, _shuffled([move for move in mixed if move not in own], chance)


def _with(things: list[str], feeling: Feeling, chance: random.Random) -> Iterator[Part]:
    """The first thing has the feeling, or a face has it about the thing."""
    subject, *others = things
    faces = [star for star, _ in feeling.acts if feeling_of(star.emoji)]
    faces = _shuffled(faces, chance) or [Star("😶", feeling.expression)]
    own, mixed = _moves(feeling, chance)

    def feels(moves: list[Move]) -> Iterator[Part]:
        for number, move in enumerate(moves):
            if takes_expression(subject):
                star, beside = Star(subject, feeling.expression), others
            else:
                star, beside = Star(subject), [faces[number % len(faces)].emoji, *others]
            props = [each for each in (*move.props, *beside) if each != subject]
            yield feeling, star, replace(move, props=tuple(dict.fromkeys(props))[:2])

    def reacts(moves: list[Move]) -> Iterator[Part]:
        for face, move in _shuffled(list(product(faces, moves)), chance):
            if face.emoji != subject:
                props = dict.fromkeys((*move.props[:1], *things))
                yield feeling, face, replace(move, props=tuple(props)[:2])

    for moves in (own, mixed):
        first, second = feels(moves), reacts(moves)
        yield from _in_turn(*[first] * (4 if is_alive(subject) else 2), second)


def _starring(sequence: str, chance: random.Random) -> Iterator[Part]:
    """The player's own emoji in the moves of its feeling, by turns with that feeling's acts."""
    if feeling := feeling_of(sequence):
        moves = chain(*_moves(feeling, chance))
        own = ((feeling, Star(sequence), move) for move in moves if sequence not in move.props)
        yield from _in_turn(own, own, _acted(feeling, chance))


def _together(sent: list[str], feelings: list[Feeling], chance: random.Random) -> Iterator[Part]:
    lead = next(filter(feeling_of, sent), sent[0])
    feeling = feeling_of(lead) or feelings[0]
    others = tuple(each for each in sent if each != lead)
    own = [move for move in _moves(feeling, chance)[0] if not move.props]
    effects = [move.effect for _, move in feeling.acts]
    joint = [Move(motion, chance.choice(effects)) for motion in _shuffled(TOGETHER, chance)]
    for number, move in enumerate(_in_turn(own, joint)):
        yield feeling, Star(lead), replace(move, props=others)
        if not number and (last := feeling_of(sent[-1])) and feeling_of(sent[0]):
            change = Move("switch", last.acts[0][1].effect, tuple(sent[1:-1]))
            yield last, Star(sent[-1], before=sent[0]), change


def _shuffled(items: Sequence[T], chance: random.Random) -> list[T]:
    return chance.sample(items, len(items))


def _in_turn(*sources: Iterable[T]) -> Iterator[T]:
    """One from each until all are spent. An iterator that is given twice gets two turns."""
    return (item for turn in zip_longest(*sources) for item in turn if item is not None)

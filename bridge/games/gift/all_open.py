"""A slow table's sentences, all open to accusation at once: in messages and on pages."""

from itertools import cycle

from bridge.channel.messages import Button
from bridge.games.gift import prompts
from bridge.games.gift.colours import COLOURS
from bridge.games.gift.phrases import part_name
from bridge.language.controls import Block, Buttons, Choice, Controls, Note, Words
from bridge.language.presenter import Label, Scene
from bridge.language.recipient import Recipient
from bridge.language.reply import Reply
from engine.games.gift import moves
from engine.games.gift import notices as n
from engine.play import Move
from engine.state import Shown


def wanted(prompt: n.AllAccusationsWanted, to: Recipient) -> list[Reply]:
    others = [(number, each) for number, each in prompt.sentences if each.writer != to.seat]
    if not others:
        return [Reply(to.text("gift-being-read"))]
    lines, choices = [], []
    for number, each in others:
        lines.append(to.text("gift-numbered", number=number, sentence=_read_out(each, to)))
        if each.unknown:
            lines.append(to.text("gift-unknown-words", each))
        words = enumerate(each.words)
        choices.append([Button(label=w, words=_accusation(number, each, at)) for at, w in words])
    if any(each.sharing for _, each in others) and to.is_new("cards"):
        lines.append(to.text("gift-about-cards"))
    choices.append([to.button("gift-done-button", "ok")])
    lesson = to.lesson("gift-about-accusing-all", example=str(others[0][0]))
    return [*lesson, Reply("\n".join([*lines, to.text(prompt)]), choices=choices)]


def scene(prompt: n.AllAccusationsWanted, to: Recipient) -> Scene:
    tiles = [
        (Label(colour, str(number)), Shown(text=_read_out(each, to)))
        for (number, each), colour in zip(prompt.sentences, cycle(COLOURS.values()))
    ]
    return Scene(to.text("gift-accusing-all-scene"), None, tiles)


def controls(
    prompt: n.AllAccusationsWanted, own: n.Own, legal: list[Move], to: Recipient
) -> Controls:
    able = moves.LetGo() in legal
    blocks: list[Block] = [Note(to.text("gift-seat-how-to-accuse-all"))] if able else []
    objections, vetoes = [], []
    for number, each in prompt.sentences:
        vetoes.append(Choice(to.text("gift-seat-veto", each), f"veto {number}"))
        if moves.Object(str(number)) in legal:
            objections.append(Choice(to.text("gift-seat-object", each), f"object {number}"))
        if each.writer != to.seat:
            blocks += _sentence(number, each, own, able, to)
    if able:
        undo = [Choice(to.text("gift-seat-take-back"), "undo")] if own.claims else []
        done = Choice(to.text("gift-done-button"), "ok", chosen=own.let_go)
        blocks.append(Buttons([done, *undo], main=not own.let_go))
    if objections:
        blocks.append(Buttons(objections))
    headline = to.text("gift-seat-accusing-all", able=able and not own.let_go)
    return Controls(headline, blocks, vetoes)


def _read_out(each: n.AccusationsWanted, to: Recipient) -> str:
    return to.text(each, keywords=prompts.keyword_count(each))


def _sentence(
    number: int, each: n.AccusationsWanted, own: n.Own, able: bool, to: Recipient
) -> list[Block]:
    words = [
        Choice(
            word,
            _accusation(number, each, at) if able else "",
            colour=COLOURS[card.part],
            note=part_name(card.part, to),
            chosen=(each.writer, at) in own.claims,
        )
        for at, (word, card) in enumerate(zip(each.text.split(), each.row, strict=False))
    ]
    heading = to.text("gift-accusing-scene", each, keywords=prompts.keyword_count(each))
    unknown = [Note(to.text("gift-unknown-words", each))] if each.unknown else []
    return [Note(heading), Words(to.text("seat-sentence-of", each), words), *unknown]


def _accusation(number: int, each: n.AccusationsWanted, place: int) -> str:
    return f"accuse {number} {prompts.word_name(each.words, place)}"

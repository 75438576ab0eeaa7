"""Each stage of a round on a seat's page."""

from bridge.games.gift import all_open, phrases, prompts
from bridge.games.gift.colours import COLOURS
from bridge.language.controls import (
    Block,
    Buttons,
    Choice,
    Controls,
    Field,
    Folded,
    Lead,
    Note,
    Picker,
    Slot,
    Words,
)
from bridge.language.recipient import Recipient
from engine.games.gift import moves
from engine.games.gift import notices as n
from engine.games.gift.cards import LONGEST_ROW, PARTS, SHORTEST_ROW
from engine.games.gift.referee import LONGEST_WORD
from engine.play import Move
from engine.state import Shown


def controls(prompt: n.Prompt, own: n.Own, legal: list[Move], to: Recipient) -> Controls:
    match prompt:
        case n.RowWanted():
            stage = _laying(prompt, legal, to)
        case n.AccusationsWanted():
            stage = _accusing(prompt, own, legal, to)
        case n.AllAccusationsWanted():
            stage = all_open.controls(prompt, own, legal, to)
        case n.RewardWanted():
            stage = _rewarding(prompt, legal, to)
        case _:
            stage = Controls(_writing_headline(prompt, own, to))
    blocks = list(stage.blocks)
    # A sentence that is in stays out of sight while the others are read.
    if prompt.pen and (prompt.pen.owed or not blocks):
        if blocks:
            blocks.append(Note(to.text("seat-still-to-write")))
        blocks += _writing(prompt, own, legal, to)
    cards = [to.text("gift-keys", keys=card.split()) for card in own.hand.cards]
    blocks.append(Folded(to.text("seat-your-keys"), cards))
    return Controls(stage.headline, blocks, stage.fixes)


def _laying(prompt: n.RowWanted, legal: list[Move], to: Recipient) -> Controls:
    if not legal:
        return Controls(to.text("gift-laying-scene", prompt))
    parts = [
        Choice(
            phrases.part_name(part, to),
            part,
            colour=COLOURS[part],
            note=to.text("seat-part-needed") if part in prompt.lacking else "",
        )
        for part in PARTS
    ]
    label = to.text("seat-own-row", least=SHORTEST_ROW, most=LONGEST_ROW)
    blocks = [
        Note(to.text("seat-how-to-lay")),
        Buttons([Choice(to.text("gift-lay-button"), "lay")], main=True),
        Picker(label, "lay", parts, to.text("seat-lay"), SHORTEST_ROW, LONGEST_ROW, repeats=True),
    ]
    if moves.Speed() in legal:
        speed = Choice(to.text("seat-speed", prompt), "speed", chosen=bool(prompt.speed))
        blocks.append(Buttons([speed]))
    return Controls(to.text("seat-you-lay"), blocks)


def _writing_headline(prompt: n.Prompt, own: n.Own, to: Recipient) -> str:
    if prompt.pen is None:
        return to.text("seat-others-write")
    if own.draft:
        return to.text("seat-sentence-in", choosing=prompt.pen.choosing)
    if to.seat not in to.table.awaited:
        return to.text("seat-still-to-write")
    return to.text("seat-write", prompt)


def _writing(prompt: n.Prompt, own: n.Own, legal: list[Move], to: Recipient) -> list[Block]:
    change = Buttons([Choice(to.text("seat-change-sentence"), "undo")])
    may_pass = moves.Pass() in legal and to.seat in to.table.awaited
    passing = [Choice(to.text("gift-pass-button"), "pass")] if may_pass else []
    match own.draft:
        case n.SentenceTaken(text):
            label = to.text("seat-your-sentence", own.draft)
            return [Lead(Shown(text=text), label, own=True), change]
        case n.KeywordsWanted(words, candidates):
            choices = [
                Choice(word, str(at + 1) if at in candidates else "")
                for at, word in enumerate(words)
            ]
            label, button = to.text("seat-pick-keywords"), to.text("seat-send")
            return [Picker(label, "key", choices, button, 1, len(candidates)), change]
    if moves.Redraw() in legal:
        redraw = Choice(to.text("gift-redraw-button"), "redraw")
        return [Note(to.text("seat-no-key-fits")), Buttons([redraw, *passing], main=True)]
    slots = [
        Slot(
            card.letter,
            phrases.part_name(card.part, to),
            COLOURS[card.part],
            [key for key in own.hand.fitting if key[0] == card.letter.lower()],
        )
        for card in prompt.row
    ]
    longest = len(slots) * (LONGEST_WORD + 2)
    field = Field(to.text("seat-how-to-write"), "write", to.text("seat-send"), longest, slots)
    return [field, Buttons(passing)] if passing else [field]


def _accusing(
    prompt: n.AccusationsWanted, own: n.Own, legal: list[Move], to: Recipient
) -> Controls:
    caught = {deed.place: deed.kind == "caught" for deed in prompt.deeds}
    words = []
    for at, (word, card) in enumerate(zip(prompt.text.split(), prompt.row, strict=False)):
        note = phrases.part_name(card.part, to)
        if at in prompt.accused:
            note = to.text("seat-was-accused", right=caught.get(at, False))
        said = f"accuse {prompts.word_name(prompt.words, at)}"
        able = moves.Accuse(str(at + 1)) in legal
        colour = "" if at in prompt.accused else COLOURS[card.part]
        words.append(Choice(word, said if able else "", None, colour, note, at == own.accused))
    blocks: list[Block] = [
        Note(to.text("seat-how-to-accuse", prompt, able=moves.LetGo() in legal)),
        Words(to.text("seat-sentence-of", prompt), words),
    ]
    if prompt.unknown:
        blocks.append(Note(to.text("gift-unknown-words", prompt)))
    if moves.LetGo() in legal:
        others = [Choice(to.text("gift-ok-button"), "ok", chosen=own.let_go)]
        if moves.Object() in legal:
            others.append(Choice(to.text("seat-object"), "object"))
        blocks.append(Buttons(others))
    headline = to.text("seat-accusing", prompt, keywords=prompts.keyword_count(prompt))
    return Controls(headline, blocks, [Choice(to.text("seat-veto-sentence"), "veto")])


def _rewarding(prompt: n.RewardWanted, legal: list[Move], to: Recipient) -> Controls:
    sentence = Lead(Shown(text=prompt.text), to.text("page-lead"), prompt.deeds)
    if moves.Take() not in legal:
        return Controls(to.text("gift-rewarding-scene", prompt), [sentence])
    take = Choice(to.text("gift-take-button", prompt), "take")
    steals = [
        Choice(to.text("seat-steal", prompt, part=part), f"steal {part}", colour=COLOURS[part])
        for part in prompt.stealable
    ]
    return Controls(to.text("seat-your-reward"), [sentence, Buttons([take, *steals], main=True)])

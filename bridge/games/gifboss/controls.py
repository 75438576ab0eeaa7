"""Each stage of a round on a seat's page."""

from bridge.language.controls import (
    Block,
    Buttons,
    Cards,
    Choice,
    Controls,
    Field,
    Folded,
    Lead,
    Note,
    Upload,
)
from bridge.language.recipient import Recipient
from bridge.media.colours import entry_colour
from engine.deck import MAX_CARD
from engine.games.gifboss import moves
from engine.games.gifboss.notices import AnswersWanted, LeadWanted, Own, VerdictWanted
from engine.games.gifboss.options import BossOptions
from engine.play import Move, PictureMove
from engine.state import Shown


def leading(prompt: LeadWanted, own: Own, legal: list[Move], to: Recipient) -> Controls:
    if not legal:
        hand = Folded(to.text("seat-your-hand"), [text for _, text in own.hand])
        return Controls(to.text("gifboss-leading-scene", prompt), [hand] if own.hand else [])
    still = PictureMove(still=True) in legal
    draw = Choice(to.text("gifboss-draw-button", prompt), "draw")
    race = Choice(to.text("seat-speed", prompt), "speed", chosen=bool(prompt.speed))
    speed = [] if to.table.unhurried and not prompt.speed else [race]
    label = to.text("seat-lead-picture", prompt)
    blocks: list[Block] = [Upload(label, main=True), Buttons([draw, *speed])]
    if moves.TypeCard() in legal:
        offered = [Choice(at, f"draw {at}", Shown(text=text)) for at, text in prompt.offered]
        deck = Cards(to.text("seat-offered"), offered) if offered else Buttons([draw], main=True)
        write = Field(to.text("seat-write-a-card"), "card", to.text("seat-play-it"), MAX_CARD)
        blocks = [deck, write, Upload(label, still), Buttons(speed)]
    return Controls(to.text("seat-you-lead", prompt), blocks)


def answering(prompt: AnswersWanted, own: Own, legal: list[Move], to: Recipient) -> Controls:
    blocks: list[Block] = [Lead(prompt.lead, to.text("page-lead"))]
    undo = Buttons([Choice(to.text("seat-undo"), "undo")])
    if to.seat == prompt.boss:
        headline = to.text("seat-answers-awaited", prompt)
        return Controls(headline, [*blocks, undo] if own.may_undo else blocks)
    if own.entry and not own.letter:
        blocks.append(Lead(own.entry, to.text("seat-your-entry"), own=True))
    if PictureMove() in legal:
        label = to.text("seat-choose-a-gif", again=bool(own.entry))
        blocks.append(Upload(label, main=not own.entry))
    if prompt.hand:
        hand = [
            Choice(letter, letter, Shown(text=text), chosen=letter == own.letter)
            for letter, text in prompt.hand
        ]
        blocks.append(Cards(to.text("seat-your-hand"), hand))
    if moves.TypeCard() in legal:
        label = to.text("seat-write-a-blank", prompt)
        blocks.append(Field(label, "blank", to.text("seat-play-it"), MAX_CARD))
    if moves.Swap() in legal:
        rule = BossOptions.of(to.table.options).swap
        blocks.append(Buttons([Choice(to.text("seat-swap", swap=rule), "swap")]))
    if own.may_undo:
        blocks.append(undo)
    elif moves.Pass() in legal:
        blocks.append(Buttons([Choice(to.text("seat-sit-out"), "pass")]))
    if own.entry or own.passed:
        return Controls(to.text("seat-entry-in" if own.entry else "seat-sitting-out"), blocks)
    return Controls(to.text("gifboss-answering-scene", prompt), blocks)


def judging(prompt: VerdictWanted, own: Own, legal: list[Move], to: Recipient) -> Controls:
    entries = [
        Choice(
            str(tile.number),
            f"vote {tile.number}" if moves.Vote(tile.number) in legal else "",
            tile.shown,
            entry_colour(tile.number),
            note=to.text("seat-yours") if tile.number == prompt.yours else "",
            chosen=tile.number == own.vote,
        )
        for tile in prompt.tiles
    ]
    blocks: list[Block] = [Lead(prompt.lead, to.text("page-lead"))]
    if legal and not (own.vote or own.passed) and to.seat not in to.table.awaited:
        blocks.append(Note(to.text("seat-vote-not-needed", entered=bool(prompt.yours))))
    blocks.append(Cards(to.text("seat-entries"), entries))
    vetoes = [Choice(to.text("seat-veto-entry", t), f"veto {t.number}") for t in prompt.tiles]
    return Controls(to.text("seat-judging", prompt, voted=bool(own.vote)), blocks, vetoes)

"""The three prompts of a round."""

from math import ceil

from bridge.channel.messages import Button
from bridge.language import art
from bridge.language.recipient import Recipient
from bridge.language.reply import Reply
from bridge.language.time_left import proviso
from engine.games.gifboss.moves import Swap
from engine.games.gifboss.notices import (
    AnswersWanted,
    Cards,
    CardsOffered,
    LeadWanted,
    Swapped,
    Tile,
    VerdictWanted,
)
from engine.games.gifboss.options import BossOptions

# Where pictures are paid for, a round of eight has three, and the last is the winner's.
BEFORE_THE_RESULT = 2


def hand_lines(cards: Cards) -> str:
    return "\n".join(f"{letter}. {text}" for letter, text in cards)


def quoted(text: str, to: Recipient) -> str:
    """In quotation marks, unless it has some of its own."""
    return text if any(mark in text for mark in '"“”') else to.text("quoted", text=text)


def lead_wanted(prompt: LeadWanted, to: Recipient) -> list[Reply]:
    if to.seat not in (None, prompt.boss):
        return [Reply(to.text("gifboss-lead-awaited", prompt))]
    if prompt.offered:
        return [cards_offered(CardsOffered(prompt.boss, prompt.offered), to)]
    may_race = not (prompt.speed or to.table.unhurried)  # it would shut out whoever is asleep
    hint = may_race and to.table.round == 1 and not to.can.buttons
    choices = [to.button("gifboss-draw-button", "draw", game=prompt.game)]
    if may_race:
        choices.append(to.button("speed-button", "speed"))
    text = to.text(prompt, speed_hint=hint)
    return [Reply(_with_advice(text, to) if prompt.game == "card" else text, choices=[choices])]


def cards_offered(notice: CardsOffered, to: Recipient) -> Reply:
    letters = [letter for letter, _ in notice.cards]
    text = to.text(notice, cards=hand_lines(notice.cards), letters=letters)
    return Reply(text, choices=[[Button(label=each, words=f"draw {each}") for each in letters]])


def swapped(notice: Swapped, to: Recipient) -> Reply:
    text = to.text(notice, cards=hand_lines(notice.cards))
    return Reply(text, choices=[_letters(notice.cards) if notice.wanted else []])


def _letters(hand: Cards) -> list[Button]:
    return [Button(label=letter, words=letter) for letter, _ in hand]


def _with_advice(text: str, to: Recipient) -> str:
    """The first time that somebody is asked for a GIF."""
    advice = [to.text("where-to-find-gifs")] if to.is_new("finding GIFs") else []
    return "\n".join([text, *advice])


def answers_wanted(prompt: AnswersWanted, to: Recipient) -> list[Reply]:
    lead = to.shown(prompt.lead)
    card = {"card": quoted(lead.text, to), "typed": bool(lead.text), "proviso": proviso(to)}
    if to.seat == prompt.boss:
        unseen = art.single(lead, to.can.media) if lead.media and lead.by is None else None
        return [Reply(to.text("gifboss-answers-awaited", prompt, **card), unseen)]
    choices = _letters(prompt.hand)
    if prompt.wants == "card" and to.private_link:
        choices.append(to.button("gifboss-hand-button", link=to.private_link))
    text = to.text(prompt, **card, hand=hand_lines(prompt.hand), in_hand=bool(prompt.hand))
    if prompt.wants == "gif":
        text = _with_advice(text, to)
    text = "\n".join([text, *_other_ways(prompt, to)])
    missing = "" if lead.text else to.text("gifboss-no-picture")
    entrants = len(to.table.seated) + len(to.table.bots) - 1
    words_will_do = lead.text and to.can.paid and entrants > to.can.media.tiles  # two boards
    picture = None if words_will_do else art.single(lead, to.can.media)
    return [Reply(text, picture, [choices], missing)]


def _other_ways(prompt: AnswersWanted, to: Recipient) -> list[str]:
    options, lines = BossOptions.of(to.table.options), []
    if prompt.blanks:
        lines.append(to.text("gifboss-or-a-blank", prompt))
    if to.seat and Swap() in to.table.legal_moves(to.seat) and to.is_new("swap"):
        lines.append(to.text("gifboss-swap-rule", swap=options.swap))
    slow_room = to.table.unhurried and to.seat is None
    if slow_room and prompt.wants == "gif" and to.is_new("replacing an entry"):
        lines.append(to.text("gifboss-how-to-replace"))
    return lines


def call_to_judge(prompt: VerdictWanted, to: Recipient, id: str) -> str:
    if _forced(prompt):
        return to.text("gifboss-vote-cast", names=to.names(to.table.awaited))
    if not _judges(prompt, to):
        return to.text("gifboss-boss-picking", prompt)
    numbers = [tile.number for tile in prompt.tiles]
    unbroken = numbers == list(range(1, len(numbers) + 1)) and len(numbers) > 2
    voters = to.names(to.table.awaited) if to.seat is None and _duel(prompt) else []
    return to.text(id, prompt, numbers=numbers, unbroken=unbroken, voters=voters)


def verdict_wanted(prompt: VerdictWanted, to: Recipient) -> list[Reply]:
    media, tiles, judges = to.can.media, prompt.tiles, _judges(prompt, to)
    numbers = [str(tile.number) for tile in tiles]
    choices = [[Button(label=number, words=number) for number in numbers if judges]]
    ask = to.text("gifboss-ask", prompt, how=call_to_judge(prompt, to, "gifboss-how-to-judge"))
    if _duel(prompt) and not _forced(prompt) and to.is_new("two entries"):
        ask = to.text("gifboss-two-entries", ask=ask)
    if prompt.tie and to.can.paid and not judges:
        return []  # the result will say how the tie was broken
    if prompt.tie:
        text = to.text("gifboss-tie", numbers=numbers, ask=ask)
        return [Reply(text, _finalists(prompt, to), choices)]
    lead = to.shown(prompt.lead)
    if any(tile.text for tile in tiles):
        captions = "\n".join(f"{tile.number}. {tile.text}" for tile in tiles)
        picture = None if to.can.paid else art.single(lead, media)
        return [Reply(to.text("gifboss-captions", captions=captions, ask=ask), picture, choices)]
    boards, card = ceil(len(tiles) / media.tiles), lead.media or ""
    if card and to.can.paid and boards == BEFORE_THE_RESULT:
        boards, card = 1, ""  # the card's photo took one picture, so the entries share the other
    size = ceil(len(tiles) / boards)  # five entries make boards of 3 and 2, not 4 and 1
    pages = [tiles[start : start + size] for start in range(0, len(tiles), size)]
    about = {"card": quoted(lead.text, to), "typed": bool(lead.text), "boards": len(pages)}
    return [
        Reply(
            to.text("gifboss-board", **about, board=board, ask=ask),
            art.board(_clips(page), media, card, to.text("board-card-tab")),
            choices,
            without_art=to.text("gifboss-no-board"),
        )
        for board, page in enumerate(pages, 1)
    ]


def _judges(prompt: VerdictWanted, to: Recipient) -> bool:
    return not _forced(prompt) if prompt.by == "vote" else to.seat in (None, prompt.boss)


def _duel(prompt: VerdictWanted) -> bool:
    return prompt.by == "vote" and len(prompt.tiles) == 2


def _forced(prompt: VerdictWanted) -> bool:
    return _duel(prompt) and any(tile.number == prompt.yours for tile in prompt.tiles)


def _clips(tiles: tuple[Tile, ...]) -> dict[int, str]:
    return {tile.number: tile.media for tile in tiles if tile.media}


def _finalists(prompt: VerdictWanted, to: Recipient) -> art.Art | None:
    """They may stand on any of many boards, which a slow channel may have shuffled."""
    clips, media = _clips(prompt.tiles), to.can.media
    many = prompt.entries > BEFORE_THE_RESULT * media.tiles
    fit = 0 < len(clips) <= media.tiles
    return art.board(clips, media) if to.can.slow and many and fit else None

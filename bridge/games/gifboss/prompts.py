"""The three prompts of a round."""

from bridge import art
from bridge.media.forms import TILES_PER_BOARD
from bridge.messages import Button
from bridge.speech import Art, Reader, Say, in_rows, listed, quoted
from engine.gifboss.notices import AnswersWanted, Cards, LeadWanted, Tile, VerdictWanted
from engine.table import Shown

LEADS = {"gif": "a card", "card": "a GIF", "combo": "a card or a GIF"}


def hand_lines(cards: Cards) -> str:
    return "\n".join(f"{letter}. {text}" for letter, text in cards)


def how_to_lead(prompt: LeadWanted, reader: Reader) -> str:
    if prompt.game == "card":
        return "send a GIF for the others to caption."
    draw, own = reader.word("draw"), reader.word("card your words")
    picture = "a GIF" if prompt.game == "combo" else "a photo"
    if reader.traits.paid:  # it shares a text with the last round's result
        return f"{draw} a card, or send {own} or {picture}."
    of_one = " of one" * (prompt.game == "gif")
    return f"{draw} a card, write one with {own}, or send {picture}{of_one}."


def lead_wanted(prompt: LeadWanted, reader: Reader) -> list[Say]:
    opening, boss = f"Round {reader.table.round}.", reader.name(prompt.boss)
    if reader.seat not in (None, prompt.boss):
        return [Say(f"{opening} {boss} is the Boss and is choosing {LEADS[prompt.game]}.")]
    who = "You are" if prompt.yours else f"{boss} is"
    text = f"{opening} {who} the Boss: {how_to_lead(prompt, reader)}"
    if reader.table.round == 1 and not prompt.speed and not reader.traits.buttons:
        text += f" {reader.word('speed')} first makes it a race."
    buttons = [Button(label="Draw a card", words="draw")] if prompt.game != "card" else []
    if not prompt.speed:
        buttons.append(Button(label="Speed round", words="speed"))
    return [Say(text, buttons=[buttons])]


def answers_wanted(prompt: AnswersWanted, reader: Reader) -> list[Say]:
    lead, boss = prompt.lead, reader.name(prompt.boss)
    opening = f"Round {reader.table.round}"
    if prompt.speed:
        opening += f", speed round, {reader.time_left}"
    kind = "card" if prompt.wants == "gif" else "GIF"
    played = quoted(lead.text) if lead.text else f"{boss}'s {kind}"
    if reader.seat == prompt.boss:
        waiting = "GIFs" if prompt.wants == "gif" else "cards"
        yours = played if lead.text else f"your {kind} is out."
        return [Say(f"{opening}: {yours}\nThe others are choosing their {waiting}.")]
    buttons = []
    if prompt.wants == "gif":
        ask = "Send the GIF that fits it best!"
    elif prompt.hand:
        ask = f"Reply with the letter of your best caption for it:\n{hand_lines(prompt.hand)}"
        buttons = in_rows([Button(label=letter, words=letter) for letter, _ in prompt.hand])
    else:
        ask = "Pick your best caption for it from your hand, in our private chat."
        buttons = [[Button(label="My hand", link=reader.private_link)]] * bool(reader.private_link)
    missing = "" if lead.text else "(The picture could not be sent.)"
    picture = art.single(lead, reader.traits.form)
    return [Say(f"{opening}: {played}\n{ask}", picture, buttons, without_art=missing)]


def how_to_judge(prompt: VerdictWanted, reader: Reader) -> str:
    numbers = [tile.number for tile in prompt.tiles]
    unbroken = numbers == list(range(1, len(numbers) + 1)) and len(numbers) > 2
    choices = f"1 to {len(numbers)}" if unbroken else listed(list(map(str, numbers)), "or")
    reply = "Tap or reply with" if reader.traits.buttons else "Reply with"
    boss = reader.name(prompt.boss)
    if prompt.by == "vote":
        return f"Vote for the best! {reply} its number, {choices}."
    if reader.seat == prompt.boss:
        return f"You pick the winner! {reply} its number, {choices}."
    if reader.seat is None:
        return f"{boss}, pick the winner! {reply} its number, {choices}."
    return f"{boss} is picking the winner."


def verdict_wanted(prompt: VerdictWanted, reader: Reader) -> list[Say]:
    opening = f"Round {reader.table.round}"
    judges = prompt.by == "vote" or reader.seat in (None, prompt.boss)
    numbers = [str(tile.number) for tile in prompt.tiles]
    buttons = in_rows([Button(label=number, words=number) for number in numbers]) * judges
    ask = how_to_judge(prompt, reader) + (f" Yours is {prompt.yours}." if prompt.yours else "")
    if prompt.tie and reader.traits.paid and not judges:
        return []  # the result will say how the tie was broken
    if prompt.tie:
        text = f"{opening}: a tie between {listed(numbers)}. {ask}"
        return [Say(text, _finalists(prompt, reader), buttons)]
    if any(tile.text for tile in prompt.tiles):
        cards = "\n".join(f"{tile.number}. {tile.text}" for tile in prompt.tiles)
        picture = None if reader.traits.paid else art.single(prompt.lead, reader.traits.form)
        return [Say(f"{opening}, the captions:\n{cards}\n{ask}", picture, buttons)]
    size = TILES_PER_BOARD[reader.traits.form]
    count = -(-len(prompt.tiles) // size)
    size = -(-len(prompt.tiles) // count)  # five entries make boards of 3 and 2, not 4 and 1
    pages = [prompt.tiles[start : start + size] for start in range(0, len(prompt.tiles), size)]
    card = quoted(prompt.lead.text) if prompt.lead.text else "the entries"
    return [
        Say(
            f"{opening}{f', board {n} of {len(pages)}' * (len(pages) > 1)}: {card}\n{ask}",
            art.board({tile.number: tile.media for tile in page if tile.media}, reader.traits.form),
            buttons,
            without_art=f"(The board could not be sent. {reader.word('show 1')} shows an entry.)",
        )
        for n, page in enumerate(pages, 1)
    ]


def _finalists(prompt: VerdictWanted, reader: Reader) -> Art | None:
    """On a phone they may stand on different boards, so they are shown again side by side."""
    clips, form = {t.number: t.media for t in prompt.tiles if t.media}, reader.traits.form
    several_boards = prompt.entries > TILES_PER_BOARD[form]
    fit = 0 < len(clips) <= TILES_PER_BOARD[form]
    return art.board(clips, form) if reader.traits.paid and several_boards and fit else None


def shown(tile: Tile) -> Shown:
    return Shown(text=tile.text, media=tile.media)

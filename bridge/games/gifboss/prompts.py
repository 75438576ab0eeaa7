"""The three prompts of a round."""

from bridge.channel.messages import Button
from bridge.language import art
from bridge.language.speech import Art, Recipient, Reply, in_rows, listed, quoted
from bridge.media.formats import TILES_PER_BOARD
from engine.games.gifboss.notices import AnswersWanted, Cards, LeadWanted, Tile, VerdictWanted
from engine.table import Shown

LEADS = {"gif": "a card", "card": "a GIF", "combo": "a card or a GIF"}


def hand_lines(cards: Cards) -> str:
    return "\n".join(f"{letter}. {text}" for letter, text in cards)


def how_to_lead(prompt: LeadWanted, recipient: Recipient) -> str:
    if prompt.game == "card":
        return "send a GIF for the others to caption."
    draw, own = recipient.word("draw"), recipient.word("card your words")
    picture = "a GIF" if prompt.game == "combo" else "a photo"
    if recipient.traits.paid:  # it shares a text with the last round's result
        return f"{draw} a card, or send {own} or {picture}."
    of_one = " of one" * (prompt.game == "gif")
    return f"{draw} a card, write one with {own}, or send {picture}{of_one}."


def lead_wanted(prompt: LeadWanted, recipient: Recipient) -> list[Reply]:
    opening, boss = f"Round {recipient.table.round}.", recipient.name(prompt.boss)
    if recipient.seat not in (None, prompt.boss):
        return [Reply(f"{opening} {boss} is the Boss and is choosing {LEADS[prompt.game]}.")]
    who = "You are" if prompt.yours else f"{boss} is"
    text = f"{opening} {who} the Boss: {how_to_lead(prompt, recipient)}"
    if recipient.table.round == 1 and not prompt.speed and not recipient.traits.buttons:
        text += f" {recipient.word('speed')} first makes it a race."
    buttons = [Button(label="Draw a card", words="draw")] if prompt.game != "card" else []
    if not prompt.speed:
        buttons.append(Button(label="Speed round", words="speed"))
    return [Reply(text, buttons=[buttons])]


def answers_wanted(prompt: AnswersWanted, recipient: Recipient) -> list[Reply]:
    lead, boss = prompt.lead, recipient.name(prompt.boss)
    opening = f"Round {recipient.table.round}"
    if prompt.speed:
        opening += f", speed round, {recipient.time_left}"
    kind = "card" if prompt.wants == "gif" else "GIF"
    played = quoted(lead.text) if lead.text else f"{boss}'s {kind}"
    if recipient.seat == prompt.boss:
        waiting = "GIFs" if prompt.wants == "gif" else "cards"
        yours = played if lead.text else f"your {kind} is out."
        return [Reply(f"{opening}: {yours}\nThe others are choosing their {waiting}.")]
    buttons = []
    if prompt.wants == "gif":
        ask = "Send the GIF that fits it best!"
    elif prompt.hand:
        ask = f"Reply with the letter of your best caption for it:\n{hand_lines(prompt.hand)}"
        buttons = in_rows([Button(label=letter, words=letter) for letter, _ in prompt.hand])
    else:
        ask = "Pick your best caption for it from your hand, in our private chat."
        buttons = [[Button(label="My hand", link=recipient.private_link)]] * bool(
            recipient.private_link
        )
    missing = "" if lead.text else "(The picture could not be sent.)"
    picture = art.single(lead, recipient.traits.form)
    return [Reply(f"{opening}: {played}\n{ask}", picture, buttons, without_art=missing)]


def how_to_judge(prompt: VerdictWanted, recipient: Recipient) -> str:
    numbers = [tile.number for tile in prompt.tiles]
    unbroken = numbers == list(range(1, len(numbers) + 1)) and len(numbers) > 2
    choices = f"1 to {len(numbers)}" if unbroken else listed(list(map(str, numbers)), "or")
    reply = "Tap or reply with" if recipient.traits.buttons else "Reply with"
    boss = recipient.name(prompt.boss)
    if prompt.by == "vote":
        return f"Vote for the best! {reply} its number, {choices}."
    if recipient.seat == prompt.boss:
        return f"You pick the winner! {reply} its number, {choices}."
    if recipient.seat is None:
        return f"{boss}, pick the winner! {reply} its number, {choices}."
    return f"{boss} is picking the winner."


def verdict_wanted(prompt: VerdictWanted, recipient: Recipient) -> list[Reply]:
    opening = f"Round {recipient.table.round}"
    judges = prompt.by == "vote" or recipient.seat in (None, prompt.boss)
    numbers = [str(tile.number) for tile in prompt.tiles]
    buttons = in_rows([Button(label=number, words=number) for number in numbers]) * judges
    ask = how_to_judge(prompt, recipient) + (f" Yours is {prompt.yours}." if prompt.yours else "")
    if prompt.tie and recipient.traits.paid and not judges:
        return []  # the result will say how the tie was broken
    if prompt.tie:
        text = f"{opening}: a tie between {listed(numbers)}. {ask}"
        return [Reply(text, _finalists(prompt, recipient), buttons)]
    if any(tile.text for tile in prompt.tiles):
        cards = "\n".join(f"{tile.number}. {tile.text}" for tile in prompt.tiles)
        picture = None if recipient.traits.paid else art.single(prompt.lead, recipient.traits.form)
        return [Reply(f"{opening}, the captions:\n{cards}\n{ask}", picture, buttons)]
    size = TILES_PER_BOARD[recipient.traits.form]
    count = -(-len(prompt.tiles) // size)
    size = -(-len(prompt.tiles) // count)  # five entries make boards of 3 and 2, not 4 and 1
    pages = [prompt.tiles[start : start + size] for start in range(0, len(prompt.tiles), size)]
    show = recipient.word("show 1")
    card = quoted(prompt.lead.text) if prompt.lead.text else "the entries"
    return [
        Reply(
            f"{opening}{f', board {n} of {len(pages)}' * (len(pages) > 1)}: {card}\n{ask}",
            art.board(
                {tile.number: tile.media for tile in page if tile.media}, recipient.traits.form
            ),
            buttons,
            without_art=f"(The board could not be sent. {show} shows an entry.)",
        )
        for n, page in enumerate(pages, 1)
    ]


def _finalists(prompt: VerdictWanted, recipient: Recipient) -> Art | None:
    """On a phone they may stand on different boards, so they are shown again side by side."""
    clips, form = {t.number: t.media for t in prompt.tiles if t.media}, recipient.traits.form
    several_boards = prompt.entries > TILES_PER_BOARD[form]
    fit = 0 < len(clips) <= TILES_PER_BOARD[form]
    return art.board(clips, form) if recipient.traits.paid and several_boards and fit else None


def shown(tile: Tile) -> Shown:
    return Shown(text=tile.text, media=tile.media)

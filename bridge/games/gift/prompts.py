"""What each stage asks for."""

from itertools import cycle, islice

from bridge.channel.messages import Button
from bridge.games.gift import phrases
from bridge.language.speech import Art, Recipient, Reply, counted, in_rows, listed
from engine.games.gift import notices as n
from engine.games.gift.cards import PARTS, SHORTEST_ROW
from engine.games.gift.sentence import places_named

LONGEST_NAME = 30  # bytes; with its command a button says at most 40


def how_to_lay(recipient: Recipient) -> str:
    word = recipient.word
    return f"{word('lay')} for one letter of each part, or 3 to 5: {word('lay heart brain eyes')}"


def row_wanted(prompt: n.RowWanted, recipient: Recipient) -> list[Reply]:
    opening, god = f"Round {recipient.table.round}.", recipient.name(prompt.god)
    if recipient.seat not in (None, prompt.god):
        return [Reply(f"{opening} {god} is laying the letters.")]
    who = "You are" if recipient.seat else f"{god} is"
    buttons = [[Button(label="One of each", words="lay")]]
    if 0 < len(prompt.lacking) < len(PARTS):
        row = list(islice(cycle(prompt.lacking), max(SHORTEST_ROW, len(prompt.lacking))))
        buttons.append([Button(label=", ".join(row), words=f"lay {' '.join(row)}")])
    if not prompt.speed:
        buttons[0].append(Button(label="Speed round", words="speed"))
    return [
        Reply(f"{opening} {who} the God of Life. Send {how_to_lay(recipient)}", buttons=buttons)
    ]


def sentences_wanted(prompt: n.SentencesWanted, recipient: Recipient) -> list[Reply]:
    title = f"Round {recipient.table.round}"
    first = prompt.occasion == "writing"
    if prompt.occasion == "last_call":
        opening = f"Last call, {recipient.time_left}"
    elif prompt.speed:
        opening = f"{title}, speed round, {recipient.time_left}"
    else:
        opening = title if first else "Rewrite"
    art = phrases.picture(title, prompt.row, prompt.standings, recipient) if first else None
    heading = f"{opening}. {phrases.row_line(prompt.row)}"
    match prompt.yours:
        case n.Hand(fitting=keys):
            # Spelling it out costs a segment, so a phone is spared once it holds a part.
            novice = not dict(prompt.standings.parts).get(recipient.seat or 0)
            explain = first and (novice or not recipient.traits.paid)
            return [with_keys(heading, keys, recipient, explain=explain, art=art)]
        case n.KeywordsWanted():
            return [keywords_wanted(prompt.yours, recipient)]
        case n.SentenceTaken():
            return [Reply(f"{heading}\n{sentence_taken(prompt.yours)}")]
    if recipient.seat is not None:
        return (
            []
            if recipient.traits.paid
            else [Reply(f"Waiting for {recipient.names(prompt.called)}.")]
        )
    who = "Everyone" if first else recipient.names(prompt.called)
    ask = f"{who}: send me your sentence in private, never here."
    link = [Button(label="Write mine", link=recipient.private_link)] * bool(recipient.private_link)
    return [Reply(f"{heading}\n{ask}", art, [[*link, Button(label="Pass", words="pass")]])]


def with_keys(
    heading: str,
    keys: tuple[str, ...],
    recipient: Recipient,
    *,
    explain: bool,
    art: Art | None = None,
) -> Reply:
    lines = [heading, phrases.keys_line(keys, recipient)]
    buttons = [Button(label="Pass", words="pass")]
    if not keys:
        buttons.insert(0, Button(label="Redraw", words="redraw"))
    elif explain:
        lines.append(
            "Send a sentence with one word for each letter, in order. Hide in it a keyword: "
            "a word that starts with one of your keys. If the letters were S B M and your key bar, "
            f"you could send: Sleepy barbers mumble. Not ready? {recipient.word('pass')}"
        )
    else:
        lines.append(f"Send your sentence, or {recipient.word('pass')}")
    return Reply("\n".join(lines), art, [buttons])


def keywords_wanted(question: n.KeywordsWanted, recipient: Recipient) -> Reply:
    """Answered with KEY and numbers, because the word alone might be "stop" or "go"."""
    words, places = question.words, question.candidates
    choices = listed([f"{at + 1} {words[at]}" for at in places], "or")
    one, two = (place + 1 for place in places[:2])
    ask = (
        f"Send {recipient.word(f'key {one}')}, or for several {recipient.word(f'key {one} {two}')}"
    )
    buttons = [Button(label=words[at], words=f"key {_name(words, at)}") for at in places]
    buttons.append(Button(label="Both" if len(places) == 2 else "All", words=_key_all(places)))
    return Reply(f"Which is your keyword: {choices}? {ask}", buttons=in_rows(buttons, 3))


def sentence_taken(taken: n.SentenceTaken) -> str:
    plural = "s" * (len(taken.keywords) > 1)
    return f'"{taken.text}" is in. Keyword{plural}: {", ".join(taken.keywords)}.'


def how_to_accuse(prompt: n.AccusationsWanted, recipient: Recipient) -> str:
    word = recipient.word
    objecting = f", {word('object')} if it's no sentence," * prompt.may_object
    return f"Send {word('accuse')} and a word{objecting} or {word('ok')}"


def keyword_count(prompt: n.AccusationsWanted) -> str:
    count = counted(prompt.keywords, "keyword")
    if prompt.sharing == (prompt.keywords,):
        return f"{count} from one card"
    cards = zip(prompt.sharing, ("one card", "another"), strict=False)
    return count + "".join(f", {number} from {card}" for number, card in cards)


def accusations_wanted(prompt: n.AccusationsWanted, recipient: Recipient) -> list[Reply]:
    lines = [f'{recipient.name(prompt.writer)}: "{prompt.text}" ({keyword_count(prompt)})']
    if prompt.unknown:
        lines.append(f"Not in the dictionary: {', '.join(prompt.unknown)}.")
    if prompt.accused:
        accused = ", ".join(prompt.words[at] for at in prompt.accused)
        left = counted(prompt.keywords - len(prompt.accused), "accusation")
        lines.append(f"Already accused: {accused}. {left} left.")
    if recipient.seat == prompt.writer:
        return (
            []
            if recipient.traits.paid
            else [Reply("\n".join([*lines, "The others are thinking."]))]
        )
    tap = f"Tap a word to accuse it of being a keyword, within {recipient.time_left}."
    lines.append(tap if recipient.traits.buttons else how_to_accuse(prompt, recipient))
    words = [
        Button(label=word, words=f"accuse {_name(prompt.words, at)}")
        for at, word in enumerate(prompt.words)
        if at not in prompt.accused
    ]
    others = [Button(label="Let it go", words="ok")]
    others += [Button(label="Object", words="object")] * prompt.may_object
    return [Reply("\n".join(lines), buttons=[*in_rows(words, 3), others])]


def how_to_choose(prompt: n.RewardWanted, recipient: Recipient) -> str:
    take = f"{recipient.word('take')} for {phrases.a_part(prompt.part)}"
    steals = listed([recipient.word(f"steal {part.lower()}") for part in prompt.stealable], "or")
    return f"Send {take}" + f", or from {recipient.name(prompt.loser)}: {steals}" * bool(steals)


def reward_wanted(prompt: n.RewardWanted, recipient: Recipient) -> list[Reply]:
    winner, loser = recipient.name(prompt.winner), recipient.name(prompt.loser)
    if recipient.seat not in (None, prompt.winner):
        return [] if recipient.traits.paid else [Reply(f"{winner} is choosing a reward.")]
    if not recipient.traits.buttons:
        return [Reply(f"Your reward! {how_to_choose(prompt, recipient)}")]
    take = Button(label=f"Take {prompt.part}", words="take")
    steals = [Button(label=f"Steal {part}", words=f"steal {part}") for part in prompt.stealable]
    text = f"{winner}, take {phrases.a_part(prompt.part)} or steal one part from {loser}."
    return [Reply(text, buttons=[[take], *in_rows(steals, 3)])]


def _name(words: tuple[str, ...], place: int) -> str:
    """The word itself if it will do, so that a stale button can be told what it missed."""
    word = words[place]
    plain = word.isascii() and len(word) <= LONGEST_NAME
    return word if plain and places_named(word, words) == [place] else str(place + 1)


def _key_all(places: tuple[int, ...]) -> str:
    return "key " + " ".join(str(place + 1) for place in places)

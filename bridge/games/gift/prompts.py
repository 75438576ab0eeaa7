"""What each stage asks for."""

from bridge.channel.messages import Button, Phrase
from bridge.games.gift import phrases
from bridge.language.art import Art
from bridge.language.recipient import Recipient
from bridge.language.reply import Reply
from bridge.language.time_left import proviso
from engine.games.gift import notices as n
from engine.games.gift.accusing import TIE_SECONDS
from engine.games.gift.cards import PARTS
from engine.games.gift.legal import row_of
from engine.games.gift.sentence import places_named
from engine.timer import CARRIER_GRACE

LONGEST_NAME = 30  # bytes; with its command a button says at most 40
RACES = {"first": "gift-about-racing", "tie": "gift-about-ties"}


def row_wanted(prompt: n.RowWanted, to: Recipient) -> list[Reply]:
    lesson = to.lesson("gift-about-the-god")
    if to.seat not in (None, prompt.god):
        return [*lesson, Reply(to.text("gift-row-awaited", prompt))]
    choices = [[to.button("gift-lay-button", "lay")]]
    if not (prompt.speed or to.table.options.slow):
        choices[0].append(to.button("speed-button", "speed"))
    if (row := row_of(prompt.lacking)) != PARTS:
        choices.append([to.button("gift-lacking-button", f"lay {' '.join(row)}")])
    return [*lesson, Reply(to.text(prompt), choices=choices)]


def sentences_wanted(prompt: n.SentencesWanted, to: Recipient) -> list[Reply]:
    first = prompt.occasion == "writing"
    art = phrases.picture(to.text("round"), prompt.row, prompt.scores, to) if first else None
    heading = to.text(
        "gift-heading", prompt, row=phrases.row_line(prompt.row, to), proviso=proviso(to)
    )
    match prompt.yours:
        case n.Hand(fitting=keys):
            return [with_keys(heading, keys, to, art=art)]
        case n.KeywordsWanted():
            return [keywords_wanted(prompt.yours, to)]
        case n.SentenceTaken():
            return [Reply(f"{heading}\n{to.text(prompt.yours)}")]
    if to.seat is not None:
        names = to.names(prompt.called)
        return [] if to.can.paid else [Reply(to.text("gift-waiting", names=names))]
    choices = [to.button("gift-pass-button", "pass")]
    if to.private_link:
        choices.insert(0, to.button("gift-write-button", link=to.private_link))
    return [Reply(to.text(prompt, heading=heading), art, [choices])]


def with_keys(heading: str, keys: tuple[str, ...], to: Recipient, art: Art | None = None) -> Reply:
    lines = [heading, to.text("gift-your-keys", keys=keys)]
    choices = [to.button("gift-pass-button", "pass")]
    if keys:
        explain, slow = to.is_new("writing"), to.table.options.slow
        lines.append(to.text("gift-how-to-write", explain=explain, slow=slow))
    else:
        choices.insert(0, to.button("gift-redraw-button", "redraw"))
    return Reply("\n".join(lines), art, [choices])


def keywords_wanted(question: n.KeywordsWanted, to: Recipient) -> Reply:
    """Answered with KEY and numbers, because the word alone might be "stop" or "go"."""
    words, places = question.words, question.candidates
    numbers = [str(place + 1) for place in places]
    choices = [Button(label=words[at], words=f"key {word_name(words, at)}") for at in places]
    choices.append(to.button("gift-all-button", f"key {' '.join(numbers)}", count=len(places)))
    numbered = [f"{at + 1} {words[at]}" for at in places]
    examples = {"one": numbers[0], "two": " ".join(numbers[:2])}
    text = to.text(question, choices=numbered, explain=to.is_new("several keywords"), **examples)
    return Reply(text, choices=[choices])


def keyword_count(prompt: n.AccusationsWanted) -> Phrase:
    first, second, *_ = (*prompt.sharing, 0, 0)
    whole = first == prompt.keywords
    return Phrase("gift-keywords", count=prompt.keywords, whole=whole, first=first, second=second)


def accusations_wanted(prompt: n.AccusationsWanted, to: Recipient) -> list[Reply]:
    race, lesson = _race(prompt, to), to.lesson("gift-about-accusing")
    if race != "none":  # a lesson of its own, since it changes as players come and go
        lesson += to.lesson(RACES[race], tie=TIE_SECONDS, grace=CARRIER_GRACE)
    if to.seat == prompt.writer and to.can.paid:
        first = not prompt.accused and to.is_new("being read")
        return [*lesson, Reply(to.text("gift-being-read"))] if first else lesson
    text = prompt.text or to.text("erased")
    lines = [to.text(prompt, text=text, keywords=keyword_count(prompt))]
    if prompt.sharing and to.is_new("cards"):
        lines.append(to.text("gift-about-cards"))
    if prompt.unknown:
        lines.append(to.text("gift-unknown-words", prompt))
    if prompt.accused:
        accused = [prompt.words[at] for at in prompt.accused]
        lines.append(to.text("gift-accused", words=accused, left=prompt.keywords - len(accused)))
    if to.seat == prompt.writer:
        return [*lesson, Reply("\n".join([*lines, to.text("gift-thinking")]))]
    terms = {"race": race, "tie": TIE_SECONDS, "explain": to.is_new("time")}
    lines.append(to.text("gift-call-to-accuse", prompt, **terms))
    words = [
        Button(label=word, words=f"accuse {word_name(prompt.words, at)}")
        for at, word in enumerate(prompt.words)
        if at not in prompt.accused
    ]
    others = [to.button("gift-ok-button", "ok")]
    if prompt.may_object:
        others.append(to.button("gift-object-button", "object"))
    return [*lesson, Reply("\n".join(lines), choices=[words, others])]


def how_to_choose(prompt: n.RewardWanted, to: Recipient) -> str:
    return to.text("gift-how-to-choose", prompt, stealable=list(map(str.lower, prompt.stealable)))


def reward_wanted(prompt: n.RewardWanted, to: Recipient) -> list[Reply]:
    if to.seat not in (None, prompt.winner):
        return [] if to.can.paid else [Reply(to.text("gift-reward-awaited", prompt))]
    take = to.button("gift-take-button", "take", part=prompt.part)
    steals = [to.button("gift-steal-button", f"steal {p}", part=p) for p in prompt.stealable]
    return [Reply(to.text(prompt, how=how_to_choose(prompt, to)), choices=[[take], steals])]


def _race(prompt: n.AccusationsWanted, to: Recipient) -> str:
    """What another's accusation does to the time that is left."""
    table = to.table
    if len(set(table.present) - {prompt.writer}) < 2:
        return "none"
    if not table.mixed:
        return "first"
    return "tie" if table.timer.remaining(to.now) > TIE_SECONDS else "none"


def word_name(words: tuple[str, ...], place: int) -> str:
    """The word itself if it will do, so that a stale button can be told what it missed."""
    word = words[place]
    plain = word.isascii() and len(word) <= LONGEST_NAME
    return word if plain and places_named(word, words) == [place] else str(place + 1)

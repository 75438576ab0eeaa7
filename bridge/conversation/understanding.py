"""What a message may mean at a table, when it is not put in our exact words."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bridge.announce.presenters import PRESENTERS
from bridge.channel.messages import Phrase
from bridge.conversation import playing, questions, refusals, searching
from bridge.conversation.incoming import Incoming
from bridge.language.interpreting import Meaning, interpret
from bridge.language.offers import Offer
from bridge.language.tokens import words_of
from bridge.language.vocabulary import Phrases
from bridge.work.records import Held, StoredTable
from engine.refusals import Refusal
from engine.seats import SeatId

STOP, LEAVE = Offer("stop", "stop"), Offer("leave", "leave")
LONGEST_SUGGESTION = 20  # fits a button in any script
FREE_TEXT = ("say", "name", "kick", "set", "new", "join", "point", "veto")  # take any words


def meaning(incoming: Incoming, stored: StoredTable) -> Meaning | None:
    message, seat = incoming.message, stored.seated(incoming.message.sender)
    incoming.stored = stored
    if seat is None or message.pressed or message.attachments or incoming.said.word in FREE_TEXT:
        return None
    if playing.claim(incoming, stored) or searching.is_meant(incoming, stored):
        return None
    table = stored.table
    # Whatever follows CARD is a card, even "count me out".
    offers = [] if incoming.said.word == "card" else _table_words(incoming, stored, seat)
    if play := table.running:
        to = incoming.work.recipient(stored, incoming.chat, seat)
        moves = PRESENTERS[table.options.game].offers(incoming.said, play.prompt(table, seat), to)
        offers = [*moves, *searching.offers(incoming, stored), *offers]
    meant = interpret(incoming.lines, offers, incoming.vocabulary, addressed=incoming.addressed)
    if meant and meant.offer in (STOP, LEAVE) and speaks_to_a_player(incoming, stored):
        return Meaning(meant.offer, sure=False)
    return meant


def speaks_to_a_player(incoming: Incoming, stored: StoredTable) -> bool:
    """As in "Ben, leave me alone"."""
    table, own = stored.table, stored.seated(incoming.message.sender)
    names = Phrases(words_of(table.seat(seat).name) for seat in table.seated if seat != own)
    return bool(names.ends(words_of(incoming.text), 0))


def reword(incoming: Incoming, tables: Sequence[StoredTable]) -> None:
    """Put the message in exact words, if at the tables where it is plain it means one thing."""
    meanings = filter(None, [meaning(incoming, stored) for stored in tables])
    meant = {each.offer.words: each.offer for each in meanings if each.offer and each.sure}
    if len(meant) != 1 or STOP.words in meant:
        return
    [offer] = meant.values()
    listed = words_of(incoming.text) in incoming.vocabulary.intents[offer.intent].plain.all
    if listed or not any(_is_another_move(incoming, stored, offer) for stored in tables):
        incoming.reworded = offer.words


def _is_another_move(incoming: Incoming, stored: StoredTable, offer: Offer) -> bool:
    """Exact words that the rules would take keep their meaning."""
    incoming.stored = stored
    try:
        exact = playing.read(incoming, stored)
    except Refusal:
        return False
    with suppress(Refusal):
        if exact in (None, playing.read(replace(incoming, reworded=offer.words), stored)):
            return False
    return playing.would_take(incoming, stored)


def question(incoming: Incoming) -> str:
    """What somebody without a seat asks for: "join", "rules" or nothing."""
    offers = [Offer(words, words) for words in ("join", "rules")]
    found = interpret(incoming.lines, offers, incoming.vocabulary, addressed=incoming.addressed)
    return found.offer.words if found and found.offer and found.sure else ""


def hint(incoming: Incoming, stored: StoredTable, meant: Meaning | None) -> refusals.Puzzled:
    table, seat = stored.table, stored.seated(incoming.message.sender)
    if meant and meant.offer and len(meant.offer.words) <= LONGEST_SUGGESTION:
        return refusals.DidYouMean(meant.offer.words)
    if table.running and seat and incoming.message.room is None:
        presenter = PRESENTERS[table.options.game]
        if words := presenter.suggest(incoming.said, table.running.prompt(table, seat)):
            incoming.person.held = Held(
                until="ok", text=words, remark=incoming.text, at=incoming.at
            )
            return refusals.ShallWeTakeIt(Phrase(f"{presenter.name}-suggestion"))
    to = incoming.recipient(stored)
    expected = searching.expected(incoming, stored) or questions.expected(to)
    remark = incoming.text if seat and incoming.message.room is None else ""
    if remark:
        incoming.person.held = Held(until="say", text="", remark=remark, at=incoming.at)
    return refusals.NoMove(expected, held=bool(remark))


def _table_words(incoming: Incoming, stored: StoredTable, seat: SeatId) -> list[Offer]:
    table, private = stored.table, incoming.message.room is None
    words = ["score", "menu", "status", "rules"]
    if incoming.addressed or incoming.vocabulary["calls"].within(incoming.said.bare.split()):
        words = ["invite", *words, "leave", "web", *(["pause", "skip"] if table.running else [])]
    if table.play and not table.running and ("leave" in words or seat == table.host):
        words.append("resume" if table.current else "again")
    if table.play is None:
        # START is also how a private chat with us is opened.
        opening = incoming.said.bare == "start" and private and not stored.contacts[seat].private
        ready = seat == table.host and not table.missing
        if not opening and (ready or (private and incoming.said.bare != "start")):
            words.append("go")
    return [*(Offer(each, each) for each in words), *([STOP] if private else [])]

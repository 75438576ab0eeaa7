"""What a message may mean at a table, when it is not put in our exact words."""

from collections.abc import Sequence

from bridge.announce.presenters import PRESENTERS
from bridge.channel.messages import Phrase
from bridge.conversation import playing, questions, refusals
from bridge.conversation.incoming import Incoming
from bridge.language.interpreting import Meaning, interpret
from bridge.language.offers import Offer
from bridge.language.recipient import Recipient
from bridge.work.records import Held, StoredTable

STOP = Offer("stop", "stop")
LONGEST_SUGGESTION = 20  # fits a button in any script
FREE_TEXT = ("say", "name", "kick", "set", "new", "join", "point", "veto")  # take any words


def meaning(incoming: Incoming, stored: StoredTable) -> Meaning | None:
    message, seat = incoming.message, stored.seated(incoming.message.sender)
    incoming.stored = stored
    if seat is None or message.pressed or message.attachments or incoming.said.word in FREE_TEXT:
        return None
    if incoming.said.chatty or playing.claim(incoming, stored):
        return None
    table, to = stored.table, incoming.work.recipient(stored, incoming.chat, seat)
    offers = _table_words(incoming, stored, to)
    if play := table.running:
        moves = PRESENTERS[table.options.game].offers(incoming.said, play.prompt(table, seat), to)
        offers = moves + offers
    return interpret(incoming.lines, offers, incoming.vocabulary, addressed=incoming.addressed)


def reword(incoming: Incoming, tables: Sequence[StoredTable]) -> None:
    """Put the message in exact words, if at the tables where it is plain it means one thing."""
    meanings = filter(None, [meaning(incoming, stored) for stored in tables])
    meant = {each.offer.words for each in meanings if each.offer and each.sure}
    if len(meant) == 1 and STOP.words not in meant:
        incoming.reworded = meant.pop()


def question(incoming: Incoming) -> str:
    """What somebody without a seat asks for: "join", "rules" or nothing."""
    offers = [Offer(words, words) for words in ("join", "rules")]
    found = interpret(incoming.lines, offers, incoming.vocabulary, addressed=incoming.addressed)
    return found.offer.words if found and found.offer and found.sure else ""


def hint(incoming: Incoming, stored: StoredTable, meant: Meaning | None) -> refusals.Puzzled:
    table, seat = stored.table, stored.seated(incoming.message.sender)
    expected = questions.expected(incoming.recipient(stored))
    if meant and meant.offer and len(meant.offer.words) <= LONGEST_SUGGESTION:
        return refusals.DidYouMean(meant.offer.words)
    if table.running and seat and incoming.message.room is None:
        presenter = PRESENTERS[table.options.game]
        if words := presenter.suggest(incoming.said, table.running.prompt(table, seat)):
            incoming.person.held = Held(until="ok", text=words, at=incoming.at)
            return refusals.ShallWeTakeIt(Phrase(f"{presenter.name}-suggestion"))
    return refusals.NoMove(expected)


def _table_words(incoming: Incoming, stored: StoredTable, to: Recipient) -> list[Offer]:
    table, private = stored.table, incoming.message.room is None
    words = ["score", "status", "rules"]
    if incoming.addressed or incoming.vocabulary["calls"].within(incoming.said.bare.split()):
        words += ["leave", "invite", "web"]
        if table.current:
            words += ["resume"] if table.paused else ["pause", "skip"]
        elif table.play:
            words.append("again")
    if table.play is None and to.seat:
        # START is also how a private chat with us is opened.
        opening = incoming.said.bare == "start" and private and not stored.contacts[to.seat].private
        ready = to.seat == table.host and not table.missing
        if not opening and (ready or (private and incoming.said.bare != "start")):
            words.append("go")
    return [*(Offer(each, each) for each in words), *([STOP] if private else [])]

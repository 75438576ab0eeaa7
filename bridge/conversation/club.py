"""STATS, LEADERS, REMIND and SAME."""

from bridge.announce import last_options, leaderboard
from bridge.channel.messages import Phrase
from bridge.conversation import playing
from bridge.conversation.hosting import act_as_host
from bridge.conversation.incoming import Incoming
from bridge.conversation.understanding import FREE_TEXT
from bridge.language.input import Input
from bridge.language.interpreting import interpret
from bridge.language.offers import Offer
from bridge.language.reply import Reply
from bridge.language.tokens import words_of
from bridge.work.club_records import Club
from bridge.work.replies import answer
from engine.actions.hosting import SetOptions
from engine.refusals import Refusal

WORDS = ("stats", "leaders", "remind", "remind on", "remind off", "same")
OFFERS = [Offer(words, words.replace(" ", "-")) for words in WORDS]


class NoRemindersOnAPage(Refusal): ...


class NoOtherOptions(Refusal): ...


class SameOnlyBetweenGames(Refusal): ...


def handle(incoming: Incoming) -> bool:
    """Tells whether the message was one of the club's words."""
    words = _meant(incoming)
    if not words or _is_a_move(incoming):
        return False
    match words:
        case "stats":
            _stats(incoming)
        case "leaders":
            _leaders(incoming)
        case "same":
            return _same(incoming)
        case _:
            _remind(incoming, words)
    return True


def _meant(incoming: Incoming) -> str:
    """By the words as written, and with no slips: STATS is one letter from STATUS."""
    said = Input(" ".join(incoming.lines.split()), vocabulary=incoming.vocabulary)
    if incoming.message.attachments:
        return ""
    if said.bare in WORDS:
        return said.bare
    if incoming.is_command:
        return "remind" if said.word == "remind" and " " not in said.argument else ""
    words, intents = words_of(said.text), incoming.vocabulary.intents
    named = [
        offer
        for offer in OFFERS
        if intents[offer.intent].names.within(words) or intents[offer.intent].plain.within(words)
    ]
    if not named or said.word in FREE_TEXT or said.word == "card":
        return ""
    addressed = incoming.addressed and not incoming.said.chatty
    meant = interpret(incoming.lines, named, incoming.vocabulary, addressed=addressed)
    return meant.offer.words if meant and meant.offer and meant.sure else ""


def _is_a_move(incoming: Incoming) -> bool:
    """A card may read "Stats", and "leaders" may be the word that is accused."""
    at = incoming.stored
    tables = incoming.tables if incoming.message.sender else []
    try:
        return any(
            playing.would_take(incoming, stored)
            for stored in tables
            if incoming.message.room in (None, stored.room)
        )
    finally:
        incoming.stored = at


def _club(incoming: Incoming) -> tuple[str, Club | None]:
    """The room's; in private that of their table, or without one where they played last."""
    clubs, room = incoming.work.clubs, incoming.message.room
    if room:
        name = clubs.in_room(room)
    elif tables := incoming.tables:
        name = (incoming.stored or tables[-1]).club
    else:
        player = clubs.players.find(incoming.sender)
        theirs = clubs.players.clubs_of(player) if player else {}
        name = next((each for each in reversed(theirs) if theirs[each].members), "")
    return name, clubs.records.get(Club, name)


def _stats(incoming: Incoming) -> None:
    """A room hears only of the games that were played in it."""
    work, (_, club) = incoming.work, _club(incoming)
    player = work.clubs.players.find(incoming.sender)
    clubs = [club] if club else []
    if player and not incoming.message.room:
        clubs = list(work.clubs.players.clubs_of(player).values())
    to = work.wording(incoming.sender) if incoming.message.pressed else incoming.wording
    reply = leaderboard.record(player.id if player else "", clubs, club, to)
    answer(work, [reply], tone="ack" if incoming.message.pressed else "reply")


def _leaders(incoming: Incoming) -> None:
    work, (name, club) = incoming.work, _club(incoming)
    player = None if incoming.message.room else work.clubs.players.find(incoming.sender)
    link = work.services.public_url and f"{work.services.public_url}/c/{name}"
    answer(work, [leaderboard.leaders(club, player.id if player else "", link, incoming.wording)])


def _remind(incoming: Incoming, words: str) -> None:
    work, to, players = incoming.work, incoming.wording, incoming.work.clubs.players
    if words == "remind off":
        players.stop_reminders(incoming.sender)
        answer(work, Phrase("club-reminders", on=False))
        return
    if words == "remind":
        player = players.find(incoming.sender)
        answer(work, Phrase("club-reminders", on=bool(player and player.remind)))
        return
    if work.services.can(incoming.sender).page:
        raise NoRemindersOnAPage
    player = players.enrol(incoming.sender)
    player.remind, player.unanswered, player.offered = incoming.sender, 0, True
    if incoming.message.room and not incoming.person.private:
        link = incoming.channel.invitation("").link
        choices = [[to.button("private-chat-button", link=link)]] if link else []
        answer(work, [Reply(to.text("club-reminders-need-a-chat"), choices=choices)])
    else:
        answer(work, Phrase("club-reminders", on=True))


def _same(incoming: Incoming) -> bool:
    """Without a slash it is everyday talk, unless the host says it to an offer."""
    work, stored = incoming.work, incoming.stored
    if stored is None:
        return False
    values = {} if stored.table.current else last_options.differences(work, stored)
    hosting = stored.seated(incoming.message.sender) == stored.table.host
    if not (incoming.is_command or (values and hosting and stored.table.play is None)):
        return False
    if stored.table.current:
        raise SameOnlyBetweenGames
    if not values:
        raise NoOtherOptions
    act_as_host(incoming, stored, SetOptions(by=None, values=values))
    return True

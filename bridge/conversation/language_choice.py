"""Which language somebody reads: LANGUAGE, a language's own name, or what their app says."""

from bridge.announce.options import WhichLanguage
from bridge.channel.messages import Phrase
from bridge.conversation import playing, preferences, questions, refusals
from bridge.conversation.incoming import Incoming
from bridge.language import folders
from bridge.language.tokens import fold
from bridge.work.replies import answer

OPENINGS = ("menu", "rules", "new")  # as a first word, an alias of these shows its language


def adopt(incoming: Incoming) -> None:
    """For somebody who has none yet."""
    person = incoming.person
    person.language = person.language or folders.supported(*incoming.message.languages)
    if not (person.language or person.usual_language):
        word = incoming.said.word
        found = {tag for id in OPENINGS for tag in folders.with_alias(word, id)}
        person.language = found.pop() if len(found) == 1 and fold(word) not in OPENINGS else ""
    if not (person.language or incoming.message.room):
        incoming.work.tables_of(incoming.sender)  # whose language they then have
    incoming.work.speak(incoming.person.language)


def remember(incoming: Incoming) -> None:
    """So that a message about no table comes in the language of their last."""
    if not incoming.person.language:
        incoming.person.usual_language = incoming.work.language(incoming.sender, incoming.stored)


def handle(incoming: Incoming) -> bool:
    """Tells whether the message asked for a language, or which there are."""
    said, work = incoming.said, incoming.work
    if incoming.message.attachments:
        return False
    tag = folders.named(said.bare)
    if said.word == "language" or folders.with_alias(said.word, "language"):
        wanted = said.argument.split()
        if len(wanted) in (1, 2):  # "language in Spanish"
            tag = folders.named(wanted[-1]) or folders.supported(said.argument)
        if not tag and (len(wanted) > 1 or (said.chatty and not wanted)):
            return False  # "language is hard"
        if not tag:
            raise WhichLanguage(folders.own_names())
    elif not tag or (_is_asked_a_name(incoming) and fold(said.bare) != _own_name(tag)):
        return False  # Germán is a name
    tables = incoming.tables
    # A word of a sentence may be "English", and "Language barrier" a card.
    if not incoming.is_command and any(playing.would_take(incoming, each) for each in tables):
        return False
    incoming.person.language = tag
    work.speak(tag)
    preferences.carry(incoming, everywhere=True)
    if incoming.message.room:
        text = work.wording(incoming.sender).text("language-set-in-a-room", tag=tag)
        answer(work, Phrase("sentences", sentences=[text]))
        return True
    incoming.stored = stored = tables[-1] if tables else None
    answer(work, Phrase("language-set"), stored, weight="news")
    if stored and not incoming.channel.can.page:
        questions.status(incoming, stored)
    elif _is_asked_a_name(incoming):
        answer(work, refusals.NameNeeded())
    elif not stored:
        answer(work, refusals.Stranger())
    return True


def _is_asked_a_name(incoming: Incoming) -> bool:
    return incoming.person.held is not None and incoming.person.held.until == "name"


def _own_name(tag: str) -> str:
    return fold(folders.languages()[tag].name)

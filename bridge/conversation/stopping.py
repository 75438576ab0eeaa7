"""A request to stop writing, in words that no carrier acts on."""

from bridge.announce import troubles
from bridge.conversation import playing, understanding
from bridge.conversation.incoming import Incoming
from bridge.language.interpreting import interpret
from bridge.language.offers import Offer
from bridge.work.queued import QueuedMessage
from bridge.work.records import StoredTable


def is_requested(incoming: Incoming) -> bool:
    message, stop = incoming.message, understanding.STOP
    if message.room or message.pressed or message.attachments or message.sender is None:
        return False
    never_written_to = incoming.work.services.can(message.sender).page
    if never_written_to or incoming.said.word in ("say", "card"):
        return False
    offers = [stop, Offer(stop.words, "revoke")] if incoming.channel.can.consent else [stop]
    meant = interpret(incoming.lines, offers, incoming.vocabulary, addressed=True)
    if not (meant and meant.sure):
        return False
    return not any(
        playing.claim(incoming, stored)
        or _is_a_move(incoming, stored)
        or understanding.speaks_to_a_player(incoming, stored)
        for stored in incoming.tables
    )


def _is_a_move(incoming: Incoming, stored: StoredTable) -> bool:
    """As a sentence that replaces an earlier one may be. A lone word is always the request."""
    return bool(incoming.said.rest) and playing.would_take(incoming, stored)


def stop(incoming: Incoming) -> None:
    """Where consent is not kept, any later message brings its sender back."""
    work, sender = incoming.work, incoming.sender
    if work.services.store.restrictions.opted_out(sender):
        return
    troubles.unreachable(work, sender, "opted_out")
    work.withhold(sender)
    work.transaction.empty_outbox(sender)
    text = incoming.wording.text("stopped")
    last = QueuedMessage(text=text, queued_at=work.now, weight="news", confirms_opt_out=True)
    work.queue(sender, last)

"""People without a seat: their taps in a group are the audience's votes."""

from bridge.channel.messages import Phrase
from bridge.conversation.incoming import Incoming
from bridge.work.records import StoredTable
from bridge.work.replies import give_receipt
from engine.refusals import Refusal, TableFull, TooLate


class FullButWatch(Refusal):
    most: int
    voting: bool
    link: str


def handle(incoming: Incoming, stored: StoredTable) -> bool:
    """Tells whether the message was such a tap. It is answered by a toast alone."""
    work, message, table = incoming.work, incoming.message, stored.table
    if not (message.pressed and message.sender and incoming.text.isdecimal()):
        return False
    if stored.seated(message.sender) or table.options.audience_may != "vote":
        return False
    choice = int(incoming.text)
    if incoming.serial != table.timer.serial or choice not in table.audience_choices:
        raise TooLate
    work.services.store.audience.record(work.transaction, stored.ballot, message.sender, choice)
    room = not (table.locked or table.full)
    give_receipt(work, Phrase("audience-voted", number=choice, room=room))
    return True


def turned_away(incoming: Incoming, stored: StoredTable, full: TableFull) -> Refusal:
    link, may = incoming.work.services.page_url(stored.page), stored.table.options.audience_may
    return FullButWatch(full.most, may == "vote", link) if link and may else full

"""A game's own moves, and the files that become moves."""

import secrets

from bridge.announce.announcing import act, decide
from bridge.announce.presenters import PRESENTERS
from bridge.channel.links import find_link
from bridge.channel.messages import Attachment, Phrase
from bridge.conversation import gif_links, refusals
from bridge.conversation.incoming import Incoming
from bridge.work.records import Job, StoredTable
from bridge.work.replies import answer, give_receipt
from engine.actions.playing import Arrival, MakeMove, SendPicture
from engine.play import Move
from engine.refusals import AlreadyOver, NotBegun, Refusal, ReplaceByReply
from engine.state import Upload
from engine.store import prompts

CLOCK_SLACK = 5  # between the platform's clock and ours
MAX_FILES_TRIED = 3
LETTER_OR_NUMBER = 2  # characters


def claim(incoming: Incoming, stored: StoredTable) -> Move | None:
    table, seat = stored.table, stored.seated(incoming.message.sender)
    if table.current is None or seat is None or incoming.message.attachments:
        return None
    incoming.stored = stored
    return PRESENTERS[table.options.game].claim(incoming.said, table.current.prompt(table, seat))


def read(incoming: Incoming, stored: StoredTable) -> Move | None:
    table, presenter = stored.table, PRESENTERS[stored.table.options.game]
    if table.current:
        prompt = table.current.prompt(table, stored.seated(incoming.message.sender))
        return presenter.read(incoming.said, prompt)
    if incoming.said.word in presenter.commands or (incoming.message.pressed and incoming.text):
        raise AlreadyOver() if table.play else NotBegun()
    return None


def is_letter_or_number(incoming: Incoming, stored: StoredTable) -> bool:
    """And a move as it stands. Most moves are, and reading them further would double their cost."""
    incoming.stored = stored
    try:
        return len(incoming.text) <= LETTER_OR_NUMBER and read(incoming, stored) is not None
    except Refusal:
        return False


def make(incoming: Incoming, stored: StoredTable, move: Move) -> None:
    seat = incoming.seat(stored)
    try:
        act(incoming.work, stored, MakeMove(seat, move, arrival(incoming, stored, bare=move.bare)))
    except Refusal as refusal:
        typed_bare = move.bare and not incoming.message.pressed
        if refusal.secret and typed_bare and stored.contacts[seat].private:
            give_receipt(incoming.work)  # any other reaction would tell the room why it failed
        raise
    incoming.work.transaction.count("moves")


def would_take(incoming: Incoming, stored: StoredTable) -> bool:
    """Whether the message would be a valid move at this table. Changes nothing."""
    table, seat = stored.table, incoming.seat(stored)
    incoming.stored = stored
    try:
        if table.running and offered_files(incoming):
            table.running.expect_picture(table, seat)
            return True
        move = claim(incoming, stored) or read(incoming, stored)
        if move:
            decide(incoming.work, stored, MakeMove(seat, move, Arrival(incoming.at)))
        return move is not None
    except Refusal:
        return False


def offered_files(incoming: Incoming) -> tuple[Attachment, ...]:
    """What came attached, or else a link in a message that is no command."""
    link = None if incoming.message.command else find_link(incoming.text)
    return incoming.message.attachments or ((Attachment(source=link),) if link else ())


def send_picture(incoming: Incoming, stored: StoredTable) -> None:
    seat, files = incoming.seat(stored), offered_files(incoming)
    linked = not incoming.message.attachments
    kinds = ("picture", "document") if incoming.addressed else ("picture",)
    usable = tuple(file for file in files if file.kind in kinds)[:MAX_FILES_TRIED]
    if play := stored.table.current:
        play.expect_picture(stored.table, seat)
    if not usable:
        raise refusals.UnusableFile
    if linked:
        gif_links.check(incoming, stored, files[0].source)
    try:
        enter(incoming, stored, Job(files=usable, linked=linked))
    except ReplaceByReply:
        # At a slow table the prompt has long scrolled away, so we give them a message to reply to.
        if not (stored.table.unhurried and (stored.first_hint(seat) or incoming.message.replying)):
            raise
        hint = Phrase("not-replaced", name=stored.table.seat(seat).name)
        answer(incoming.work, hint, stored, perishable=True)


def enter(incoming: Incoming, stored: StoredTable, job: Job) -> None:
    """The picture is in time as of now, and the job will tell the table what became of it."""
    work, seat = incoming.work, incoming.seat(stored)
    upload = Upload(
        media=secrets.token_hex(16),
        seat=seat,
        at=incoming.at,
        openly=incoming.message.room is not None,
        sees_room=stored.in_room(seat),
    )
    act(work, stored, SendPicture(upload, arrival(incoming, stored, bare=True)))
    job.origin, job.code = work.origin, stored.table.code
    work.start_job(upload.media, job)
    work.transaction.count("moves")


def arrival(incoming: Incoming, stored: StoredTable, *, bare: bool) -> Arrival:
    table, written_at = stored.table, incoming.message.written_at
    early = written_at is not None and written_at < table.timer.opened_at - CLOCK_SLACK
    if bare and incoming.channel.can.slow:
        progress = prompts.read(incoming.work.services.store.redis, table.code)
        seat = table.seat(incoming.seat(stored))
        # Somebody who is away has been sent no prompt at all.
        early = early or not seat.present or not progress.begun_by(str(seat.id), incoming.at)
    return Arrival(incoming.at, incoming.serial, before_prompt=early)

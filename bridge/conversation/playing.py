"""A game's own moves, and the files that become moves."""

import secrets

from bridge.announcing import act, decide
from bridge.conversation.turn import Turn
from bridge.games.catalog import WORDS
from bridge.links import find_link
from bridge.messages import Attachment
from bridge.records import Job, Sitting
from engine.actions.playing import Arrival, MakeMove, SendPicture
from engine.play import Move
from engine.refusals import NotNow, Refusal
from engine.store import prompts
from engine.table import Upload

CLOCK_SLACK = 5  # between the platform's clock and ours
MAX_FILES_TRIED = 3
SEND_INSTEAD = "Send a GIF, a short video, a sticker or a photo."


def claim(turn: Turn, sitting: Sitting) -> Move | None:
    table, seat = sitting.table, sitting.seated(turn.message.sender)
    if table.current is None or seat is None or turn.message.attachments:
        return None
    turn.sitting = sitting
    return WORDS[table.options.game].claim(turn.heard, table.current.prompt(table, seat))


def read(turn: Turn, sitting: Sitting) -> Move | None:
    table, words = sitting.table, WORDS[sitting.table.options.game]
    if table.current:
        prompt = table.current.prompt(table, sitting.seated(turn.message.sender))
        return words.read(turn.heard, prompt)
    if turn.heard.word in words.commands or (turn.message.pressed and turn.text):
        raise NotNow("The game is over." if table.play else "The game has not begun yet.")
    return None


def make(turn: Turn, sitting: Sitting, move: Move) -> None:
    seat = turn.seat(sitting)
    try:
        act(turn.errand, sitting, MakeMove(seat, move, _arrival(turn, sitting, bare=move.bare)))
    except Refusal as refusal:
        if (
            refusal.secret
            and move.bare
            and sitting.contacts[seat].private
            and not turn.message.pressed
        ):
            turn.errand.give_receipt("")  # any other reaction would tell the room why it failed
        raise
    turn.errand.transaction.count("moves")


def would_take(turn: Turn, sitting: Sitting) -> bool:
    """Whether the message would be a valid move at this table. Changes nothing."""
    table, seat = sitting.table, turn.seat(sitting)
    turn.sitting = sitting
    try:
        if table.running and offered_files(turn):
            table.running.expect_picture(table, seat)
            return True
        move = claim(turn, sitting) or read(turn, sitting)
        return bool(move and decide(turn.errand, sitting, MakeMove(seat, move, Arrival(turn.at))))
    except Refusal:
        return False


def offered_files(turn: Turn) -> tuple[Attachment, ...]:
    """What came attached, or else a link in a message that is no command."""
    link = None if turn.message.command else find_link(turn.text)
    return turn.message.attachments or ((Attachment(source=link),) if link else ())


def send_picture(turn: Turn, sitting: Sitting) -> None:
    errand, seat, files = turn.errand, turn.seat(sitting), offered_files(turn)
    linked = not turn.message.attachments
    upload = Upload(
        media=secrets.token_hex(16),
        seat=seat,
        at=turn.at,
        openly=turn.message.room is not None,
        sees_room=sitting.in_room(seat),
    )
    kinds = ("picture", "document") if turn.addressed else ("picture",)
    usable = tuple(file for file in files if file.kind in kinds)[:MAX_FILES_TRIED]
    if table_play := sitting.table.current:
        table_play.expect_picture(sitting.table, seat)
    if not usable:
        raise NotNow(f"I can't use that kind of file. {SEND_INSTEAD}")
    if linked and not errand.services.gif_hosts.allow(files[0].source):
        problem = Refusal if turn.addressed else NotNow
        raise problem("I don't fetch links from that site. Save the GIF and send it as a picture.")
    act(errand, sitting, SendPicture(upload, _arrival(turn, sitting, bare=True)))
    job = Job(origin=errand.origin, files=usable, linked=linked, code=sitting.table.code)
    errand.start_job(upload.media, job)
    errand.transaction.count("moves")


def _arrival(turn: Turn, sitting: Sitting, *, bare: bool) -> Arrival:
    table, written_at = sitting.table, turn.message.written_at
    early = written_at is not None and written_at < table.timer.opened_at - CLOCK_SLACK
    if bare and turn.channel.traits.slow:
        progress = prompts.read(turn.errand.services.store.redis, table.code)
        seat = table.seat(turn.seat(sitting))
        # Somebody who is away has been sent no prompt at all.
        early = early or not seat.present or not progress.begun_by(str(seat.id), turn.at)
    return Arrival(turn.at, turn.serial, before_prompt=early)

"""Moves, and files on their way to becoming moves."""

from dataclasses import dataclass

from engine.actions.base import Action, hear, require_host
from engine.play import Move, ReadyPicture
from engine.refusals import NotNow, Refusal, TooLate
from engine.seats import SeatId
from engine.step import Step
from engine.table import Upload
from engine.timer import CARRIER_GRACE, OVERDUE

MAX_UPLOADS_PER_SEAT = 3


@dataclass(frozen=True)
class Arrival:
    """When a move reached us, and the stage that it was meant for if that is known."""

    at: float
    serial: int | None = None
    before_prompt: bool = False  # written before its sender could have seen this stage


def _require_in_time(step: Step, seat: SeatId, arrival: Arrival) -> None:
    table, timer = step.table, step.table.timer
    if table.paused:
        raise (Refusal if seat in table.awaited else NotNow)("The table is paused.")
    if arrival.before_prompt or arrival.at < timer.opened_at:
        raise TooLate
    if arrival.serial not in (None, timer.serial):
        raise TooLate
    if timer.deadline is None:
        return
    slow = table.seat(seat).slow
    deadline = timer.deadline + CARRIER_GRACE * timer.speed * (slow - timer.graced)
    were_down = step.now - timer.deadline > OVERDUE and not timer.extended
    if arrival.at > deadline and not (were_down and timer.closing_by is None):
        raise TooLate


@dataclass(frozen=True)
class MakeMove(Action):
    seat: SeatId
    move: Move
    arrival: Arrival

    def perform(self, step: Step) -> None:
        hear(step, self.seat)
        play = step.play
        if self.move.host_only:
            require_host(step, self.seat)
        if self.move.bound:
            _require_in_time(step, self.seat, self.arrival)
        play.move(step, self.seat, self.move)


@dataclass(frozen=True)
class SendPicture(Action):
    upload: Upload
    arrival: Arrival

    def perform(self, step: Step) -> None:
        table, seat = step.table, self.upload.seat
        hear(step, seat)
        if self.arrival.serial not in (None, table.timer.serial):
            raise TooLate
        step.play.expect_picture(table, seat)
        earlier = [upload for upload in table.uploads if upload.seat == seat]
        unprompted = self.upload.openly and self.arrival.serial is None
        # Whoever leads the round may have posted banter first, which will be refused.
        second = earlier and seat != step.play.in_charge
        if unprompted and (second or seat not in table.awaited):
            raise NotNow("To change your entry, send the new one as a reply to the prompt.")
        _require_in_time(step, seat, self.arrival)
        if len(earlier) >= MAX_UPLOADS_PER_SEAT:
            table.uploads.remove(earlier[0])
        table.uploads.append(self.upload)


@dataclass(frozen=True)
class PictureReady(Action):
    media: str
    moving: bool
    same_as: frozenset[str] = frozenset()

    def perform(self, step: Step) -> None:
        uploads = step.table.uploads
        for place, upload in enumerate(uploads):
            if upload.media == self.media:
                # The latest counts, so whatever the seat sent before it is of no more use.
                others = [older for older in uploads[:place] if older.seat != upload.seat]
                step.table.uploads = others + uploads[place + 1 :]
                step.play.picture(step, ReadyPicture(upload, self.moving, self.same_as))
                return


@dataclass(frozen=True)
class PictureFailed(Action):
    media: str

    def perform(self, step: Step) -> None:
        table = step.table
        table.uploads = [upload for upload in table.uploads if upload.media != self.media]

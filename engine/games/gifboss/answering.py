"""The others answer with a GIF or a card."""

from engine.games.gifboss import dealing, leading, refusals
from engine.games.gifboss.notices import (
    CardTaken,
    EntryWithdrawn,
    GifTaken,
    LeadWithdrawn,
    SittingOut,
)
from engine.games.gifboss.options import BossOptions
from engine.games.gifboss.state import Answering, Entry, Judging, State
from engine.play import ReadyPicture
from engine.refusals import TooLate
from engine.seats import SeatId
from engine.state import TableState
from engine.step import Step

TAKEN_AFTER = 15  # seconds in the open, after which copying a GIF is no accident


def require_entrant(game: State, seat: SeatId, offered: str) -> Answering:
    stage = game.stage
    if isinstance(stage, Judging) and stage.lead.wants == offered:
        raise refusals.EntriesClosed
    if not isinstance(stage, Answering) or stage.lead.wants != offered:
        raise refusals.NotWanted(offered)
    if seat == game.boss:
        raise refusals.BossSitsOut
    return stage


def play_card(game: State, step: Step, seat: SeatId, letter: str) -> None:
    stage = require_entrant(game, seat, "card")
    hand = game.hands[seat]
    if letter not in hand:
        raise refusals.NoSuchCard(letter, tuple(sorted(hand)))
    stage.entries[seat] = Entry(seat=seat, card=hand[letter])
    step.tell(CardTaken(hand[letter].text), seat)


def write_in(game: State, step: Step, seat: SeatId, text: str) -> None:
    stage = require_entrant(game, seat, "card")
    if not dealing.blanks_left(game, step.table, seat):
        raise refusals.NoBlanksLeft
    leading.check_card(text)
    stage.entries[seat] = Entry(seat=seat, written=text)
    step.tell(CardTaken(text, blank=True), seat)


def picture(game: State, step: Step, stage: Answering, ready: ReadyPicture) -> None:
    upload = ready.upload
    if upload.seat in game.bots:
        stage.entries[upload.seat] = Entry(seat=upload.seat, media=upload.media)
        return
    same = [entry for entry in stage.entries.values() if entry.media in ready.same_as]
    public = {entry.seat: entry.public_since for entry in same if entry.public_since is not None}
    # Sending one's own GIF again does not make it any less public.
    since = public.pop(upload.seat, upload.at if upload.openly else None)
    taken = any(upload.at - at >= TAKEN_AFTER for at in public.values())
    if taken and upload.sees_room and BossOptions.of(step.table.options).samegif:
        raise refusals.GifAlreadyPlayed
    step.tell(GifTaken(replaced=upload.seat in stage.entries), upload.seat)
    stage.entries[upload.seat] = Entry(
        seat=upload.seat, media=upload.media, same_as=set(ready.same_as), public_since=since
    )


def sit_out(game: State, step: Step, stage: Answering, seat: SeatId) -> None:
    """Until the stage closes, they may still play after all."""
    require_entrant(game, seat, stage.lead.wants)
    stage.passed.add(seat)
    stage.entries.pop(seat, None)
    step.table.drop_uploads(seat)
    step.tell(SittingOut(judging=False), seat)


def is_answered(game: State, table: TableState, stage: Answering) -> bool:
    """By a person."""
    return bool({*stage.entries, *(upload.seat for upload in table.uploads)} - set(game.bots))


def undo(game: State, step: Step, seat: SeatId) -> None:
    stage = game.stage
    if isinstance(stage, Judging):
        raise TooLate
    moved = {upload.seat for upload in step.table.uploads}
    if isinstance(stage, Answering):
        if seat == game.boss:
            _withdraw_lead(game, step, stage)
            return
        moved.update(stage.entries, stage.passed)
        stage.entries.pop(seat, None)
        stage.passed.discard(seat)
    if seat not in moved:
        raise refusals.NothingToUndo
    step.table.drop_uploads(seat)
    step.tell(EntryWithdrawn(), seat)


def _withdraw_lead(game: State, step: Step, stage: Answering) -> None:
    if is_answered(game, step.table, stage):
        raise refusals.AlreadyAnswered
    if stage.lead.drawn is not None:
        game.pile.discards.append(stage.lead.drawn)
    step.tell(LeadWithdrawn(game.boss))
    leading.begin(game, step)


def close(game: State, step: Step, stage: Answering) -> None:
    entries, options = list(stage.entries.values()), BossOptions.of(step.table.options)
    if all(entry.seat in game.bots for entry in entries):
        entries = []  # bots do not play among themselves
    for entry in entries:
        if letter := game.letter_played(entry.seat):
            del game.hands[entry.seat][letter]
        elif entry.written:
            game.blanks_used[entry.seat] = game.blanks_used.get(entry.seat, 0) + 1
    for bot in game.bots if entries and stage.lead.wants == "card" else []:
        if card := game.pile.draw(step):
            entries.append(Entry(seat=bot, card=card))
    copies = _copies(entries) if options.samegif else []
    board = [entry for entry in entries if not any(entry.seat in group for group in copies)]
    step.random.shuffle(board)
    late, by = game.awaited(step.table), options.judged_by
    game.stage = Judging(lead=stage.lead, board=board, copies=copies, forfeited=late, by=by)
    step.open_stage()


def _copies(entries: list[Entry]) -> list[list[SeatId]]:
    groups: list[list[Entry]] = []
    for entry in entries:
        joined = [group for group in groups if any(_same(entry, other) for other in group)]
        groups = [group for group in groups if group not in joined]
        groups.append([entry, *(other for group in joined for other in group)])
    return [sorted(entry.seat for entry in group) for group in groups if len(group) > 1]


def _same(one: Entry, other: Entry) -> bool:
    return one.media in other.same_as or other.media in one.same_as

"""After any action: can the game go on? Moving, leaving and timing out all end up here."""

from engine.notices import NewHost, Paused, Resumed
from engine.step import Step
from engine.timer import HURRY, MEDIA_PATIENCE


def advance(step: Step) -> None:
    table = step.table
    _find_host(step)
    if table.current and table.paused == "few" and not table.missing:
        resume(step)
    while table.running:
        # A round under way is played out by whoever is left; the next one waits for more.
        if table.missing and table.timer.serial == table.first_stage:
            table.paused = "few"
            table.timer.stop(step.now)
            step.tell(Paused(table.missing))
        elif table.timer.closing_by is None and table.awaited:
            _hurry_the_rest(step)
            break
        elif not close_stage(step):
            break
    _find_host(step)


def close_stage(step: Step) -> bool:
    """Close, unless a file that came in time is still on its way."""
    timer = step.table.timer
    if step.table.uploads:
        timer.closing_by = timer.closing_by or step.now + MEDIA_PATIENCE
        if step.now < timer.closing_by:
            return False
    step.play.close(step)
    return True


def resume(step: Step) -> None:
    step.only_awaited = step.table.paused == "host"
    step.table.paused = None
    step.table.timer.queued_at = step.now
    step.prompting = True
    step.tell(Resumed())


def _hurry_the_rest(step: Step) -> None:
    timer, awaited = step.table.timer, len(step.table.awaited)
    timer.crowd = max(timer.crowd, awaited)
    most_have_moved = awaited * 2 < timer.crowd
    if most_have_moved and step.table.options.wait is None and not (timer.speed or timer.hurried):
        timer.hurried = True
        timer.shorten(step.now, HURRY)


def _find_host(step: Step) -> None:
    table = step.table
    if table.present and not table.seat(table.host).present and not table.closed:
        table.host = table.after(table.host)
        step.tell(NewHost(table.host))

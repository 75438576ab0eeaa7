"""Which of the table's own notices a recipient gets. A game's notices go to its presenter."""

from dataclasses import replace

from bridge.announce import length
from bridge.announce.options import shown
from bridge.announce.presenters import PRESENTERS, about
from bridge.language.recipient import Recipient, Wording
from bridge.language.reply import Reply
from bridge.language.time_left import proviso
from engine import notices as n
from engine.notices import Notice
from engine.table import Table

ON_THE_PAGE = (n.Began, n.Paused, n.Resumed, n.Nudge, n.LastCall, n.Standings, n.GameOver)


def present(notice: Notice, to: Recipient, recap: str = "") -> list[Reply]:
    table, presenter = to.table, PRESENTERS[to.table.options.game]
    if to.can.page and _is_on_the_page(notice, to):
        return []
    if type(notice).__module__ != n.__name__ or isinstance(notice, n.Standings):
        return presenter.present(notice, to)
    match notice:
        case n.SeatNotice() if _goes_without_saying(notice, to):
            return []
        case n.Joined() if table.play is None and not table.missing:
            text = to.text("enough-joined", notice, seated=len(table.seated))
        case n.Left():
            text = to.text(notice, closed=table.closed)
        case n.Began():
            text = to.text(notice, players=to.names(table.present), **goal(table, to))
        case n.OptionSet("length"):
            text = to.text("length-set", title=goal(table, to)["title"], length=length.estimate(to))
        case n.OptionSet(option):
            text = to.text(notice, value=shown(table.options, option, to))
        case n.Paused(missing=0):
            return [Reply(to.text(notice), choices=[[to.button("resume-button", "resume")]])]
        case n.Nudge() | n.LastCall():
            return _reminder(notice, to)
        case n.TextsAwaited() if to.can.paid:
            return []  # their prompt said so
        case n.ChoicesAwaited() if to.can.paid and to.seat != table.host:
            return []
        case n.LongGame() if to.seat not in (None, table.host):
            return []
        case n.GameOver():
            return [_game_over(notice, to, recap)]
        case _:
            text = to.text(notice)
    return [Reply(text)]


def goal(table: Table, to: Wording) -> dict[str, str]:
    return {topic: about(topic, table, to) for topic in ("title", "pitch")}


def waiting(to: Recipient) -> str:
    """Who is awaited, and for how long."""
    table = to.table
    slow = tuple(seat for seat in table.awaited if table.seat(seat).slow)
    if table.timer.graced and slow:
        return to.text(n.TextsAwaited(round(table.timer.remaining(to.now)), slow))
    if table.timer.closing_by and (choosing := table.timer.choosing.keys() & table.awaited):
        left = max(0, table.timer.closing_by - to.now)
        return to.text(n.ChoicesAwaited(round(left), tuple(sorted(choosing))))
    return to.text("waiting", names=to.names(table.awaited), proviso=proviso(to))


def scores(to: Recipient) -> list[Reply]:
    """After a game, as it ended and with its winners."""
    table = to.table
    replies = PRESENTERS[table.options.game].present(n.Standings(table.scores), to)
    if table.winners is not None:
        replies.append(Reply(to.text(n.GameOver(tuple(table.winners)))))
    return replies


def _is_on_the_page(notice: Notice, to: Recipient) -> bool:
    """A seat's page shows it, so it is no news."""
    if isinstance(notice, n.Joined):
        return to.table.play is None
    return type(notice) in (*ON_THE_PAGE, *PRESENTERS[to.table.options.game].on_the_page)


def _goes_without_saying(notice: n.SeatNotice, to: Recipient) -> bool:
    """Before a game, a lobby that is kept up to date shows it; else only the host needs to know."""
    table, own = to.table, notice.seat == to.seat
    quiet = table.play is None and (to.can.edits or to.seat not in (None, table.host))
    match notice:
        case n.Joined():
            return own or quiet
        case n.Left(kicked=False):
            return quiet and not (own or table.closed)
        case n.Renamed():
            return quiet and not own
    return False


def _reminder(notice: n.Nudge | n.LastCall, to: Recipient) -> list[Reply]:
    table, last_call = to.table, isinstance(notice, n.LastCall)
    if to.seat in notice.awaited and table.current:
        if table.unhurried:  # it may go after quiet hours
            notice = replace(notice, seconds=round(table.timer.remaining(to.now)))
        prompt = table.current.prompt(table, to.seat)
        expected = PRESENTERS[table.options.game].expected(prompt, to)
        return [Reply(to.text(notice, expected=expected, proviso=proviso(to)))]
    if to.seat is None or (last_call and to.seat == table.host):
        return [Reply(to.text(notice, awaited_you=False, proviso=proviso(to)))]
    return []


def _game_over(notice: n.GameOver, to: Recipient, recap: str) -> Reply:
    lines = [to.text(notice), *PRESENTERS[to.table.options.game].awards(to)]
    if recap:
        lines.append(to.text("recap-link", link=recap))
    if to.seat in (None, to.table.host):
        lines.append(to.text("rematch-hint", game=to.table.options.game))
    return Reply("\n".join(lines), choices=[[to.button("again-button", "again")]])

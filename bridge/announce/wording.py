"""The wording of the table's own notices. A game's notices go to that game's words."""

from bridge.announce.options import shown
from bridge.announce.presenters import PRESENTERS
from bridge.channel.messages import Button
from bridge.language.speech import Recipient, Reply, counted, duration
from engine import notices as n
from engine.notices import Notice


def say(notice: Notice, recipient: Recipient, page: str) -> list[Reply]:
    if type(notice).__module__ != n.__name__:
        return PRESENTERS[recipient.table.options.game].say(notice, recipient)
    match notice:
        case n.GameOver(winners):
            return [_game_over(winners, recipient, page)]
        case n.Paused(missing=0):
            text = f"Paused. The host sends {recipient.word('resume')} to go on."
            return [Reply(text, buttons=[[Button(label="Resume", words="resume")]])]
    text = (
        _about_seat(notice, recipient)
        if isinstance(notice, n.SeatNotice)
        else _line(notice, recipient)
    )
    return [Reply(text)] if text else []


def _about_seat(notice: n.SeatNotice, recipient: Recipient) -> str:
    table, name, own = recipient.table, recipient.name(notice.seat), notice.seat == recipient.seat
    # Before a game, the lobby message shows who is there; by text only the host needs to know.
    in_lobby = table.play is None
    quiet = in_lobby and (recipient.traits.buttons or recipient.seat != table.host)
    match notice:
        case n.Joined() if own or quiet:
            return ""
        case n.Joined() if in_lobby and not table.missing:
            return (
                f"{name} joined: {len(table.seated)} seated. Send {recipient.word('go')} to begin."
            )
        case n.Joined(again=again):
            return f"{name} is back at the table." if again else f"{name} joined."
        case n.Left(kicked=True):
            return f"The host removed {'you' if own else name} from table {table.code}."
        case n.Left() if own:
            way_back = f" {recipient.word('join ' + table.code)} gets your seat and score back."
            return f"You left table {table.code}." + way_back * (not table.closed)
        case n.Left():
            return "" if quiet and not table.closed else f"{name} left."
        case n.Renamed(was=was):
            return f"You are now {name}." if own else f"{was} is now {name}." * (not quiet)
        case n.WentAway() if own:
            return "You seem to be away, so we will stop writing. Send anything to play on."
        case n.WentAway():
            return f"{name} seems to be away. Any message brings them back."
        case n.CameBack():
            return "Welcome back!" if own else f"{name} is back."
        case n.NewHost():
            return "You are the host now." if own else f"{name} is the host now."
    raise TypeError(notice)


def _line(notice: Notice, recipient: Recipient) -> str:
    table = recipient.table
    words = PRESENTERS[table.options.game]
    match notice:
        case n.Began():
            players = recipient.names(table.present)
            return f"{words.title(table.options)}, with {players}. {words.pitch(table.options)}"
        case n.OptionSet(option):
            return f"The host set {option} to {shown(table.options, option)}."
        case n.Locked(locked):
            return "The table is locked to newcomers." if locked else "The table is open again."
        case n.Paused(missing):
            needed = counted(missing, "more player")
            return f"Paused until we have {needed}. The join code is {table.code}."
        case n.Resumed():
            return "Back to the game!"
        case n.LastRound():
            return "The host has made this the last round."
        case n.UploadMissed():
            return "Your picture did not get through in time."
        case n.Closed(expired):
            return f"Table {table.code} is closed" + (" after a quiet week." if expired else ".")
        case n.Nudge(seconds, awaited) | n.LastCall(seconds, awaited):
            return _reminder(notice, seconds, awaited, recipient)
    raise TypeError(notice)


def _reminder(notice: Notice, seconds: int, awaited: tuple[int, ...], recipient: Recipient) -> str:
    table, last_call = recipient.table, isinstance(notice, n.LastCall)
    opening = f"{'Last call! ' * last_call}{duration(seconds)} left"
    if recipient.seat in awaited and table.current:
        prompt = table.current.prompt(table, recipient.seat)
        return f"{opening}. {PRESENTERS[table.options.game].expected(prompt, recipient)}"
    if recipient.seat is None or (last_call and recipient.seat == table.host):
        return f"{opening} for {recipient.names(awaited)}."
    return ""


def _game_over(winners: tuple[int, ...], recipient: Recipient, page: str) -> Reply:
    if winners == (recipient.seat,):
        lines = ["You win the game!"]
    elif winners:
        lines = [f"{recipient.names(winners)} {'wins' if len(winners) == 1 else 'share'} the game!"]
    else:
        lines = ["The game is over, with no winner."]
    if page:
        lines.append(f"Recap: {page}")
    if recipient.seat in (None, recipient.table.host):
        lines.append(f"{recipient.word('again')} starts a rematch.")
    return Reply("\n".join(lines), buttons=[[Button(label="Play again", words="again")]])

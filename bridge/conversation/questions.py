"""Words that only ask: STATUS, SCORE, RULES, MENU, and SET alone."""

from bridge import lobby
from bridge.announcing import act, words_for
from bridge.conversation.turn import Turn
from bridge.games.catalog import WORDS
from bridge.messages import Button
from bridge.options import VALUES, shown
from bridge.records import Sitting
from bridge.speech import Reader, Say, counted, in_rows
from engine.actions.seating import Hear
from engine.catalog import GAMES
from engine.options import Options
from engine.refusals import Refusal


def welcome(turn: Turn) -> str:
    new = turn.word("new")
    if turn.message.room:
        return f"There is no table here. {new} opens one."
    ways = f"Send a table's five-letter code to join it, or {new} to open one."
    in_a_group = f" Or add me to a group and send {new} there." * turn.channel.traits.buttons
    return f"Party games with friends! {ways}{in_a_group}"


def expected(reader: Reader) -> str:
    """One line on what this reader can do now."""
    table = reader.table
    host = "You can send" if reader.seat == table.host else f"{reader.name(table.host)} can send"
    if table.running:
        prompt = table.running.prompt(table, reader.seat)
        return WORDS[table.options.game].expected(prompt, reader)
    if table.paused == "host":
        return f"The game is paused. {host} {reader.word('resume')}."
    if table.winners is not None:
        return f"The game is over. {host} {reader.word('again')} for a rematch."
    if table.missing:
        return f"Table {table.code} needs {counted(table.missing, 'more player')}."
    return f"{host} {reader.word('go')} to begin."


def status(turn: Turn, sitting: Sitting) -> None:
    errand, seat = turn.errand, sitting.seated(turn.message.sender)
    if seat and not sitting.table.seat(seat).present:
        act(errand, sitting, Hear(seat))
        if sitting.table.running and not sitting.in_room(seat):
            return  # coming back has brought the prompt
    table, reader = sitting.table, turn.reader(sitting)
    if table.play is None:
        errand.answer([lobby.show(errand, sitting, turn.channel, reader.seat)], sitting)
        return
    if table.running is None:
        errand.answer(expected(reader), sitting)
        return
    waiting = f"Waiting for {reader.names(table.awaited) or 'a picture'}, {reader.time_left} left."
    if turn.message.pressed:
        errand.answer(waiting, sitting, "ack")
        return
    prompt = table.running.prompt(table, reader.seat)
    says = words_for(errand, sitting, prompt, turn.message.room or turn.sender, reader.seat)
    errand.answer(says or [Say(expected(reader))], sitting, perishable=True)
    errand.answer(waiting, sitting)


def score(turn: Turn, sitting: Sitting) -> None:
    table, reader = sitting.table, turn.reader(sitting)
    if table.play is None:
        raise Refusal("The game has not begun, so there is no score yet.")
    turn.errand.answer(WORDS[table.options.game].say(table.play.standings(table), reader), sitting)


def rules(turn: Turn, sitting: Sitting | None) -> None:
    if sitting:
        text = WORDS[sitting.table.options.game].rules(turn.reader(sitting))
    else:
        pitches = ((game, WORDS[game].pitch(Options(game=game))) for game in GAMES)
        text = "\n".join(f"{turn.word('new ' + game)}: {pitch}" for game, pitch in pitches)
    turn.errand.answer(text, sitting)


def menu(turn: Turn, sitting: Sitting | None) -> None:
    def words(*commands: str) -> str:
        return ", ".join(map(turn.word, commands))

    lines = [f"Tables: {words('new', 'join CODE', 'invite', 'leave', 'move', 'forget me')}"]
    if sitting:
        lines += [
            f"Any time: {words('status', 'score', 'rules', 'say hello', 'name Ana')}",
            *WORDS[sitting.table.options.game].menu(turn.reader(sitting)),
            f"Host: {words('go', 'set', 'skip', 'pause', 'resume', 'finish', 'again')}, "
            + words("kick Ana", "lock", "unlock", "close"),
        ]
    else:
        lines.append(f"The games: {words('rules')}")
    if turn.message.room and (advice := turn.room_advice(turn.message.room, asked=True)):
        lines.append(advice)
    turn.errand.answer("\n".join(lines), sitting)


def options(turn: Turn, sitting: Sitting) -> None:
    table = sitting.table
    names = ("game", *WORDS[table.options.game].options)
    lines = [f"{name}: {shown(table.options, name)} ({VALUES[name]})" for name in names]
    lines.append(f"The host changes one like this: {turn.word('set wait 5m')}")
    games = [Button(label=game, words=f"set game {game}") for game in GAMES] * (not table.current)
    points = [Button(label=f"First to {n}", words=f"set points {n}") for n in (3, 5, 10)]
    buttons = [*in_rows(games), points * ("points" in names)]
    turn.errand.answer([Say("\n".join(lines), buttons=buttons)], sitting)

"""Words that only ask: STATUS, SCORE, RULES, MENU, and SET alone."""

from bridge.announce import lobby
from bridge.announce.announcing import act, words_for
from bridge.announce.options import VALUES, shown
from bridge.announce.presenters import PRESENTERS
from bridge.channel.messages import Button
from bridge.conversation.incoming import Incoming
from bridge.language.speech import Recipient, Reply, counted, in_rows
from bridge.work.records import StoredTable
from engine.actions.seating import Hear
from engine.catalog import GAMES
from engine.options import Options
from engine.refusals import Refusal


def welcome(incoming: Incoming) -> str:
    new = incoming.word("new")
    if incoming.message.room:
        return f"There is no table here. {new} opens one."
    ways = f"Send a table's five-letter code to join it, or {new} to open one."
    in_a_group = f" Or add me to a group and send {new} there." * incoming.channel.traits.buttons
    return f"Party games with friends! {ways}{in_a_group}"


def expected(recipient: Recipient) -> str:
    """One line on what this reader can do now."""
    table = recipient.table
    host = (
        "You can send" if recipient.seat == table.host else f"{recipient.name(table.host)} can send"
    )
    if table.running:
        prompt = table.running.prompt(table, recipient.seat)
        return PRESENTERS[table.options.game].expected(prompt, recipient)
    if table.paused == "host":
        return f"The game is paused. {host} {recipient.word('resume')}."
    if table.winners is not None:
        return f"The game is over. {host} {recipient.word('again')} for a rematch."
    if table.missing:
        return f"Table {table.code} needs {counted(table.missing, 'more player')}."
    return f"{host} {recipient.word('go')} to begin."


def status(incoming: Incoming, stored: StoredTable) -> None:
    work, seat = incoming.work, stored.seated(incoming.message.sender)
    if seat and not stored.table.seat(seat).present:
        act(work, stored, Hear(seat))
        if stored.table.running and not stored.in_room(seat):
            return  # coming back has brought the prompt
    table, recipient = stored.table, incoming.recipient(stored)
    if table.play is None:
        work.answer([lobby.show(work, stored, incoming.channel, recipient.seat)], stored)
        return
    if table.running is None:
        work.answer(expected(recipient), stored)
        return
    waiting = (
        f"Waiting for {recipient.names(table.awaited) or 'a picture'}, {recipient.time_left} left."
    )
    if incoming.message.pressed:
        work.answer(waiting, stored, "ack")
        return
    prompt = table.running.prompt(table, recipient.seat)
    says = words_for(work, stored, prompt, incoming.message.room or incoming.sender, recipient.seat)
    work.answer(says or [Reply(expected(recipient))], stored, perishable=True)
    work.answer(waiting, stored)


def score(incoming: Incoming, stored: StoredTable) -> None:
    table, recipient = stored.table, incoming.recipient(stored)
    if table.play is None:
        raise Refusal("The game has not begun, so there is no score yet.")
    incoming.work.answer(
        PRESENTERS[table.options.game].say(table.play.standings(table), recipient), stored
    )


def rules(incoming: Incoming, stored: StoredTable | None) -> None:
    if stored:
        text = PRESENTERS[stored.table.options.game].rules(incoming.recipient(stored))
    else:
        pitches = ((game, PRESENTERS[game].pitch(Options(game=game))) for game in GAMES)
        text = "\n".join(f"{incoming.word('new ' + game)}: {pitch}" for game, pitch in pitches)
    incoming.work.answer(text, stored)


def menu(incoming: Incoming, stored: StoredTable | None) -> None:
    def words(*commands: str) -> str:
        return ", ".join(map(incoming.word, commands))

    lines = [f"Tables: {words('new', 'join CODE', 'invite', 'leave', 'move', 'forget me')}"]
    if stored:
        lines += [
            f"Any time: {words('status', 'score', 'rules', 'say hello', 'name Ana')}",
            *PRESENTERS[stored.table.options.game].menu(incoming.recipient(stored)),
            f"Host: {words('go', 'set', 'skip', 'pause', 'resume', 'finish', 'again')}, "
            + words("kick Ana", "lock", "unlock", "close"),
        ]
    else:
        lines.append(f"The games: {words('rules')}")
    if incoming.message.room and (
        advice := incoming.room_advice(incoming.message.room, asked=True)
    ):
        lines.append(advice)
    incoming.work.answer("\n".join(lines), stored)


def options(incoming: Incoming, stored: StoredTable) -> None:
    table = stored.table
    names = ("game", *PRESENTERS[table.options.game].options)
    lines = [f"{name}: {shown(table.options, name)} ({VALUES[name]})" for name in names]
    lines.append(f"The host changes one like this: {incoming.word('set wait 5m')}")
    games = [Button(label=game, words=f"set game {game}") for game in GAMES] * (not table.current)
    points = [Button(label=f"First to {n}", words=f"set points {n}") for n in (3, 5, 10)]
    buttons = [*in_rows(games), points * ("points" in names)]
    incoming.work.answer([Reply("\n".join(lines), buttons=buttons)], stored)

"""Words that only ask: STATUS, SCORE, RULES, MENU, and SET alone."""

from bridge.announce import lobby, wording
from bridge.announce.announcing import act, words_for
from bridge.announce.options import kinds, shown
from bridge.announce.presenters import PRESENTERS, about
from bridge.channel.messages import Button
from bridge.conversation import refusals
from bridge.conversation.incoming import Incoming
from bridge.language.recipient import Recipient
from bridge.language.reply import Reply
from bridge.work.records import StoredTable
from bridge.work.replies import answer
from engine.actions.seating import Hear
from engine.catalog import GAMES, options_from


def expected(to: Recipient) -> str:
    """One line on what this recipient can do now."""
    table = to.table
    if table.running:
        return PRESENTERS[table.options.game].expected(table.running.prompt(table, to.seat), to)
    if table.paused == "host":
        return to.text("resume-expected")
    if table.winners is not None:
        return to.text("rematch-expected")
    return to.text("go-expected", missing=table.missing)


def status(incoming: Incoming, stored: StoredTable) -> None:
    work, seat = incoming.work, stored.seated(incoming.message.sender)
    if seat and not stored.table.seat(seat).present:
        act(work, stored, Hear(seat))
        if stored.table.running and not stored.in_room(seat):
            return  # coming back has brought the prompt
    table, to = stored.table, incoming.recipient(stored)
    if table.play is None:
        answer(work, [lobby.show(work, stored, incoming.chat, to.seat)], stored)
        return
    if table.running is None:
        answer(work, [Reply(expected(to))], stored)
        return
    waiting = [Reply(wording.waiting(to))]
    if incoming.message.pressed:
        answer(work, waiting, stored, "ack")
        return
    prompt = words_for(work, stored, table.running.prompt(table, to.seat), incoming.chat, to.seat)
    if not table.timer.graced:  # else it would offer time that is up
        answer(work, prompt or [Reply(expected(to))], stored, perishable=True)
    answer(work, waiting, stored)


def score(incoming: Incoming, stored: StoredTable) -> None:
    if stored.table.play is None:
        raise refusals.NoScoreYet
    answer(incoming.work, wording.scores(incoming.recipient(stored)), stored)


def rules(incoming: Incoming, stored: StoredTable | None) -> None:
    to = incoming.wording
    if stored:
        text = about("rules", stored.table, to)
        if incoming.reworded:  # "what do I do?" is also about this moment
            text += f"\n{expected(incoming.recipient(stored))}"
    else:
        pitches = {g: PRESENTERS[g].about("pitch", options_from({"game": g}), to) for g in GAMES}
        text = "\n".join(to.text("game-on-offer", game=g, pitch=pitches[g]) for g in GAMES)
    answer(incoming.work, [Reply(text)], stored)


def menu(incoming: Incoming, stored: StoredTable | None) -> None:
    to, room = incoming.wording, incoming.message.room
    if stored:
        text = to.text("menu-at-a-table", game=about("menu", stored.table, to))
    else:
        text = to.text("menu")
    if room and (advice := incoming.room_advice(room, asked=True)):
        text += f"\n{to.text(advice)}"
    answer(incoming.work, [Reply(text)], stored)


def options(incoming: Incoming, stored: StoredTable) -> None:
    table, to = stored.table, incoming.wording
    every, own = kinds(table.options.game), table.options.kinds()
    lines = [
        to.text("option", option=name, value=shown(table.options, name, to), kind=every[name])
        for name in ("game", *own)
    ]
    choices = []
    if not table.current:
        choices.append([Button(label=to.language.keyword(g), words=f"set game {g}") for g in GAMES])
    if "points" in own:
        buttons = [to.button("points-button", f"set points {n}", points=n) for n in (3, 5, 10)]
        choices.append(buttons)
    lines.append(to.text("how-to-set"))
    answer(incoming.work, [Reply("\n".join(lines), choices=choices)], stored)

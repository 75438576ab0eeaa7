"""What the user can do next, from the state of the tables."""

from dataclasses import dataclass
from random import Random

from bridge.announce.presenters import PRESENTERS
from bridge.channel.tappable import unmarked
from bridge.language.recipient import Recipient
from bridge.work.records import StoredTable
from engine.play import PictureMove, TextMove
from engine.seats import SeatId
from partyline.sandbox.crowd import Crowd
from partyline.sandbox.friends.choosing import place_of, wanted_moves
from partyline.sandbox.friends.lines import Place
from partyline.sandbox.players import Player


@dataclass
class Turn:
    place: Place
    gif: bool
    hint: str


def top_line(crowd: Crowd) -> str:
    for player in crowd.players:
        if wanted := turn(crowd, player):
            where = "in the group" if wanted.place == "group" else "in private"
            where = {"sms": "by text", "browser": "in the browser"}.get(player.channel, where)
            return f"{player.name}, your move {where}. {wanted.hint}"
    if crowd.opening:
        return "Seating your friends…"
    if not crowd.tables:
        return "Press New game, or type /new in the group."
    return _without_a_move(crowd, crowd.tables[-1])


def turn(crowd: Crowd, player: Player) -> Turn | None:
    if player.scripted or crowd.opening:
        return None
    for stored in reversed(crowd.tables):
        table, seat = stored.table, stored.seated(crowd.address(player))
        if not (table.running and seat and seat in table.awaited) or table.is_uploading(seat):
            continue
        presenter, prompt = PRESENTERS[table.options.game], table.running.prompt(table, seat)
        place, moves = place_of(stored, seat), wanted_moves(table, seat)
        hint = presenter.expected(prompt, _recipient(crowd, stored, seat))
        gif = any(isinstance(move, PictureMove) for move in moves)
        if any(isinstance(move, TextMove) for move in moves):
            example = presenter.example(prompt, Random(table.timer.serial))
            hint += f" For example: {example}" if example else ""
        if gif and crowd.telegram.privacy and place == "group":
            hint += " In privacy mode a GIF must be a reply to the bot's last message."
        return Turn(place, gif, unmarked(hint))
    return None


def _without_a_move(crowd: Crowd, stored: StoredTable) -> str:
    table, yours = stored.table, [player for player in crowd.players if not player.scripted]
    if table.result:
        winners = " and ".join(table.seat(seat).name for seat in table.winners or ())
        return f"The game is over{f': {winners} won' if winners else ''}. Press New game."
    seats = [stored.seat_of(crowd.address(player)) for player in yours]
    if yours and not set(seats) & set(table.present):
        name, presence = yours[0].name, table.seat(seats[0]).presence if seats[0] else ""
        if presence == "kicked":
            return f"{name} was removed from this table. Watch, or press New game."
        if presence == "away":
            return f"{name} is counted as away. Send anything to come back."
        return f"{name} has no seat at table {table.code}. Join it, or press New game."
    host = table.seat(table.host).name
    if table.play and not table.paused:
        names = ", ".join(table.seat(seat).name for seat in table.awaited)
        return f"Round {table.round}. Waiting for {names or 'a picture'}."
    if table.missing:
        return f"Table {table.code} needs {table.missing} more. Press Add player."
    if table.paused:
        return f"The game is paused until {host} resumes it."
    return f"Table {table.code} is open. {host} begins when everybody is in."


def _recipient(crowd: Crowd, stored: StoredTable, seat: SeatId) -> Recipient:
    table, wording = stored.table, crowd.services.wording(stored.contacts[seat].address)
    # At the stage's start, so that the line does not change with the clock.
    now = table.timer.opened_at
    return Recipient(wording.language, wording.can, table=table, seat=seat, now=now)

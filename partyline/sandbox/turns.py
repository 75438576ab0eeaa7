"""What the table wants of a player whom the user plays."""

from dataclasses import dataclass
from random import Random

from bridge.announce.presenters import PRESENTERS
from bridge.language.recipient import Recipient
from engine.play import PictureMove, TextMove
from partyline.sandbox.crowd import Crowd
from partyline.sandbox.friends.choosing import place_of, wanted_moves
from partyline.sandbox.friends.lines import Place
from partyline.sandbox.players import Player


@dataclass
class Turn:
    place: Place
    gif: bool
    hint: str


def turn(crowd: Crowd, player: Player) -> Turn | None:
    if player.scripted or crowd.opening:
        return None
    address = crowd.friend(player).line.address
    for stored in reversed(crowd.tables):
        table, seat = stored.table, stored.seated(address)
        uploading = any(upload.seat == seat for upload in table.uploads)
        if not (table.running and seat and seat in table.awaited) or uploading:
            continue
        presenter, words = PRESENTERS[table.options.game], crowd.services.wording(address)
        to = Recipient(words.language, words.can, table=table, seat=seat, now=table.timer.opened_at)
        prompt, place = table.running.prompt(table, seat), place_of(stored, seat)
        moves, hint = wanted_moves(table, seat), presenter.expected(prompt, to)
        gif = any(isinstance(move, PictureMove) for move in moves)
        if any(isinstance(move, TextMove) for move in moves):
            example = presenter.example(prompt, Random(table.timer.serial))
            hint += f" For example: {example}" if example else ""
        if gif and crowd.telegram.privacy and place == "group":
            hint += " In privacy mode a GIF must be a reply to the bot's last message."
        return Turn(place, gif, hint)
    return None

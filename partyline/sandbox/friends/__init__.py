"""Scripted players. A `Friend` decides, a `Line` looks and acts, and a `Puppet` joins the two.

    ana = Puppet(Friend("Ana", opens="gif points 2", expects=3), TelegramLine(tg, id, group, gifs))
    dana = Puppet(Friend("Dana"), PhoneLine(twilio, "+12025550101", gifs))
    while not ana.friend.games_finished:
        step([ana, dana, ...])  # everybody looks, and moves at once if there is a move to make

`gifs()` gives the bytes of a GIF. Lines that share a table should share one that does not repeat.
"""

from partyline.sandbox.friends.friend import Friend
from partyline.sandbox.friends.lines import Line, PhoneLine, TelegramLine
from partyline.sandbox.friends.moves import Move, Seen
from partyline.sandbox.friends.puppet import Puppet, step

__all__ = ["Friend", "Line", "Move", "PhoneLine", "Puppet", "Seen", "TelegramLine", "step"]

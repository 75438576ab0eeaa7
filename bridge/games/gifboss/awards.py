"""A few awards at the end, so that more people than the winner get a mention."""

from bridge.language.recipient import Recipient
from engine.games.gifboss.counting import BEST_STREAK
from engine.scores import most_of

# In order of preference: the counter, the least of it that deserves a word, and the message.
AWARDS = (
    ("favourite", 2, "gifboss-award-audience"),
    ("runner_up", 2, "gifboss-award-runner-up"),
    (BEST_STREAK, 2, "gifboss-award-streak"),
    ("same_gif", 2, "gifboss-award-same-gif"),
    ("votes", 3, "gifboss-award-votes"),
)
MOST_AWARDS, MOST_SHARING = 3, 2


def awards(to: Recipient) -> list[str]:
    table = to.table
    people = [score for score in table.scores if score.seat not in table.bots]
    lines = []
    for counter, least, id in AWARDS:
        most, holders = most_of(counter, people)
        if most >= least and len(holders) <= MOST_SHARING:
            lines.append(to.text(id, names=to.names(holders), count=most))
    return lines[:MOST_AWARDS]

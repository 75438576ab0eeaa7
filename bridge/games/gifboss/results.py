"""The result of a round."""

from bridge.channel.messages import Phrase
from bridge.games.gifboss.prompts import quoted
from bridge.language import art
from bridge.language.recipient import Recipient
from bridge.language.reply import Reply
from engine.games.gifboss.notices import RoundResult


def round_result(result: RoundResult, standings: str, to: Recipient) -> Reply:
    winner, lines = result.winner, _who_was_out(result, to)
    if result.favourite and result.favourite.counted:  # it may be why somebody won
        lines.append(to.text(result.favourite))
    if winner is None or winner.by is None:
        lines.append(to.text("gifboss-no-winner", result))
    else:
        number, _, votes = next(each for each in result.entrants if each[1] == winner.by)
        who = {"winner": to.name(winner.by), "winner_you": winner.by == to.seat}
        lines.append(to.text(result, **who, number=number, votes=votes))
        if winner.text:
            lines.append(quoted(winner.text, to))
    if result.favourite and not result.favourite.counted:
        lines.append(to.text(result.favourite))
    if len(result.entrants) > 1:
        entrants = [
            Phrase("gifboss-entrant", place=place, number=number, name=to.name(seat), votes=votes)
            for place, (number, seat, votes) in enumerate(result.entrants)
        ]
        lines.append(to.text("gifboss-entries", entrants=entrants))
    text = "\n".join([*lines, standings])
    if winner is None or to.can.paid:
        return Reply(text)
    alone = art.single(winner, to.can.media) if winner.media else None
    gif, card = (winner, result.lead) if winner.media else (result.lead, winner)
    if gif.media and (card.text or card.media):  # either may have been erased
        return Reply(text, art.winner(gif.media, card, to.can.media), spare_art=alone)
    return Reply(text, alone)


def _who_was_out(result: RoundResult, to: Recipient) -> list[str]:
    """This comes first, since it may be why somebody won."""
    lines = [to.text("gifboss-out-of-time", result)] if result.forfeited else []
    for group in result.copies:
        docked = to.names([seat for seat in group if seat in result.docked])
        every = len(docked) == len(group)
        lines.append(to.text("gifboss-same-gif", names=to.names(group), docked=docked, every=every))
    return lines

"""The result of a round."""

from bridge.channel.messages import Phrase
from bridge.games.gifboss.prompts import quoted
from bridge.language import art
from bridge.language.recipient import Recipient
from bridge.language.reply import Reply
from engine.games.gifboss.notices import RoundResult


def round_result(result: RoundResult, standings: str, to: Recipient) -> Reply:
    winner, picture = result.winner, None
    if winner is None or winner.by is None:
        lines = [to.text("gifboss-no-winner", result)]
    else:
        votes = next(votes for _, seat, votes in result.entrants if seat == winner.by)
        who = {"winner": to.name(winner.by), "winner_you": winner.by == to.seat}
        lines = [to.text(result, **who, votes=votes)]
        if winner.text:
            lines.append(quoted(winner.text, to))
        if winner.media and not to.can.paid:
            picture = art.single(winner, to.can.media)
    if len(result.entrants) > 1:
        entrants = [
            Phrase("gifboss-entrant", number=number, name=to.name(seat), votes=votes)
            for number, seat, votes in result.entrants
        ]
        lines.append(to.text("gifboss-entries", entrants=entrants))
    lines += [to.text("gifboss-same-gif", names=to.names(group)) for group in result.copies]
    if result.forfeited:
        lines.append(to.text("gifboss-out-of-time", result))
    return Reply("\n".join([*lines, standings]), picture)

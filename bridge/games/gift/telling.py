"""Each notice of G.I.F.T, for those to whom it is worth a message."""

from bridge.channel.messages import Phrase
from bridge.games.gift import phrases, prompts
from bridge.language.recipient import Recipient
from bridge.language.reply import Reply
from engine.games.gift import notices as n
from engine.games.gift.accusing import TIE_SECONDS
from engine.games.gift.cards import keys_of
from engine.notices import Notice, Standings


def present(notice: Notice, to: Recipient) -> list[Reply]:
    match notice:
        case n.RowWanted():
            return prompts.row_wanted(notice, to)
        case n.SentencesWanted():
            return prompts.sentences_wanted(notice, to)
        case n.AccusationsWanted():
            return prompts.accusations_wanted(notice, to)
        case n.RewardWanted():
            return prompts.reward_wanted(notice, to)
        case n.KeywordsWanted():
            return [prompts.keywords_wanted(notice, to)]
        case n.Redrawn(_, row, fitting):
            heading = to.text(notice, row=phrases.row_line(row, to))
            return [prompts.with_keys(heading, fitting, to)]
        case Standings(scores):
            text = phrases.standings(scores, to)
            return [Reply(text, phrases.picture(to.text("gift-parts-title"), (), scores, to))]
    if to.can.paid and _not_worth_paying_for(notice, to):
        return []
    return [Reply(_line(notice, to))]


def _not_worth_paying_for(notice: Notice, to: Recipient) -> bool:
    match notice:
        case n.LetGone() | n.AccusationHeld() | n.Passed(final=True):
            return True  # what comes of it follows soon
        case n.Scored(uncaught=()):
            return True  # the verdicts said as much
        case n.NotReady(seats):
            return to.seat not in seats
        case n.Objected(seat, writer, count):
            return to.seat != seat and (to.seat == writer or count > 1)
    return False


def _line(notice: Notice, to: Recipient) -> str:
    match notice:
        case n.Hand(cards, row, fitting):
            lines = [to.text(notice), *(to.text("gift-keys", keys=card.split()) for card in cards)]
            if row:
                lines += [phrases.row_line(row, to), to.text("gift-your-keys", keys=fitting)]
            return "\n".join(lines)
        case n.Verdict():
            return _verdict(notice, to)
        case n.Scored():
            return _scored(notice, to)
        case n.Rewarded(stolen_from=None):
            return to.text("gift-taken", notice)
    return to.text(notice)


def _verdict(verdict: n.Verdict, to: Recipient) -> str:
    sentences = []
    if verdict.unheard and to.seat in (None, *verdict.unheard):
        sentences.append(to.text("gift-cut-short", seconds=TIE_SECONDS))
    if verdict.outdrawn:
        tied = sorted([verdict.accuser, *verdict.outdrawn], key=lambda seat: seat != to.seat)
        names = [to.text("gift-you") if seat == to.seat else to.name(seat) for seat in tied]
        sentences.append(to.text("gift-lot", verdict, tied=names))
    return to.text("sentences", sentences=[*sentences, to.text(verdict)])


def _scored(scored: n.Scored, to: Recipient) -> str:
    words = [Phrase("quoted", text=word) for word, _ in scored.uncaught]
    parts = [Phrase("gift-a-part", part=part) for _, part in scored.uncaught]
    lines = [to.text(scored, words=words, parts=parts)]
    if not to.can.terse:
        keys = keys_of(scored.spent)
        lines.append(to.text("gift-spent", keys=keys, explain=to.is_new("used keys")))
    return "\n".join(lines)

"""The wording of everything in GIF Boss that is not a prompt."""

from bridge.games.gifboss import prompts
from bridge.language import art
from bridge.language.speech import Recipient, Reply, counted, quoted
from engine.games.gifboss import notices as n
from engine.notices import Notice

HOW = {
    "boss": ", picked by the Boss",
    "boss_tie": " on the Boss's casting vote",
    "lot": " by lot, after a tie",
    "unopposed": " unopposed",
}
BOSS_OUT = {
    "drawn": "did not play, so the deck did.",
    "passed": "did not play, so the turn moves on.",
    "vote": "did not pick, so everyone votes.",
}


def say(notice: Notice, recipient: Recipient) -> list[Reply]:
    match notice:
        case n.LeadWanted():
            return prompts.lead_wanted(notice, recipient)
        case n.AnswersWanted():
            return prompts.answers_wanted(notice, recipient)
        case n.VerdictWanted():
            return prompts.verdict_wanted(notice, recipient)
        case n.Result():
            return [_result(notice, recipient)]
        case n.Enlarged(tile) if tile.media:
            picture = art.single(prompts.shown(tile), recipient.traits.form)
            return [Reply(f"Entry {tile.number}.", picture, without_art="(It could not be sent.)")]
    return [Reply(_line(notice, recipient))]


def _line(notice: Notice, recipient: Recipient) -> str:
    match notice:
        case n.Standings(scores):
            return "Scores: " + ", ".join(
                f"{recipient.name(seat)} {score}" for seat, score in scores
            )
        case n.Hand(cards):
            return f"Your hand:\n{prompts.hand_lines(cards)}"
        case n.GifTaken(replaced):
            return "Got it. That replaces your entry." if replaced else "Got it, your entry is in."
        case n.CardTaken(text):
            return f"You played: {text}"
        case n.VoteTaken(number):
            return f"Your vote for {number} is in."
        case n.EntryWithdrawn():
            return "Taken back. Play another."
        case n.SpeedSet(seconds):
            return f"Speed round: they get {seconds} seconds once you have played."
        case n.LeadWithdrawn(boss):
            return f"{recipient.you(boss)} took that back."
        case n.BossOut(boss, then):
            return f"{recipient.you(boss)} {BOSS_OUT[then]}"
        case n.Enlarged(tile):
            return f"Entry {tile.number}: {tile.text}"
        case n.Struck(number, vetoed):
            if vetoed:
                return f"The host vetoed entry {number}. If you voted for it, vote again."
            return f"Entry {number} has left with its player, so votes for it do not count."
        case n.ScoreMended(seat, score):
            return f"The host set {recipient.name(seat)}'s score to {score}."
    raise TypeError(notice)


def _result(result: n.Result, recipient: Recipient) -> Reply:
    lines = [_headline(result, recipient)]
    if len(result.entrants) > 1:
        entrants = (
            f"{number} {recipient.name(seat)}" + f" ({counted(votes, 'vote')})" * (votes > 0)
            if not recipient.traits.paid
            else f"{number} {recipient.name(seat)}"
            for number, seat, votes in result.entrants
        )
        lines.append("Entries: " + ", ".join(entrants))
    lines += [f"Same GIF! {recipient.names(group)} each lose a point." for group in result.copies]
    if result.forfeited:
        lines.append(f"Out of time: {recipient.names(result.forfeited)}.")
    lines.append(_line(result.standings, recipient))
    winner = result.winner
    free_picture = winner and winner.media and not recipient.traits.paid
    picture = art.single(winner, recipient.traits.form) if winner and free_picture else None
    return Reply("\n".join(lines), picture)


def _headline(result: n.Result, recipient: Recipient) -> str:
    winner = result.winner
    if winner is None or winner.by is None:
        why = "no vote counted" if result.decision == "no_votes" else "no entry could win"
        return f"Round {result.round}: {why}, so no point."
    votes = next(votes for _, seat, votes in result.entrants if seat == winner.by)
    how = HOW.get(result.decision, f" with {counted(votes, 'vote')}")
    wins = "You win" if winner.by == recipient.seat else f"{recipient.name(winner.by)} wins"
    return f"{wins} round {result.round}{how}!" + f"\n{quoted(winner.text)}" * bool(winner.text)

"""The wording of everything in GIF Boss that is not a prompt."""

from bridge import art
from bridge.games.gifboss import prompts
from bridge.speech import Reader, Say, counted, quoted
from engine.gifboss import notices as n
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


def say(notice: Notice, reader: Reader) -> list[Say]:
    match notice:
        case n.LeadWanted():
            return prompts.lead_wanted(notice, reader)
        case n.AnswersWanted():
            return prompts.answers_wanted(notice, reader)
        case n.VerdictWanted():
            return prompts.verdict_wanted(notice, reader)
        case n.Result():
            return [_result(notice, reader)]
        case n.Enlarged(tile) if tile.media:
            picture = art.single(prompts.shown(tile), reader.traits.form)
            return [Say(f"Entry {tile.number}.", picture, without_art="(It could not be sent.)")]
    return [Say(_line(notice, reader))]


def _line(notice: Notice, reader: Reader) -> str:
    match notice:
        case n.Standings(scores):
            return "Scores: " + ", ".join(f"{reader.name(seat)} {score}" for seat, score in scores)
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
            return f"{reader.you(boss)} took that back."
        case n.BossOut(boss, then):
            return f"{reader.you(boss)} {BOSS_OUT[then]}"
        case n.Enlarged(tile):
            return f"Entry {tile.number}: {tile.text}"
        case n.Struck(number, vetoed):
            if vetoed:
                return f"The host vetoed entry {number}. If you voted for it, vote again."
            return f"Entry {number} has left with its player, so votes for it do not count."
        case n.ScoreMended(seat, score):
            return f"The host set {reader.name(seat)}'s score to {score}."
    raise TypeError(notice)


def _result(result: n.Result, reader: Reader) -> Say:
    lines = [_headline(result, reader)]
    if len(result.entrants) > 1:
        entrants = (
            f"{number} {reader.name(seat)}" + f" ({counted(votes, 'vote')})" * (votes > 0)
            if not reader.traits.paid
            else f"{number} {reader.name(seat)}"
            for number, seat, votes in result.entrants
        )
        lines.append("Entries: " + ", ".join(entrants))
    lines += [f"Same GIF! {reader.names(group)} each lose a point." for group in result.copies]
    if result.forfeited:
        lines.append(f"Out of time: {reader.names(result.forfeited)}.")
    lines.append(_line(result.standings, reader))
    winner = result.winner
    free_picture = winner and winner.media and not reader.traits.paid
    picture = art.single(winner, reader.traits.form) if winner and free_picture else None
    return Say("\n".join(lines), picture)


def _headline(result: n.Result, reader: Reader) -> str:
    winner = result.winner
    if winner is None or winner.by is None:
        why = "no vote counted" if result.decision == "no_votes" else "no entry could win"
        return f"Round {result.round}: {why}, so no point."
    votes = next(votes for _, seat, votes in result.entrants if seat == winner.by)
    how = HOW.get(result.decision, f" with {counted(votes, 'vote')}")
    wins = "You win" if winner.by == reader.seat else f"{reader.name(winner.by)} wins"
    return f"{wins} round {result.round}{how}!" + f"\n{quoted(winner.text)}" * bool(winner.text)

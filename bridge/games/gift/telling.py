"""The wording of everything in G.I.F.T that is not a prompt."""

from bridge.games.gift import phrases, prompts
from bridge.games.gift.phrases import a_part
from bridge.language.speech import Recipient, Reply, listed
from engine.games.gift import notices as n
from engine.games.gift.cards import keys_of, spelled_out
from engine.notices import Notice


def say(notice: Notice, recipient: Recipient) -> list[Reply]:
    match notice:
        case n.RowWanted():
            return prompts.row_wanted(notice, recipient)
        case n.SentencesWanted():
            return prompts.sentences_wanted(notice, recipient)
        case n.AccusationsWanted():
            return prompts.accusations_wanted(notice, recipient)
        case n.RewardWanted():
            return prompts.reward_wanted(notice, recipient)
        case n.KeywordsWanted():
            return [prompts.keywords_wanted(notice, recipient)]
        case n.Redrawn(_, row, fitting):
            heading = f"New hand. {phrases.row_line(row)}"
            return [prompts.with_keys(heading, fitting, recipient, explain=False)]
        case n.Standings(parts):
            lines = (f"{recipient.name(seat)} {phrases.parts_held(held)}" for seat, held in parts)
            return [Reply("\n".join(lines), phrases.picture("Body Parts", (), notice, recipient))]
    if recipient.traits.paid and _not_worth_a_text(notice, recipient):
        return []
    return [Reply(_about_writing(notice, recipient) or _about_accusing(notice, recipient))]


def _not_worth_a_text(notice: Notice, recipient: Recipient) -> bool:
    match notice:
        case n.LetGone() | n.AccusationHeld() | n.Passed(final=True):
            return True  # what comes of it follows soon
        case n.NotReady(seats):
            return recipient.seat not in seats
        case n.Objected(seat, writer, count):
            return recipient.seat != seat and (recipient.seat == writer or count > 1)
    return False


def _about_writing(notice: Notice, recipient: Recipient) -> str:
    match notice:
        case n.Hand(cards, row, fitting):
            lines = ["Your Key Cards:", *(spelled_out(card.split()) for card in cards)]
            if row:
                lines += [phrases.row_line(row), phrases.keys_line(fitting, recipient)]
            return "\n".join(lines)
        case n.Used(keys):
            return f"Discarded keys: {' '.join(keys)}" if keys else "The discard pile is empty."
        case n.SpeedSet(seconds):
            return f"Speed round: {seconds} seconds to write. Now lay the letters."
        case n.LaidForGod(god):
            return f"{recipient.you(god)} laid no letters, so it is one of each part."
        case n.KeywordChosenForYou(_, keywords):
            return f'Time is up, so your keyword is "{keywords[0]}".'
        case n.SentenceTaken():
            return prompts.sentence_taken(notice)
        case n.TakenBack():
            return "Taken back. Send another sentence."
        case n.Passed(final):
            return "You sit this round out." if final else "You go later. Send it when ready."
        case n.NotReady(seats, final):
            who = "You" if recipient.seat in seats else recipient.names(seats)
            if final:
                return f"{who} will sit this round out."
            return f"{who} can still send a sentence while the others are read."
        case n.SentBack(writer, why):
            whose = "Your" if writer == recipient.seat else f"{recipient.name(writer)}'s"
            if why == "repeat":
                return f"{whose} sentence has already been given, so it must be rewritten."
            return f"Objection upheld. {whose} sentence gets one rewrite."
    return ""


def _about_accusing(notice: Notice, recipient: Recipient) -> str:
    match notice:
        case n.LetGone():
            return "You let it go."
        case n.AccusationHeld(seconds):
            return f"Accusation in. Any other within {seconds} seconds ties with it."
        case n.Objected(seat, writer, count, needed):
            who = "You object" if seat == recipient.seat else f"{recipient.name(seat)} objects"
            text = f"{who} to {recipient.name(writer)}'s sentence: {count} of {needed} needed."
            still = f" You may still {recipient.word('accuse')}, or {recipient.word('ok')}"
            return text + still * (seat == recipient.seat)
        case n.Verdict():
            return _verdict(notice, recipient)
        case n.Rewarded(winner, part, None):
            return f"{recipient.you(winner)} took {a_part(part)}."
        case n.Rewarded(winner, part, int(loser)):
            victim = "you" if loser == recipient.seat else recipient.name(loser)
            return f"{recipient.you(winner)} stole {a_part(part)} from {victim}."
        case n.Scored():
            return _settled(notice, recipient)
        case n.Withdrawn(writer):
            return f"{recipient.name(writer)}'s sentence is withdrawn."
        case n.PartsMended(seat, part, gained):
            name = recipient.name(seat)
            change = f"gave {name} {a_part(part)}" if gained else f"took {a_part(part)} from {name}"
            return f"The host {change}."
    raise TypeError(type(notice))


def _verdict(verdict: n.Verdict, recipient: Recipient) -> str:
    outcome = "right, a keyword!" if verdict.right else "wrong!"
    text = f'{recipient.you(verdict.accuser)} accused "{verdict.word}": {outcome}'
    if recipient.seat in verdict.outdrawn:
        first = recipient.name(verdict.accuser)
        return f"You and {first} accused at once, and the lot put {first} first. {text}"
    if verdict.outdrawn and not recipient.traits.paid:
        tied = recipient.names([verdict.accuser, *verdict.outdrawn])
        return f"{tied} accused at once, so lots were drawn. {text}"
    return text


def _settled(settled: n.Scored, recipient: Recipient) -> str:
    if settled.uncaught:
        words = listed([f'"{word}"' for word, _ in settled.uncaught])
        parts = listed([a_part(part) for _, part in settled.uncaught])
        text = f"{recipient.you(settled.writer)} got away with {words} and gained {parts}."
    else:
        text = "No keyword of that sentence got through."
    if recipient.traits.paid:
        return text
    return f"{text} Keys used up: {spelled_out(keys_of(settled.spent))}"

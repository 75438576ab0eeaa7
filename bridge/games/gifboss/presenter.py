"""GIF Boss as the bridge sees it."""

from bridge.games.gifboss import prompts, reading, telling
from bridge.language.presenter import Presenter, Scene
from bridge.language.speech import Input, Recipient, Reply
from engine.games.gifboss.notices import AnswersWanted, LeadWanted, Standings, VerdictWanted
from engine.games.gifboss.state import judged_by
from engine.notices import Notice
from engine.options import Options
from engine.play import Move

TITLES = {"gif": "Winning GIF", "card": "Winning Card", "combo": "Combo"}
PITCHES = {
    "gif": "Each round the Boss plays a caption card and the others answer it with a GIF.",
    "card": "Each round the Boss plays a GIF and the others caption it from a secret hand.",
    "combo": "Each round the Boss plays a card or a GIF, and the others answer with the opposite.",
}
# Fitted to `python -m benchmarks.cost`: list prices, texts both ways.
DOLLARS_A_ROUND = 0.055
DOLLARS_A_PLAYER = {"gif": 0.0083, "card": 0.0033, "combo": 0.0048}  # on top, in each round
ROUNDS_A_POINT, ROUNDS_A_PLAYER = 0.8, 0.5  # the winner takes more than a fair share


class GifBossPresenter(Presenter):
    commands = reading.COMMANDS
    options = ("points", "judge", "speed", "wait", "cards", "samegif", "deck", "bots")

    def title(self, options: Options) -> str:
        return f"{TITLES[options.game]}, first to {options.points}"

    def pitch(self, options: Options) -> str:
        judging = "Everyone votes for" if judged_by(options) == "vote" else "The Boss picks"
        return f"{PITCHES[options.game]} {judging} the best, which scores a point."

    def rules(self, recipient: Recipient) -> str:
        options = recipient.table.options
        lines = [f"{self.title(options)}.", self.pitch(options), "The Boss changes every round."]
        if options.game != "card" and options.samegif:
            lines.append("Players who send the same GIF each lose a point.")
        lines.append("In a speed round, whoever is too slow sits it out.")
        return " ".join(lines)

    def menu(self, recipient: Recipient) -> list[str]:
        word = recipient.word
        return [
            f"Boss: {word('draw')}, {word('card your words')}, {word('speed 30')}",
            f"Playing: {word('hand')}, {word('undo')}, {word('show 2')} (an entry, larger)",
            f"Host's fixes: {word('veto 2')}, {word('point Ana +1')}",
        ]

    def sms_cost(self, options: Options, players: int) -> float:
        rounds = options.points * (ROUNDS_A_POINT + ROUNDS_A_PLAYER * players)
        return rounds * (DOLLARS_A_ROUND + DOLLARS_A_PLAYER[options.game] * players)

    def claim(self, said: Input, prompt: Notice) -> Move | None:
        return reading.claim(said, prompt)

    def read(self, said: Input, prompt: Notice) -> Move | None:
        return reading.read(said, prompt)

    def say(self, notice: Notice, recipient: Recipient) -> list[Reply]:
        return telling.say(notice, recipient)

    def expected(self, prompt: Notice, recipient: Recipient) -> str:
        awaited = recipient.seat in recipient.table.awaited
        match prompt:
            case LeadWanted(yours=True):
                return f"You are the Boss: {prompts.how_to_lead(prompt, recipient)}"
            case LeadWanted(game, boss):
                return f"{recipient.name(boss)} is choosing {prompts.LEADS[game]}."
            case AnswersWanted(wants="gif") if awaited:
                return "Send a GIF that fits the card."
            case AnswersWanted() if awaited:
                return f"Reply with a card's letter, A to J. {recipient.word('hand')} lists them."
            case VerdictWanted():
                return prompts.how_to_judge(prompt, recipient)
        return f"Waiting for {recipient.names(recipient.table.awaited) or 'the last entry'}."

    def scene(self, prompt: Notice, recipient: Recipient) -> Scene:
        match prompt:
            case AnswersWanted(wants=wants, speed=speed):
                ask = "Send your best GIF" if wants == "gif" else "Play your best caption"
                return Scene(f"Speed round! {ask}" if speed else ask, prompt.lead)
            case VerdictWanted(by=by, boss=boss):
                ask = (
                    "Vote for the best"
                    if by == "vote"
                    else f"{recipient.name(boss)} picks the winner"
                )
                tiles = [(str(tile.number), prompts.shown(tile)) for tile in prompt.tiles]
                return Scene(ask, prompt.lead, tiles)
        return Scene(self.expected(prompt, recipient))

    def scoreboard(self, standings: Notice, recipient: Recipient) -> list[tuple[str, str]]:
        assert isinstance(standings, Standings)
        return [(recipient.name(seat), str(score)) for seat, score in standings.scores]

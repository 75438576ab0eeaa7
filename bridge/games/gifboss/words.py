"""GIF Boss as the bridge sees it."""

from bridge.games.gifboss import prompts, reading, telling
from bridge.games.words import Scene, Words
from bridge.speech import Heard, Reader, Say
from engine.gifboss.notices import AnswersWanted, LeadWanted, Standings, VerdictWanted
from engine.gifboss.state import judged_by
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


class GifBossWords(Words):
    commands = reading.COMMANDS
    options = ("points", "judge", "speed", "wait", "cards", "samegif", "deck", "bots")

    def title(self, options: Options) -> str:
        return f"{TITLES[options.game]}, first to {options.points}"

    def pitch(self, options: Options) -> str:
        judging = "Everyone votes for" if judged_by(options) == "vote" else "The Boss picks"
        return f"{PITCHES[options.game]} {judging} the best, which scores a point."

    def rules(self, reader: Reader) -> str:
        options = reader.table.options
        lines = [f"{self.title(options)}.", self.pitch(options), "The Boss changes every round."]
        if options.game != "card" and options.samegif:
            lines.append("Players who send the same GIF each lose a point.")
        lines.append("In a speed round, whoever is too slow sits it out.")
        return " ".join(lines)

    def menu(self, reader: Reader) -> list[str]:
        word = reader.word
        return [
            f"Boss: {word('draw')}, {word('card your words')}, {word('speed 30')}",
            f"Playing: {word('hand')}, {word('undo')}, {word('show 2')} (an entry, larger)",
            f"Host's fixes: {word('veto 2')}, {word('point Ana +1')}",
        ]

    def sms_cost(self, options: Options, players: int) -> float:
        rounds = options.points * (ROUNDS_A_POINT + ROUNDS_A_PLAYER * players)
        return rounds * (DOLLARS_A_ROUND + DOLLARS_A_PLAYER[options.game] * players)

    def claim(self, heard: Heard, prompt: Notice) -> Move | None:
        return reading.claim(heard, prompt)

    def read(self, heard: Heard, prompt: Notice) -> Move | None:
        return reading.read(heard, prompt)

    def say(self, notice: Notice, reader: Reader) -> list[Say]:
        return telling.say(notice, reader)

    def expected(self, prompt: Notice, reader: Reader) -> str:
        awaited = reader.seat in reader.table.awaited
        match prompt:
            case LeadWanted(yours=True):
                return f"You are the Boss: {prompts.how_to_lead(prompt, reader)}"
            case LeadWanted(game, boss):
                return f"{reader.name(boss)} is choosing {prompts.LEADS[game]}."
            case AnswersWanted(wants="gif") if awaited:
                return "Send a GIF that fits the card."
            case AnswersWanted() if awaited:
                return f"Reply with a card's letter, A to J. {reader.word('hand')} lists them."
            case VerdictWanted():
                return prompts.how_to_judge(prompt, reader)
        return f"Waiting for {reader.names(reader.table.awaited) or 'the last entry'}."

    def scene(self, prompt: Notice, reader: Reader) -> Scene:
        match prompt:
            case AnswersWanted(wants=wants, speed=speed):
                ask = "Send your best GIF" if wants == "gif" else "Play your best caption"
                return Scene(f"Speed round! {ask}" if speed else ask, prompt.lead)
            case VerdictWanted(by=by, boss=boss):
                ask = (
                    "Vote for the best" if by == "vote" else f"{reader.name(boss)} picks the winner"
                )
                tiles = [(str(tile.number), prompts.shown(tile)) for tile in prompt.tiles]
                return Scene(ask, prompt.lead, tiles)
        return Scene(self.expected(prompt, reader))

    def scoreboard(self, standings: Notice, reader: Reader) -> list[tuple[str, str]]:
        assert isinstance(standings, Standings)
        return [(reader.name(seat), str(score)) for seat, score in standings.scores]

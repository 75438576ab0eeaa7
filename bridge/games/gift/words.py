"""G.I.F.T as the bridge sees it."""

from bridge.games.gift import phrases, prompts, reading, telling
from bridge.games.words import Scene, Words
from bridge.speech import Heard, Reader, Say
from engine.gift import notices as n
from engine.notices import Notice
from engine.options import Options
from engine.play import Move
from engine.table import Shown

# Fitted to `python -m benchmarks.cost`: list prices, texts both ways.
ROUNDS_A_GAME = 3.5
SEGMENTS_A_ROUND, SEGMENTS_A_SENTENCE = 3, 3.7
DOLLARS_A_SEGMENT = 0.0083


class GiftWords(Words):
    commands = reading.COMMANDS
    options = ("speed", "wait")

    def title(self, options: Options) -> str:
        return "G.I.F.T, first to five Body Parts"

    def pitch(self, options: Options) -> str:
        return "Hide keywords in sentences to earn all five Body Parts, and catch others doing it."

    def rules(self, reader: Reader) -> str:
        return (
            "Each round has a row of letters, each worth a Body Part. Privately send a sentence "
            "with one word for each letter. At least one word, your keyword, must start with one "
            "of your secret keys: for S B M and the key bar..., Sleepy barbers mumble. "
            f"As sentences are read out, others may {reader.word('accuse')} a word. If right, the "
            "accuser takes its part or steals one from the writer; if wrong, the writer does so "
            "from the accuser. An uncaught keyword earns its part. Hold Brain, Heart, Lungs, "
            "Liver and Eyes at the end of a round to win."
        )

    def menu(self, reader: Reader) -> list[str]:
        word = reader.word
        return [
            f"God of Life: {word('lay')}, {word('lay heart brain eyes')}, {word('speed 60')}",
            f"Writing: {word('key 2')}, {word('pass')}, {word('redraw')}, {word('undo')}",
            f"Listening: {word('accuse word')}, {word('object')}, {word('ok')}",
            f"Reward: {word('take')}, {word('steal heart')}",
            f"Keys: {word('hand')}, {word('used')}",
            f"Host's fixes: {word('veto')}, {word('point Ana +heart')}",
        ]

    def sms_cost(self, options: Options, players: int) -> float:
        return (
            ROUNDS_A_GAME * (SEGMENTS_A_ROUND + SEGMENTS_A_SENTENCE * players) * DOLLARS_A_SEGMENT
        )

    def claim(self, heard: Heard, prompt: Notice) -> Move | None:
        assert isinstance(prompt, n.Prompt)
        return reading.claim(heard, prompt)

    def read(self, heard: Heard, prompt: Notice) -> Move | None:
        assert isinstance(prompt, n.Prompt)
        return reading.read(heard, prompt)

    def say(self, notice: Notice, reader: Reader) -> list[Say]:
        return telling.say(notice, reader)

    def expected(self, prompt: Notice, reader: Reader) -> str:
        awaited = reader.table.awaited
        match prompt:
            case n.RowWanted(god=god) if god == reader.seat:
                return f"You are the God of Life. Send {prompts.how_to_lay(reader)}"
            case n.RowWanted(god=god):
                return f"{reader.name(god)} is laying the letters."
            case n.AccusationsWanted() if reader.seat in awaited:
                return prompts.how_to_accuse(prompt, reader)
            case n.RewardWanted() if reader.seat in awaited:
                return prompts.how_to_choose(prompt, reader)
            case n.Prompt(pen=n.Pen(choosing=True)):
                return f"Privately send {reader.word('key')} and the number of your keyword."
            case n.Prompt(pen=n.Pen(owed=True), row=row):
                keys = f"{reader.word('hand')} shows your keys."
                return f"Privately send a sentence for {phrases.letters(row)}. {keys}"
        return f"Waiting for {reader.names(awaited) or 'the next turn'}."

    def scene(self, prompt: Notice, reader: Reader) -> Scene:
        assert isinstance(prompt, n.Prompt)
        tiles = [(str(card.part), Shown(text=card.letter)) for card in prompt.row]
        match prompt:
            case n.SentencesWanted(occasion="writing", speed=speed):
                return Scene("Speed round! " * bool(speed) + "Write your sentences", None, tiles)
            case n.SentencesWanted(occasion=occasion, called=called):
                call = "A rewrite from" if occasion == "rewriting" else "Last call for"
                return Scene(f"{call} {reader.names(called)}", None, tiles)
            case n.AccusationsWanted(writer=writer, text=text):
                headline = f"{reader.name(writer)} hid {prompts.keyword_count(prompt)}"
                return Scene(headline, Shown(text=text, by=writer), tiles)
            case n.RewardWanted(winner=winner, text=text):
                return Scene(f"{reader.name(winner)} is choosing a reward", Shown(text=text), tiles)
        return Scene(self.expected(prompt, reader))

    def scoreboard(self, standings: Notice, reader: Reader) -> list[tuple[str, str]]:
        assert isinstance(standings, n.Standings)
        return [(reader.name(seat), phrases.parts_held(held)) for seat, held in standings.parts]

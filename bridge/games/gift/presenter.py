"""G.I.F.T as the bridge sees it."""

from bridge.games.gift import phrases, prompts, reading, telling
from bridge.language.presenter import Presenter, Scene
from bridge.language.speech import Input, Recipient, Reply
from engine.games.gift import notices as n
from engine.notices import Notice
from engine.options import Options
from engine.play import Move
from engine.table import Shown

# Fitted to `python -m benchmarks.cost`: list prices, texts both ways.
ROUNDS_A_GAME = 3.5
SEGMENTS_A_ROUND, SEGMENTS_A_SENTENCE = 3, 3.7
DOLLARS_A_SEGMENT = 0.0083


class GiftPresenter(Presenter):
    commands = reading.COMMANDS
    painters = {"gift-table": "bridge.games.gift.pictures:draw_table"}
    options = ("speed", "wait")

    def title(self, options: Options) -> str:
        return "G.I.F.T, first to five Body Parts"

    def pitch(self, options: Options) -> str:
        return "Hide keywords in sentences to earn all five Body Parts, and catch others doing it."

    def rules(self, recipient: Recipient) -> str:
        return (
            "Each round has a row of letters, each worth a Body Part. Privately send a sentence "
            "with one word for each letter. At least one word, your keyword, must start with one "
            "of your secret keys: for S B M and the key bar..., Sleepy barbers mumble. "
            f"As sentences are read out, others may {recipient.word('accuse')} a word. "
            "If right, the "
            "accuser takes its part or steals one from the writer; if wrong, the writer does so "
            "from the accuser. An uncaught keyword earns its part. Hold Brain, Heart, Lungs, "
            "Liver and Eyes at the end of a round to win."
        )

    def menu(self, recipient: Recipient) -> list[str]:
        word = recipient.word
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

    def claim(self, said: Input, prompt: Notice) -> Move | None:
        assert isinstance(prompt, n.Prompt)
        return reading.claim(said, prompt)

    def read(self, said: Input, prompt: Notice) -> Move | None:
        assert isinstance(prompt, n.Prompt)
        return reading.read(said, prompt)

    def say(self, notice: Notice, recipient: Recipient) -> list[Reply]:
        return telling.say(notice, recipient)

    def expected(self, prompt: Notice, recipient: Recipient) -> str:
        awaited = recipient.table.awaited
        match prompt:
            case n.RowWanted(god=god) if god == recipient.seat:
                return f"You are the God of Life. Send {prompts.how_to_lay(recipient)}"
            case n.RowWanted(god=god):
                return f"{recipient.name(god)} is laying the letters."
            case n.AccusationsWanted() if recipient.seat in awaited:
                return prompts.how_to_accuse(prompt, recipient)
            case n.RewardWanted() if recipient.seat in awaited:
                return prompts.how_to_choose(prompt, recipient)
            case n.Prompt(pen=n.Pen(choosing=True)):
                return f"Privately send {recipient.word('key')} and the number of your keyword."
            case n.Prompt(pen=n.Pen(owed=True), row=row):
                keys = f"{recipient.word('hand')} shows your keys."
                return f"Privately send a sentence for {phrases.letters(row)}. {keys}"
        return f"Waiting for {recipient.names(awaited) or 'the next turn'}."

    def scene(self, prompt: Notice, recipient: Recipient) -> Scene:
        assert isinstance(prompt, n.Prompt)
        tiles = [(str(card.part), Shown(text=card.letter)) for card in prompt.row]
        match prompt:
            case n.SentencesWanted(occasion="writing", speed=speed):
                return Scene("Speed round! " * bool(speed) + "Write your sentences", None, tiles)
            case n.SentencesWanted(occasion=occasion, called=called):
                call = "A rewrite from" if occasion == "rewriting" else "Last call for"
                return Scene(f"{call} {recipient.names(called)}", None, tiles)
            case n.AccusationsWanted(writer=writer, text=text):
                headline = f"{recipient.name(writer)} hid {prompts.keyword_count(prompt)}"
                return Scene(headline, Shown(text=text, by=writer), tiles)
            case n.RewardWanted(winner=winner, text=text):
                return Scene(
                    f"{recipient.name(winner)} is choosing a reward", Shown(text=text), tiles
                )
        return Scene(self.expected(prompt, recipient))

    def scoreboard(self, standings: Notice, recipient: Recipient) -> list[tuple[str, str]]:
        assert isinstance(standings, n.Standings)
        return [(recipient.name(seat), phrases.parts_held(held)) for seat, held in standings.parts]

"""G.I.F.T as the bridge sees it."""

from random import Random
from typing import get_args

from bridge.channel.capabilities import Traffic
from bridge.games.gift import all_open, controls, offers, phrases, prompts, reading, solver, telling
from bridge.games.gift.colours import COLOURS
from bridge.language.controls import Choice, Controls
from bridge.language.input import Input
from bridge.language.offers import Offer
from bridge.language.presenter import Label, Presenter, Scene
from bridge.language.recipient import Recipient, Wording
from bridge.language.reply import Reply
from engine.games.gift import moves
from engine.games.gift import notices as n
from engine.games.gift.cards import PARTS, letters_of
from engine.games.gift.state import Feat
from engine.models import Value
from engine.notices import Notice
from engine.options import Options
from engine.play import Move
from engine.scores import Score, most_of
from engine.state import Deed, Highlight, Shown

# Fitted to `python -m benchmarks.cost`.
TEXTS_A_ROUND, TEXTS_A_SENTENCE = 3, 3.7
SLOW_TEXTS_A_ROUND, SLOW_TEXTS_A_SENTENCE = 9, 1.4
LEAST_AWARDED = 2
ODDS = {moves.Accuse: 0.3, moves.Object: 0.03, moves.Speed: 0, moves.Pass: 0, moves.Undo: 0}


class GiftPresenter(Presenter):
    name = "gift"
    commands = reading.COMMANDS
    painters = {"gift-table": "bridge.games.gift.pictures:draw_table"}
    on_the_page = (n.SentenceTaken, n.KeywordsWanted, n.Redrawn)

    def traffic_a_round(self, options: Options, players: int) -> Traffic:
        if options.slow:
            return Traffic(SLOW_TEXTS_A_ROUND + SLOW_TEXTS_A_SENTENCE * players)
        return Traffic(TEXTS_A_ROUND + TEXTS_A_SENTENCE * players)

    def awards(self, to: Recipient) -> list[str]:
        """An award that would be shared is not given."""
        lines = []
        for feat in get_args(Feat):
            most, holders = most_of(feat, to.table.scores)
            if most >= LEAST_AWARDED and len(holders) == 1:
                lines.append(to.text("gift-award", feat=feat, name=to.name(holders[0]), count=most))
        return lines

    def claim(self, said: Input, prompt: Notice) -> Move | None:
        assert isinstance(prompt, n.Prompt)
        return reading.claim(said, prompt)

    def read(self, said: Input, prompt: Notice) -> Move | None:
        assert isinstance(prompt, n.Prompt)
        return reading.read(said, prompt)

    def offers(self, said: Input, prompt: Notice, to: Recipient) -> list[Offer]:
        assert isinstance(prompt, n.Prompt)
        return offers.offers(said, prompt, to)

    def words(self, move: Move) -> str:
        match move:
            case moves.Write(text):
                return text
            case moves.Lay(parts):
                return "lay" if move == moves.Lay() else f"lay {' '.join(parts)}"
            case moves.ChooseKeywords(names):
                return f"key {' '.join(names)}"
            case moves.Accuse(name):
                return f"accuse {name}"
            case moves.AccuseAmong(names):
                return f"accuse {' '.join(names)}"
            case moves.Object(name) if name:
                return f"object {name}"
            case moves.Steal(part):
                return f"steal {part}"
            case moves.LetGo():
                return "ok"
        return type(move).__name__.lower()

    def example(self, prompt: Notice, random: Random) -> str:
        if isinstance(prompt, n.SentencesWanted) and isinstance(prompt.yours, n.Hand):
            return solver.write_sentence(letters_of(prompt.row), prompt.yours.fitting, random)
        return ""

    def odds(self, move: Move) -> float:
        return ODDS.get(type(move), 1)

    def present(self, notice: Notice, to: Recipient) -> list[Reply]:
        return telling.present(notice, to)

    def expected(self, prompt: Notice, to: Recipient) -> str:
        awaited = to.table.awaited
        match prompt:
            case n.RowWanted():
                return to.text("gift-row-expected", prompt)
            case n.AccusationsWanted() if to.seat in (None, *awaited):
                return to.text("gift-accusation-expected", prompt)
            case n.AllAccusationsWanted() if to.seat in (None, *awaited):
                return to.text("gift-accusations-expected")
            case n.RewardWanted() if to.seat in (None, *awaited):
                return prompts.how_to_choose(prompt, to)
            case n.SentencesWanted(row=row) if to.seat is None:
                return to.text("gift-sentence-expected", letters=list(letters_of(row)))
            case n.Prompt(pen=n.Pen(choosing=True)):
                return to.text("gift-keyword-expected")
            case n.Prompt(pen=n.Pen(owed=True), row=row):
                return to.text("gift-sentence-expected", letters=list(letters_of(row)))
        return to.text("gift-waiting", names=to.names(awaited))

    def controls(
        self, prompt: Notice, own: Value | None, legal: list[Move], to: Recipient
    ) -> Controls:
        assert isinstance(prompt, n.Prompt) and isinstance(own, n.Own)
        return controls.controls(prompt, own, legal, to)

    def mendings(self, score: Score, to: Recipient) -> list[Choice]:
        name = to.table.seat(score.seat).name
        held = phrases.parts_of(score)
        changes = [*(("+", part) for part in PARTS), *(("-", part) for part in held)]
        return [
            Choice(to.text("seat-part", more=sign == "+", part=part), f"point {name} {sign}{part}")
            for sign, part in changes
        ]

    def scene(self, prompt: Notice, to: Recipient) -> Scene:
        assert isinstance(prompt, n.Prompt)
        tiles = [
            (Label(COLOURS[card.part], phrases.part_name(card.part, to)), Shown(text=card.letter))
            for card in prompt.row
        ]
        match prompt:
            case n.SentencesWanted():
                return Scene(to.text("gift-writing-scene", prompt), None, tiles)
            case n.AccusationsWanted(writer=writer, text=text):
                count = prompts.keyword_count(prompt)
                headline = to.text("gift-accusing-scene", prompt, keywords=count)
                return Scene(headline, Shown(text=text, by=writer), tiles, prompt.deeds)
            case n.AllAccusationsWanted():
                return all_open.scene(prompt, to)
            case n.RewardWanted(text=text):
                headline = to.text("gift-rewarding-scene", prompt)
                return Scene(headline, Shown(text=text), tiles, prompt.deeds)
        return Scene(to.text("gift-laying-scene", prompt))

    def caption(self, highlight: Highlight, to: Recipient) -> str:
        assert highlight.answer.by
        return to.text("page-gift-moment", round=highlight.round, name=to.name(highlight.answer.by))

    def deed(self, deed: Deed, word: str, to: Recipient) -> str:
        return to.text(
            "page-gift-deed",
            kind="stolen" if deed.loser else deed.kind,
            name=to.name(deed.seat),
            word=word,
            prize=deed.prize,
            loser=deed.loser and to.name(deed.loser),
        )

    def score(self, score: Score, to: Wording) -> tuple[str, list[Label]]:
        held = [Label(COLOURS[part], text) for part, text in phrases.holdings(score, to).items()]
        return to.text("gift-points", points=score.points), held

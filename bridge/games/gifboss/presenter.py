"""GIF Boss as the bridge sees it."""

from bridge.channel.capabilities import Traffic
from bridge.games.gifboss import awards, controls, offers, prompts, reading, results, traffic
from bridge.language import art
from bridge.language.controls import Choice, Controls
from bridge.language.input import Input
from bridge.language.offers import Offer
from bridge.language.presenter import Label, Presenter, Scene
from bridge.language.recipient import Recipient, Wording
from bridge.language.reply import Reply
from bridge.media.colours import entry_colour
from engine.games.gifboss import moves
from engine.games.gifboss import notices as n
from engine.games.gifboss.options import BossOptions
from engine.models import Value
from engine.notices import Notice, Standings
from engine.options import Options
from engine.play import Move, PictureMove
from engine.scores import Score

ODDS = {moves.TypeCard: 0.3, moves.Swap: 0.3, moves.Speed: 0, moves.Undo: 0, moves.Pass: 0}


class GifBossPresenter(Presenter):
    name = "gifboss"
    commands = reading.COMMANDS
    on_the_page = (n.CardsOffered,)

    def about(self, topic: str, options: Options, to: Wording) -> str:
        """A house rule shows only while it is on."""
        options = BossOptions.of(options)
        race = options.rounds is None or options.points < options.rounds
        values = options.values | {"judge": options.judged_by, "race": race}
        hands = options.game != "gif"
        house = [
            (options.cards == "choice" and options.game != "card", "gifboss-choice-rule"),
            (options.blanks and hands, "gifboss-blanks-rule"),
            (options.swap != "off" and hands, "gifboss-swap-rule"),
        ]
        lines = [to.text(id, **values) for on, id in house if on]
        return to.text(f"gifboss-{topic}", **values, house=lines)

    def awards(self, to: Recipient) -> list[str]:
        return awards.awards(to)

    def traffic_a_round(self, options: Options, players: int) -> Traffic:
        return traffic.a_round(BossOptions.of(options), players)

    def claim(self, said: Input, prompt: Notice) -> Move | None:
        return reading.claim(said, prompt)

    def read(self, said: Input, prompt: Notice) -> Move | None:
        return reading.read(said, prompt)

    def offers(self, said: Input, prompt: Notice, to: Recipient) -> list[Offer]:
        return offers.offers(said, prompt, to)

    def suggest(self, said: Input, prompt: Notice) -> str:
        return offers.suggest(said, prompt)

    def words(self, move: Move) -> str:
        match move:
            case moves.TypeCard(text):
                return f"card {text}"
            case moves.PlayCard(letter):
                return letter
            case moves.ChooseCard(letter):
                return f"draw {letter}"
            case moves.Vote(number):
                return str(number)
        return type(move).__name__.lower()

    def odds(self, move: Move) -> float:
        return 0 if move == PictureMove(still=True) else ODDS.get(type(move), 1)

    def present(self, notice: Notice, to: Recipient) -> list[Reply]:
        match notice:
            case n.LeadWanted():
                return prompts.lead_wanted(notice, to)
            case n.AnswersWanted():
                return prompts.answers_wanted(notice, to)
            case n.VerdictWanted():
                return prompts.verdict_wanted(notice, to)
            case n.RoundResult():
                return [results.round_result(notice, to)]
            case Standings(scores):
                return [Reply(results.standings(scores, to))]
            case n.Hand(cards):
                return [Reply(to.text(notice, cards=prompts.hand_lines(cards)))]
            case n.CardsOffered():
                return [prompts.cards_offered(notice, to)]
            case n.Swapped() if to.can.page:
                return [Reply(to.text("gifboss-swap-done", notice))]
            case n.Swapped():
                return [prompts.swapped(notice, to)]
            case n.Enlarged(tile) if tile.media:
                picture = art.single(tile.shown, to.can.media)
                missing = to.text("gifboss-no-entry")
                return [Reply(to.text("gifboss-entry", tile), picture, without_art=missing)]
            case n.Enlarged(tile):
                return [Reply(to.text("gifboss-Enlarged", tile))]
        return super().present(notice, to)

    def expected(self, prompt: Notice, to: Recipient) -> str:
        awaited = to.table.awaited
        match prompt:
            case n.LeadWanted(offered=offered) if offered:
                return to.text("gifboss-how-to-choose", letters=[letter for letter, _ in offered])
            case n.LeadWanted():
                return to.text("gifboss-lead-expected", prompt, room=to.seat is None)
            case n.AnswersWanted() if to.seat in (None, *awaited):
                return to.text("gifboss-answer-expected", prompt)
            case n.VerdictWanted():
                return prompts.call_to_judge(prompt, to, "gifboss-verdict-expected")
        return to.text("gifboss-waiting", names=to.names(awaited))

    def controls(
        self, prompt: Notice, own: Value | None, legal: list[Move], to: Recipient
    ) -> Controls:
        assert isinstance(own, n.Own)
        match prompt:
            case n.AnswersWanted():
                return controls.answering(prompt, own, legal, to)
            case n.VerdictWanted():
                return controls.judging(prompt, own, legal, to)
        assert isinstance(prompt, n.LeadWanted)
        return controls.leading(prompt, own, legal, to)

    def mendings(self, score: Score, to: Recipient) -> list[Choice]:
        name = to.table.seat(score.seat).name
        signs = ("+", "-") if score.points else ("+",)
        return [Choice(to.text("seat-point", more=s == "+"), f"point {name} {s}1") for s in signs]

    def scene(self, prompt: Notice, to: Recipient) -> Scene:
        match prompt:
            case n.AnswersWanted(lead=lead):
                return Scene(to.text("gifboss-answering-scene", prompt), lead)
            case n.VerdictWanted(lead=lead, tiles=tiles):
                labelled = [(Label(entry_colour(t.number), str(t.number)), t.shown) for t in tiles]
                return Scene(to.text("gifboss-judging-scene", prompt), lead, labelled)
        return Scene(to.text("gifboss-leading-scene", prompt))

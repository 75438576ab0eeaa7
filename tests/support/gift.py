"""A game of G.I.F.T played through its words, with hands and rows that a test can choose."""

from collections import defaultdict

from bridge.games.gift.presenter import GiftPresenter
from bridge.language.catalogue import english
from bridge.language.input import Input
from bridge.language.reading import tidy
from bridge.language.recipient import Recipient
from bridge.sms.channel import SmsChannel
from bridge.telegram.channel import TelegramChannel
from engine.actions.playing import Arrival, MakeMove
from engine.games.gift.cards import LetterCard
from engine.notices import Standings
from tests.support.tables import ANA, BEN, CY, DANA, Game

PRESENTER = GiftPresenter()
SMS, TELEGRAM = SmsChannel.can, TelegramChannel.can

LINK = "https://example.test/bot"
ROW = (LetterCard("S", "Brain"), LetterCard("B", "Heart"), LetterCard("M", "Eyes"))
IDLE_CARDS = ["xa", "xe", "xi", "xo", "xu"]
KEYS = {ANA: ["bar"], BEN: ["si"], CY: ["mel"], DANA: ["sto"]}
SENTENCES = {
    ANA: "Sleepy barbers mumble",
    BEN: "Silly bears march",
    CY: "Snow beds melt",
    DANA: "Storms bring mud",
}


class GiftGame(Game):
    """The first row is S B M, and each seat's only useful keys are those in `keys`."""

    def __init__(self, players=2, *, keys=None, parts=None, rigged=True, **options):
        super().__init__(players, game="gift", **options)
        self.explained = defaultdict(dict)
        if rigged:
            self.play.round.row = ROW
            for seat, cards in (KEYS | (keys or {})).items():
                if seat <= players:
                    self.play.hands[seat] = [*cards, *IDLE_CARDS][:5]
            self.play.parts |= parts or {}

    @property
    def stage(self):
        return self.play.stage

    def prompt(self, seat=None):
        return self.play.prompt(self.table, seat)

    def understand(self, seat, text, **how):
        heard = Input(tidy(text), **how)
        return PRESENTER.claim(heard, self.prompt(seat)) or PRESENTER.read(heard, self.prompt(seat))

    def text(self, seat, text, serial=None, **how):
        move = self.understand(seat, text, **how)
        assert move is not None, f"{text!r} was not understood"
        return self.do(MakeMove(seat, move, Arrival(self.now, serial)))

    def all_write(self, own=None):
        for seat in self.table.awaited:
            self.text(seat, (SENTENCES | (own or {}))[seat])
        return self

    def all_let_go(self):
        for seat in self.table.awaited:
            self.text(seat, "ok")

    def play_out(self):
        """Everybody writes, and nobody accuses."""
        self.all_write()
        while self.table.running and self.stage.kind == "accusing":
            self.all_let_go()
        return self

    @property
    def speaker(self):
        return self.prompt().writer

    def recipient(self, seat, can=SMS):
        table, explained = self.table, self.explained[seat]
        return Recipient(
            english(),
            can,
            table=table,
            seat=seat,
            now=self.now,
            private_link=LINK,
            explained=explained,
        )

    def wording(self, told, seat, can=SMS):
        """What one privately served seat reads of a step."""
        mine = (t.notice for t in told if t.to == seat or (t.to is None and not t.prompt))
        says = (
            PRESENTER.present(notice, self.recipient(seat, can))
            for notice in mine
            if is_ours(notice)
        )
        return "\n".join(say.text for said in says for say in said)


def is_ours(notice):
    return isinstance(notice, Standings) or type(notice).__module__ == "engine.games.gift.notices"

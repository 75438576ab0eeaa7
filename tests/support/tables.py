"""A table driven directly, with no bridge, store or platform."""

from engine.actions.hosting import Begin
from engine.actions.playing import Arrival, MakeMove, PictureReady, SendPicture
from engine.actions.seating import Join
from engine.actions.timing import Tick
from engine.apply import apply
from engine.catalog import options_from
from engine.deck import Deck
from engine.state import Upload
from engine.table import Table

NAMES = ["Ana", "Ben", "Cy", "Dana", "Eli", "Fay", "Gus", "Hal", *(f"P{n}" for n in range(9, 30))]
BOTS = ("Beep", "Boop", "Whirr")
ANA, BEN, CY, DANA, ELI = range(1, 6)


def numbered_deck(answers=300, prompts=0):
    return Deck(
        tuple(f"card {n}" for n in range(answers)), tuple(f"____ {n}" for n in range(prompts))
    )


class Game:
    """Seats are numbered from 1 in the order of NAMES. Every step saves and reloads the table."""

    def __init__(self, players=4, *, seed="seed", deck=None, slow=(), begin=True, **options):
        self.now = 1000.0
        self.deck = deck or numbered_deck()
        self.table = Table(code="KQMXT", seed=seed, options=options_from(options))
        self.told = []
        self.uploads = 0
        for seat, name in enumerate(NAMES[:players], 1):
            self.do(Join(name, slow=seat in slow))
        if begin:
            self.do(Begin(by=ANA, bot_names=BOTS))

    @property
    def play(self):
        return self.table.play

    def do(self, action):
        outcome = apply(self.table, action, self.now, self.deck)
        self.table = Table.model_validate_json(outcome.table.model_dump_json())
        assert self.table == outcome.table
        self.told += outcome.told
        return outcome.told

    def move(self, seat, move):
        return self.do(MakeMove(seat, move, Arrival(self.now)))

    def send(self, seat, **upload):
        """A file arrives; returns its id."""
        self.uploads += 1
        media = f"media{self.uploads}"
        self.do(
            SendPicture(Upload(media=media, seat=seat, at=self.now, **upload), Arrival(self.now))
        )
        return media

    def picture(self, seat, *, moving=True, same_as=(), **upload):
        media = self.send(seat, **upload)
        self.do(PictureReady(media, moving, frozenset(same_as)))
        return media

    def prompts_out(self):
        return self.do(Tick(prompts_out=True))

    def ring(self):
        """Move time to the table's alarm."""
        self.now = max(self.now, self.table.alarm())
        return self.do(Tick())

    def time_out(self):
        """Let the current stage run out."""
        serial = self.table.timer.serial
        while self.table.timer.serial == serial and self.table.running:
            self.ring()

    def heard(self, kind):
        return [told.notice for told in self.told if isinstance(told.notice, kind)]

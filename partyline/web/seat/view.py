"""What one seat's page shows. It holds no other seat's secret, and names no game."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bridge.announce import last_options, length, lobby
from bridge.announce.presenters import PRESENTERS, about
from bridge.channel.contract import Channel
from bridge.channel.messages import Address
from bridge.language.catalogue import Language
from bridge.language.controls import Block, Cards, Choice, Finder, Folded, Lead, Upload
from bridge.language.presenter import Label
from bridge.language.recipient import Recipient
from bridge.language.reply import Reply
from bridge.work.records import STRANGER, Person, StoredTable
from bridge.work.searches import Search
from bridge.work.services import Services
from bridge.work.unit import look
from engine.models import Value
from engine.scores import Score, ranked
from engine.seats import SeatId
from engine.state import Shown
from engine.table import Table
from partyline.web.seat.options import Option, changeable, games
from partyline.web.view import Moment, moment_of


class Player(Value):
    seat: SeatId
    name: str
    score: str
    holdings: Sequence[Label]
    state: str  # "awaited", "away", "won" or nothing
    you: bool
    host: bool
    fixes: Sequence[Choice]  # for the host
    kick: str  # the words, if this page's seat may


@dataclass
class SeatView:
    to: Recipient
    title: str
    pitch: str
    rules: str
    link: str  # to join by, if anybody can
    other_ways: str
    watch: str  # the table's page, or its recap
    club: str  # its page, once it has one
    last_time: Reply | None = None  # the club's last options, on offer to the host
    phase: str = "lobby"  # or "playing", "paused" or "over"
    headline: str = ""
    note: str = ""
    away: bool = False
    turn: bool = False  # the table waits for this seat
    checking: bool = False  # a file of this seat's is being read
    may_hurry: bool = False
    blocks: Sequence[Block] = ()
    moment: Moment | None = None
    players: list[Player] = field(default_factory=list)
    fixes: Sequence[Choice] = ()
    games: Sequence[Choice] = ()
    options: Sequence[Option] = ()
    length: str = ""  # in the lobby: how long the game should take
    presets: Sequence[Choice] = ()
    awards: Sequence[str] = ()

    @property
    def table(self) -> Table:
        return self.to.table

    @property
    def hosting(self) -> bool:
        return self.to.seat == self.table.host

    @property
    def idle(self) -> bool:
        """There is nothing to look at."""
        return self.phase == "playing" and all(isinstance(b, Folded) for b in self.blocks)


def tables_of(services: Services, address: Address) -> list[StoredTable]:
    """Those at which it has or had a seat, the one joined last first."""
    person = services.store.get(Person, address) or STRANGER
    found = (services.store.get(StoredTable, code) for code in reversed(person.tables))
    return [stored for stored in found if stored and stored.seat_of(address)]


def seated_at(services: Services, address: Address) -> StoredTable | None:
    return next((stored for stored in tables_of(services, address) if stored.seated(address)), None)


def view_of(
    services: Services, channel: Channel, stored: StoredTable, address: Address, language: Language
) -> SeatView:
    table, seat = stored.table, stored.seated(address)
    assert seat
    to = Recipient(language, channel.can, table=table, seat=seat, now=services.store.now())
    view = SeatView(
        to,
        title=about("title", table, to),
        pitch=about("pitch", table, to),
        rules=about("rules", table, to),
        link="" if table.locked or table.full else channel.invitation(table.code).link,
        other_ways=lobby.invitations(services, table.code, to, besides=channel),
        watch=stored.recap or stored.page,
        club=stored.club,
        away=not table.seat(seat).present,
    )
    if table.winners is not None:
        winners = {"winners": to.names(table.winners), "winners_you": seat in table.winners}
        view.phase, view.headline = "over", to.text("seat-over", **winners)
        view.moment = moment_of(services, to, table.recap[-1]) if table.recap else None
        view.awards = PRESENTERS[table.options.game].awards(to)
    elif table.play is None:
        view.headline = to.text("seat-lobby", missing=table.missing)
        view.length = length.estimate(to)
        if view.hosting:
            view.presets = [Choice(each.label, each.words) for each in length.preset_buttons(to)]
    elif table.paused:
        view.phase, view.headline = "paused", to.text("page-paused")
        view.note = to.text("seat-paused", why=table.paused, missing=table.missing)
    else:
        _show_stage(view, services)
        if table.wants_gif(seat):
            _add_finder(view, stored.searches.by_seat.get(seat) or Search(words=""))
    scores = table.scores or ranked(dict.fromkeys(table.seated, 0))
    view.players = [_player(view, score) for score in scores]
    if view.hosting:
        person = services.store.get(Person, address) or STRANGER
        view.options = changeable(to, list(services.decks.available(person.decks)))
        if table.play is None and stored.club:
            view.last_time = last_options.offer(look(services), stored, to)
        view.games = () if table.current else games(to)
    return view


def _show_stage(view: SeatView, services: Services) -> None:
    to, table = view.to, view.table
    play, seat = table.play, to.seat
    assert play and seat
    controls = PRESENTERS[table.options.game].controls(
        play.prompt(table, seat), play.own(table, seat), table.legal_moves(seat), to
    )
    view.phase, view.headline, view.blocks = "playing", controls.headline, controls.blocks
    view.checking = table.is_uploading(seat)
    view.turn = seat in table.awaited and not view.checking
    view.may_hurry = seat in (table.host, play.in_charge)
    view.fixes = controls.fixes if view.hosting else ()
    # Play moves on at once, so the last verdict stays for as long as there is room for it.
    crowded = any(isinstance(block, Lead | Cards) for block in controls.blocks)
    last = table.recap[-1] if table.recap else None
    if last and last.round >= table.round - 1 and not (crowded and last.deeds):
        view.moment = moment_of(services, to, last)


def _add_finder(view: SeatView, search: Search) -> None:
    """Ahead of the file input, since it needs nothing that a player may lack."""
    entered = view.checking or view.to.seat not in view.table.awaited
    found = [
        Choice(
            letter,
            letter,
            Shown(media=each.media),
            note=each.title,
            chosen=entered and letter == search.played,
        )
        for letter, each in search.lettered.items()
    ]
    credit = view.to.text("powered-by-giphy") if search.from_giphy else ""
    place = next(at for at, block in enumerate(view.blocks) if isinstance(block, Upload))
    finder = Finder(found, bool(search.job), credit)
    view.blocks = [*view.blocks[:place], finder, *view.blocks[place:]]


def _player(view: SeatView, score: Score) -> Player:
    to, table, seat = view.to, view.table, view.table.seat(score.seat)
    presenter = PRESENTERS[table.options.game]
    points, holdings = presenter.score(score, to) if table.play else ("", [])
    state = ""
    if seat.id in (table.winners or ()):
        state = "won"
    elif table.running and seat.id in table.awaited:
        state = "awaited"
    elif seat.seated and not seat.present:
        state = "away"
    removable = view.hosting and seat.seated and seat.id != to.seat
    return Player(
        seat.id,
        to.name(seat.id),
        points,
        holdings,
        state,
        you=seat.id == to.seat,
        host=seat.id == table.host,
        fixes=presenter.mendings(score, to) if view.hosting and table.current else (),
        kick=f"kick {seat.name}" if removable else "",
    )

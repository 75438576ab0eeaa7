"""What a table's page shows. It asks the game only for what anybody may see, and names no game."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bridge.announce.presenters import PRESENTERS
from bridge.language.presenter import Label, Scene
from bridge.language.recipient import Recipient, Wording
from bridge.media.formats import EXTENSIONS
from bridge.work.services import Services
from engine.models import Value
from engine.state import Highlight, Shown
from engine.table import Table


class Piece(Value):
    """A `Shown` without its owner."""

    text: str
    file: str  # under /media; with no text either, the picture has been erased


class Moment(Value):
    round: int
    lead: Piece
    answer: Piece
    winner: str


class Row(Value):
    name: str
    score: str = ""
    holdings: Sequence[Label] = ()


class Way(Value):
    label: str
    words: str
    link: str


@dataclass
class View:
    code: str
    title: str
    round: int
    open: bool  # to newcomers
    phase: str = "lobby"  # or "playing" or "over"
    headline: str = ""
    note: str = ""
    ways: list[Way] = field(default_factory=list)
    lead: Piece | None = None
    tiles: list[tuple[Label, Piece]] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    scores: list[Row] = field(default_factory=list)
    awaited: list[str] = field(default_factory=list)
    deadline: float | None = None
    limit: float = 0

    @property
    def lettered(self) -> bool:
        return all(len(piece.text) == 1 for _, piece in self.tiles)


def view_of(services: Services, table: Table, wording: Wording) -> View:
    presenter = PRESENTERS[table.options.game]
    to = Recipient(wording.language, table=table, seat=None, now=services.store.now())
    view = View(
        table.code, presenter.about("title", table.options, to), table.round, not table.locked
    )
    if table.play is None:
        view.note = presenter.about("pitch", table.options, to)
        _show_lobby(view, services, to)
        return view
    view.scores = [Row(to.name(each.seat), *presenter.score(each, to)) for each in table.scores]
    if table.winners is None:
        _show_stage(view, services, to, presenter.scene(table.play.prompt(table, None), to))
    else:
        view.phase, view.headline = "over", to.text("page-over", winners=to.names(table.winners))
        view.moments = [_moment(services, to, highlight) for highlight in table.recap]
    return view


def _show_lobby(view: View, services: Services, to: Recipient) -> None:
    view.scores = [Row(name) for name in to.names(to.table.seated)]
    view.headline = to.text("page-lobby", missing=to.table.missing)
    for channel in services.channels.values() if view.open else ():
        if (way := channel.invitation(view.code)).link:
            view.ways.append(Way(channel.label, to.text(way.words), way.link))


def _show_stage(view: View, services: Services, to: Recipient, scene: Scene) -> None:
    table = to.table
    view.phase, view.headline = "playing", scene.headline
    view.lead = _piece(services, scene.lead) if scene.lead else None
    view.tiles = [(label, _piece(services, shown)) for label, shown in scene.tiles]
    if not (view.lead or view.tiles):  # an empty stage has room for the last winner
        view.moments = [_moment(services, to, highlight) for highlight in table.recap[-1:]]
    if table.paused:
        view.headline = to.text("page-paused")
        view.note = to.text("page-why-paused", why=table.paused, missing=table.missing)
    else:
        view.awaited = to.names(table.awaited)
        view.deadline, view.limit = table.timer.deadline, table.timer.limit


def _moment(services: Services, to: Recipient, highlight: Highlight) -> Moment:
    lead, answer = highlight.lead, highlight.answer
    winner = to.name(answer.by) if answer.by else ""
    return Moment(highlight.round, _piece(services, lead), _piece(services, answer), winner)


def _piece(services: Services, shown: Shown) -> Piece:
    mime = services.store.media.read(shown.media, "mime").decode() if shown.media else ""
    return Piece(shown.text, f"{shown.media}.{EXTENSIONS[mime]}" if mime in EXTENSIONS else "")

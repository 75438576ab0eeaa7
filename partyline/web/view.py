"""What a table's page shows. It asks the game only for what anybody may see, and names no game."""

from dataclasses import dataclass, field

from bridge.announce import lobby
from bridge.announce.presenters import PRESENTERS
from bridge.channel.contract import Traits
from bridge.language.presenter import Scene
from bridge.language.speech import Recipient, counted
from bridge.media.formats import EXTENSIONS
from bridge.work.services import Services
from engine.table import Highlight, Shown, Table

ONLOOKER = Traits(label="page", form="mp4", buttons=False)


@dataclass(frozen=True)
class Piece:
    """A `Shown` without its owner."""

    text: str
    file: str  # under /media; with no text either, the picture has been erased


@dataclass(frozen=True)
class Moment:
    round: int
    lead: Piece
    answer: Piece
    winner: str


@dataclass(frozen=True)
class Score:
    name: str
    score: str = ""
    holdings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Way:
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
    tiles: list[tuple[str, Piece]] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    awaited: list[str] = field(default_factory=list)
    deadline: float | None = None
    limit: float = 0

    @property
    def lettered(self) -> bool:
        return all(len(piece.text) == 1 for _, piece in self.tiles)


def view_of(services: Services, table: Table) -> View:
    words, recipient = (
        PRESENTERS[table.options.game],
        Recipient(table, ONLOOKER, None, services.store.now()),
    )
    view = View(table.code, words.title(table.options), table.round, open=not table.locked)
    if table.play is None:
        view.note = words.pitch(table.options)
        _show_lobby(view, services, recipient)
        return view
    scoreboard = words.scoreboard(table.play.standings(table), recipient)
    view.scores = [_score(name, score) for name, score in scoreboard]
    if table.winners is None:
        _show_stage(
            view, services, recipient, words.scene(table.play.prompt(table, None), recipient)
        )
    else:
        verb = "wins" if len(table.winners) == 1 else "share the win"
        view.phase = "over"
        view.headline = (
            f"{recipient.names(table.winners)} {verb}!" if table.winners else "Game over"
        )
        view.moments = [_moment(services, recipient, highlight) for highlight in table.recap]
    return view


def _show_lobby(view: View, services: Services, recipient: Recipient) -> None:
    table = recipient.table
    view.scores = [Score(recipient.name(seat)) for seat in table.seated]
    view.headline = (
        f"Waiting for {counted(table.missing, 'more player')}"
        if table.missing
        else f"Ready when {recipient.name(table.host)} says GO"
    )
    links = lobby.invite_links(services, table.code) if view.open else {}
    for channel in services.channels.values():
        if link := links.get(channel.traits.label):
            view.ways.append(Way(channel.traits.label, channel.invitation(table.code).words, link))


def _show_stage(view: View, services: Services, recipient: Recipient, scene: Scene) -> None:
    table = recipient.table
    view.phase, view.headline = "playing", scene.headline.removesuffix(".")
    view.lead = _piece(services, scene.lead) if scene.lead else None
    view.tiles = [(label, _piece(services, shown)) for label, shown in scene.tiles]
    if not (view.lead or view.tiles):  # an empty stage has room for the last winner
        view.moments = [_moment(services, recipient, highlight) for highlight in table.recap[-1:]]
    if table.paused:
        view.headline = "Paused"
        few = f"Waiting for {counted(table.missing, 'more player')}."
        view.note = few if table.paused == "few" else "The host can send RESUME."
    else:
        view.awaited = [recipient.name(seat) for seat in table.awaited]
        view.deadline, view.limit = table.timer.deadline, table.timer.limit


def _score(name: str, text: str) -> Score:
    """A score may list in brackets what it is made of: "2/5 (Heart, Eyes)"."""
    score, _, listed = text.removesuffix(")").partition(" (")
    return Score(name, score, tuple(listed.split(", ")) if listed else ())


def _moment(services: Services, recipient: Recipient, highlight: Highlight) -> Moment:
    lead, answer = highlight.lead, highlight.answer
    winner = recipient.name(answer.by) if answer.by else ""
    return Moment(highlight.round, _piece(services, lead), _piece(services, answer), winner)


def _piece(services: Services, shown: Shown) -> Piece:
    mime = services.store.media.read(shown.media, "mime").decode() if shown.media else ""
    return Piece(shown.text, f"{shown.media}.{EXTENSIONS[mime]}" if mime in EXTENSIONS else "")

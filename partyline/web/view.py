"""What a table's page shows. It asks the game only for what anybody may see, and names no game."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bridge.announce.presenters import PRESENTERS, about
from bridge.language.presenter import Label, Scene
from bridge.language.recipient import Recipient, Wording
from bridge.media.formats import EXTENSIONS
from bridge.work.services import Services
from engine.models import Value
from engine.seats import SeatId
from engine.state import Deed, Highlight, Shown
from engine.table import Table

MOST_AWAITED = 6


class Piece(Value):
    """A `Shown` without its owner."""

    text: str
    file: str  # under /media; with no text either, the picture has been erased
    words: Sequence[tuple[str, str]] = ()  # the text again, each word with the kind of its deed
    deeds: Sequence[tuple[str, list[str]]] = ()  # a marked word's kind, and what happened


class Moment(Value):
    round: int
    caption: str
    lead: Piece
    answer: Piece
    audience: str = ""  # whose answer they liked best


class Row(Value):
    name: str
    score: str = ""
    holdings: Sequence[Label] = ()
    won: bool = False


class Way(Value):
    label: str
    words: str
    link: str
    consent: bool  # its carriers want our terms beside it


@dataclass
class View:
    code: str  # empty in a recap, which is no invitation
    title: str
    round: int
    door: str  # "open", "locked" or "full"
    phase: str = "lobby"  # or "playing" or "over"
    headline: str = ""
    note: str = ""
    summary: str = ""  # for a link's preview
    ways: list[Way] = field(default_factory=list)
    lead: Piece | None = None
    tiles: list[tuple[Label, Piece]] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    scores: list[Row] = field(default_factory=list)
    earlier: Moment | None = None  # the last verdict, until there is another
    ballot: int = 0  # while the audience can vote on the tiles
    audience_wanted: bool = False  # the page itself is the only way in
    awaited: list[str] = field(default_factory=list)
    deadline: float | None = None
    limit: float = 0

    @property
    def lettered(self) -> bool:
        return all(len(piece.text) == 1 for _, piece in self.tiles)


def view_of(services: Services, table: Table, wording: Wording) -> View:
    presenter = PRESENTERS[table.options.game]
    to = Recipient(wording.language, table=table, seat=None, now=services.store.now())
    title = presenter.about("title", table.played_with or table.planned, to)
    door = "locked" if table.locked else "full" if table.full else "open"
    view = View(table.code, title, table.round, door)
    view.scores = [
        Row(to.name(each.seat), *presenter.score(each, to), each.seat in (table.winners or ()))
        for each in table.scores
    ]
    if table.winners is not None:
        _show_recap(view, services, to, table.winners)
        return view
    if table.play is None:
        view.note = about("pitch", table, to)
        view.scores = [Row(name) for name in to.names(table.seated)]
        view.headline = to.text("page-lobby", missing=table.missing)
    else:
        _show_stage(view, services, to, presenter.scene(table.play.prompt(table, None), to))
    view.audience_wanted = door == "full" and table.options.audience_may == "vote"
    if door == "open":
        view.ways = ways_in(services, to, view.code)
    return view


def ways_in(services: Services, to: Wording, code: str) -> list[Way]:
    offered = [(channel, channel.invitation(code)) for channel in services.channels.values()]
    return [
        Way(channel.label, to.text(way.words), way.link, channel.can.consent)
        for channel, way in offered
        if way.link
    ]


def _show_recap(view: View, services: Services, to: Recipient, winners: list[SeatId]) -> None:
    view.phase, view.headline = "over", to.text("page-over", winners=to.names(winners))
    view.moments = [moment_of(services, to, highlight) for highlight in to.table.recap]
    scores = [to.text("page-standing", name=row.name, score=row.score) for row in view.scores]
    view.summary = to.text("page-summary", scores=scores)


def _show_stage(view: View, services: Services, to: Recipient, scene: Scene) -> None:
    table = to.table
    view.phase, view.headline = "playing", scene.headline
    view.lead = piece_of(services, to, scene.lead, scene.deeds) if scene.lead else None
    view.tiles = [(label, piece_of(services, to, shown)) for label, shown in scene.tiles]
    if not (view.lead or view.tiles):  # an empty stage has room for the last winner
        view.moments = [moment_of(services, to, highlight) for highlight in table.recap[-1:]]
    elif table.recap and table.recap[-1].deeds and not scene.deeds:  # play moves on at once
        view.earlier = moment_of(services, to, table.recap[-1])
    elif table.recap and table.recap[-1].round == table.round - 1 and not view.tiles:
        view.note = _favourite(to, table.recap[-1])
    if table.audience_choices:
        view.ballot = table.first_stage
    if table.paused:
        view.headline = to.text("page-paused")
        view.note = to.text("page-why-paused", why=table.paused, missing=table.missing)
    else:
        view.awaited = to.names(table.awaited)
        if len(table.awaited) > MOST_AWAITED:
            rest = view.awaited[MOST_AWAITED - 1 :]
            view.awaited[MOST_AWAITED - 1 :] = [to.text("page-others", count=len(rest))]
        view.deadline, view.limit = table.timer.deadline, table.timer.limit


def moment_of(services: Services, to: Recipient, highlight: Highlight) -> Moment:
    caption = PRESENTERS[to.table.options.game].caption(highlight, to)
    answer = piece_of(services, to, highlight.answer, highlight.deeds)
    lead = piece_of(services, to, highlight.lead)
    return Moment(highlight.round, caption, lead, answer, _favourite(to, highlight))


def _favourite(to: Recipient, highlight: Highlight) -> str:
    if highlight.favourite is None:
        return ""
    name = to.name(highlight.favourite)
    return to.text("page-audience-favourite", round=highlight.round, name=name)


def piece_of(services: Services, to: Recipient, shown: Shown, deeds: Sequence[Deed] = ()) -> Piece:
    mime = services.store.media.read(shown.media, "mime").decode() if shown.media else ""
    file = f"{shown.media}.{EXTENSIONS[mime]}" if mime in EXTENSIONS else ""
    if not (deeds and shown.text):
        return Piece(shown.text, file)
    words, presenter = shown.text.split(), PRESENTERS[to.table.options.game]
    kinds = {deed.place: deed.kind for deed in deeds}
    told: list[tuple[str, list[str]]] = []
    for deed in deeds:
        if deed.place is not None or not told:  # any other follows from the one before
            told.append((deed.kind, []))
        word = "" if deed.place is None else words[deed.place].rstrip(".,;:!?")
        told[-1][1].append(presenter.deed(deed, word, to))
    return Piece(shown.text, file, [(w, kinds.get(at, "")) for at, w in enumerate(words)], told)

"""What a club's page shows: its leaderboard, each player's record, and its recent games."""

from collections.abc import Sequence
from datetime import datetime

from babel.dates import format_date

from bridge.announce.leaderboard import figures
from bridge.announce.presenters import PRESENTERS
from bridge.language.presenter import Label
from bridge.language.recipient import Wording
from bridge.work.club_records import Club, Member, PastGame, Tally
from bridge.work.records import PagePointer, Recap
from bridge.work.services import Services
from engine.models import Value
from engine.scores import Score
from partyline.web.view import Row


class GameRecord(Value):
    title: str
    figures: str
    notes: Sequence[str]
    holdings: Sequence[Label]


class Standing(Value):
    place: int
    name: str
    wins: int
    played: int
    points: int
    games: Sequence[GameRecord]


class RecentGame(Value):
    title: str
    when: str
    scores: Sequence[Row]
    recap: str  # its token, while it lasts


class ClubView(Value):
    headline: str
    note: str
    standings: Sequence[Standing]
    recent: Sequence[RecentGame]  # the latest first


def club_view(services: Services, club: Club, to: Wording) -> ClubView:
    standings = [_standing(place, club.members[each], to) for place, each in club.leaderboard()]
    leaders = [each.name for each in standings if each.place == 1 and each.wins]
    return ClubView(
        to.text("page-club-headline", leaders=leaders),
        to.text("page-club-note", played=club.played, players=len(standings)),
        standings,
        [_recent(services, club, past, to) for past in reversed(club.recent)],
    )


def _standing(place: int, member: Member, to: Wording) -> Standing:
    games = [_game_record(game, tally, to) for game, tally in member.tallies.items()]
    return Standing(place, member.name, games=games, **figures(member.total))


def _game_record(game: str, tally: Tally, to: Wording) -> GameRecord:
    places = [
        to.text("page-club-place", place=place, times=times)
        for place, times in sorted(tally.places.items())
    ]
    notes = [to.text("page-club-places", places=places)] if places else []
    counters = (to.text("page-club-counter", name=k, count=n) for k, n in tally.counters.items())
    whole = Score(seat=0, place=1, points=tally.points, counters=tally.counters)
    return GameRecord(
        to.text("club-game", game=game),
        to.text("club-figures", **figures(tally)),
        [*notes, *filter(None, counters)],
        PRESENTERS[game].score(whole, to)[1] if game in PRESENTERS else (),
    )


def _recent(services: Services, club: Club, past: PastGame, to: Wording) -> RecentGame:
    ended = datetime.fromtimestamp(past.at, services.store.spending.zone)  # the operator's
    day = format_date(ended, "medium", locale=to.language.tag)
    scores = [
        Row(club.members[player].name, str(points), won=player in past.winners)
        for player, points in past.points.items()
        if player in club.members
    ]
    return RecentGame(
        to.text("club-game", game=past.game),
        to.text("page-club-when", day=day, rounds=past.rounds),
        scores,
        past.recap if _lasts(services, past.recap) else "",
    )


def _lasts(services: Services, token: str) -> bool:
    store = services.store
    if recap := store.get(Recap, token):
        return recap.until > store.now()
    return store.get(PagePointer, token) is not None

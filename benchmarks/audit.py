"""Judging a run: what the platforms saw, set against what Redis committed."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks import audit_shares, audit_stats, spec_telegram, spec_twilio
from benchmarks.browsers import Browsers
from benchmarks.ledger import Commit, commits, event_number
from benchmarks.neighbour import Neighbour
from bridge.channel.tappable import unmarked
from bridge.sms.encoding import normalise
from bridge.telegram.addresses import parse_chat
from bridge.work.records import StoredTable
from engine.store import keys
from partyline.sandbox.standins.telegram import Request
from partyline.sandbox.standins.twilio import Answer
from tests.support.processes import Deployment

MISSED_AFTER = 20  # seconds; a restart and a dead worker's lease take less
PROMISES = (
    "lost",
    "applied twice",
    "early",
    "missed",
    "unfinished",
    "not told",
    "unfair",
    "miscounted",
    "broke",
)


class Witness:
    """Keeps what the stand-ins forget. Call `look` at least once in 2,000 updates."""

    def __init__(self, site: Deployment, browsers: Browsers) -> None:
        self.site, self.browsers = site, browsers
        self.updates: dict[int, dict] = {}
        self.requests: list[Request] = []
        self.texts: list[Answer] = []
        site.telegram.listen(self.requests.append)
        site.twilio.listen(self._hear)

    def _hear(self, news: object) -> None:
        if isinstance(news, Answer) and "Body" in news.form:
            self.texts.append(news)

    def look(self) -> None:
        self.updates |= {update["update_id"]: update for update in self.site.telegram.updates()}

    def acknowledged(self) -> set[str]:
        """Once Telegram has nothing pending, that is every update."""
        events = {f"sms:{text.form['MessageSid']}" for text in self.texts if text.ok}
        bot = f"telegram:{self.site.telegram.token.partition(':')[0]}"
        for update in self.updates.values():
            if press := update.get("callback_query"):
                events.add(f"{bot}:press:{press['id']}")
            elif message := update.get("message"):
                events.add(f"{bot}:{message['chat']['id']}:{message['message_id']}")
        return events | self.browsers.acknowledged

    def shown(self, address: str) -> str:
        if address.startswith("sms:"):
            texts = [text.body for text in self.site.twilio.received(address[4:])]
        elif page := self.browsers.pages.get(address):
            texts = list(page.news.values())
        else:
            texts = [post.text for post in self.site.telegram.bot_posts(parse_chat(address).id)]
        return _plain(" ".join(texts))

    def off_spec(self, folder: Path) -> list[str]:
        telegram = json.loads((folder / "telegram-bot-api.json").read_bytes())
        twilio = json.loads((folder / "twilio-messages-openapi.json").read_bytes())
        return [
            *spec_telegram.problems(telegram, self.requests, self.updates.values()),
            *spec_twilio.problems(twilio, self.site.twilio.requests()),
        ]


@dataclass
class Verdict:
    broken: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    counts: Counter[str] = field(default_factory=Counter)
    lateness: list[float] = field(default_factory=list)


def audit(witness: Witness, tables: int, neighbour: Neighbour) -> Verdict:
    site, verdict = witness.site, Verdict()
    ledger = list(commits(site.folder))
    recorded = _read_ledger(ledger, verdict)
    changes = [commit for commit in ledger if commit.before]
    endings = {c.table.code: c for c in changes if c.ends_a_game}
    acknowledged = witness.acknowledged()
    verdict.counts["messages acknowledged"] = len(acknowledged)
    verdict.counts["of those from browsers"] = len(witness.browsers.acknowledged)
    verdict.counts["texts not acknowledged"] = len(
        {f"sms:{text.form['MessageSid']}" for text in witness.texts} - acknowledged
    )
    for event in acknowledged:
        if event_number(event) not in recorded:
            verdict.broken["lost"].append(f"{event} was acknowledged and never committed")

    opened = [site.store.get(StoredTable, code) for code in site.store.names(StoredTable)]
    for stored in opened:
        _check_ending(witness, stored, endings.get(stored.table.code), verdict)
    if len(opened) != tables:
        verdict.broken["unfinished"].append(f"{len(opened)} tables were opened, not {tables}")
    _count_repeats(witness, changes, verdict)
    for problem in audit_shares.problems(site, neighbour, ledger, verdict.counts):
        verdict.broken["unfair"].append(problem)
    for problem in audit_stats.problems(site.store, ledger, verdict.counts):
        verdict.broken["miscounted"].append(problem)
    for name, count in site.redis.hgetall(keys.COUNTERS).items():
        if name.startswith((b"sent:", b"failures:")):
            verdict.counts["sends" if name.startswith(b"sent:") else "failed sends"] += int(count)
    if tracebacks := site.logs().count("Traceback"):
        verdict.broken["broke"].append(f"{tracebacks} tracebacks in the logs")
    return verdict


def _read_ledger(ledger: Iterable[Commit], verdict: Verdict) -> set[int | None]:
    recorded: set[int | None] = set()
    traces: dict[str, tuple[set[object], set[object]]] = {}  # a table's present, and its past
    for commit in ledger:
        verdict.counts["moves"] += commit.move
        if commit.message and (commit.event is None or commit.event in recorded):
            verdict.broken["applied twice"].append("a message was committed again")
        recorded.add(commit.event)
        if commit.table is None:
            continue
        code, now = commit.table.code, _traces(commit)
        present, past = traces.get(code, (set(), set()))
        traces[code] = now, past | (present - now)
        if now & past:
            verdict.broken["lost"].append(f"{code}: a commit undid an earlier one")
            traces[code] = now, (past | present) - now
        for promise, problem in _problems(commit):
            verdict.broken[promise].append(f"{code}: {problem}")
        if commit.lateness is not None:
            verdict.lateness.append(commit.lateness)
    return recorded


def _traces(commit: Commit) -> set[object]:
    """What each commit changes for good. If an old one returns, a commit was overwritten."""
    table = commit.table
    heard = {(seat.id, seat.heard_at) for seat in table.seats}
    return {table.timer.serial, len(table.seats) / 100, *heard, *(u.media for u in table.uploads)}


def _problems(commit: Commit) -> Iterator[tuple[str, str]]:
    before, table = commit.before, commit.table
    if before is None:
        return
    if commit.early:
        yield "early", f"a deadline fired {-commit.lateness:.3f} s early"
    if (overdue := commit.at - before.alarm()) > MISSED_AFTER:
        yield "missed", f"an alarm was {overdue:.0f} s overdue"
    replacing = {upload.seat for upload in table.uploads if upload not in before.uploads}
    pending = {upload.media for upload in before.uploads if upload.seat not in replacing}
    if pending - table.media() and not commit.posted:
        yield "lost", "a GIF was dropped without a word"


def _check_ending(
    witness: Witness, stored: StoredTable, ending: Commit | None, verdict: Verdict
) -> None:
    """Whoever was there at the end was sent the news of it, and has all of that on their screen."""
    table = stored.table
    verdict.counts["rounds"] += table.round
    if witness.site.store.now() - table.alarm() > MISSED_AFTER:
        verdict.broken["missed"].append(f"{table.code}: its alarm never rang")
    if ending is None:
        verdict.broken["unfinished"].append(f"{table.code}: {table.options.game}, r{table.round}")
        return
    places = {
        seat: stored.room if stored.in_room(seat) else stored.contacts[seat].address
        for seat in ending.table.present
    }
    verdict.counts["seats to tell"] += len(places)
    verdict.counts["seats away"] += len(table.seated) - len(places)
    for seat, address in places.items():
        news = [_plain(text) for to, text in ending.news if to == address]
        # A page shows the end itself, and may have had no news besides.
        on_page = address in witness.browsers.pages
        reached = witness.browsers.shows(address, stored) if on_page else bool(news)
        missing = [text for text in news if text not in witness.shown(address)]
        if not reached or missing:
            accepted = witness.site.twilio.accepted(address.removeprefix("sms:"))
            taken = sum(text in _plain(each.body) for text in missing for each in accepted)
            how = f"lacks {missing}" + (", which Twilio accepted" if taken else "")
            verdict.broken["not told"].append(f"{table.code}: seat {seat}, at {address}, {how}")


def _count_repeats(witness: Witness, changes: list[Commit], verdict: Verdict) -> None:
    """Of the news that came with a change of score."""
    scoring = (c for c in changes if c.before.play and c.table.scores != c.before.scores)
    results = {news for commit in scoring for news in commit.news}
    queued = [(to, _plain(text)) for commit in changes for to, text in commit.news]
    for address, text in ((address, _plain(text)) for address, text in results):
        meant = sum(each.count(text) for to, each in queued if to == address)
        repeats = witness.shown(address).count(text) - meant
        verdict.counts["results shown"] += 1
        if repeats > 0:
            verdict.counts[f"results shown {'twice' if repeats == 1 else 'more often'}"] += 1


def _plain(text: str) -> str:
    """The same however it was spelt for a carrier, made untappable, split or joined."""
    return "".join(normalise(unmarked(text)).split())

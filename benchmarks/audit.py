"""Judging a run: what the platforms saw, set against what Redis committed."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks import spec_telegram, spec_twilio
from benchmarks.ledger import Commit, commits, event_number
from bridge.telegram.addresses import parse_chat
from bridge.work.records import StoredTable
from engine.store import keys
from partyline.sandbox.standins.telegram import Request
from partyline.sandbox.standins.twilio import Answer
from tests.support.processes import Deployment

MISSED_AFTER = 20  # seconds; a restart and a dead worker's lease take less
GAME_OVER = re.compile(r"(?:wins?|share) the game!|The game is over, with")
# Lines that a recipient has no reason to be sent twice.
ONCE_ONLY = re.compile(rf"^.*(?:wins? round \d+|{GAME_OVER.pattern}).*$", re.MULTILINE)
GIVEN_UP = re.compile("did not get through in time|could not download")
PROMISES = ("lost", "applied twice", "early", "missed", "unfinished", "not told", "broke")


class Witness:
    """Keeps what the stand-ins forget. Call `look` at least once in 2,000 updates."""

    def __init__(self, site: Deployment) -> None:
        self.site = site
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
        return events

    def shown(self, address: str) -> str:
        if address.startswith("sms:"):
            return "\n".join(text.body for text in self.site.twilio.received(address[4:]))
        return "\n".join(post.text for post in self.site.telegram.bot_posts(parse_chat(address).id))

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


def audit(witness: Witness, tables: int) -> Verdict:
    site, verdict = witness.site, Verdict()
    recorded = _read_ledger(commits(site.folder), verdict)
    acknowledged = witness.acknowledged()
    verdict.counts["messages acknowledged"] = len(acknowledged)
    verdict.counts["texts not acknowledged"] = len(
        {f"sms:{text.form['MessageSid']}" for text in witness.texts} - acknowledged
    )
    for event in acknowledged:
        if event_number(event) not in recorded:
            verdict.broken["lost"].append(f"{event} was acknowledged and never committed")

    tables = [site.store.get(StoredTable, code) for code in site.store.names(StoredTable)]
    for stored in tables:
        _check_ending(witness, stored, verdict)
    if len(tables) != tables:
        verdict.broken["unfinished"].append(f"{len(tables)} tables were opened, not {tables}")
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
    if {upload.media for upload in before.uploads} - table.media() and not commit.posted:
        yield "lost", "a GIF was dropped without a word"


def _check_ending(witness: Witness, stored: StoredTable, verdict: Verdict) -> None:
    table = stored.table
    verdict.counts["rounds"] += table.round
    if witness.site.store.now() - table.alarm() > MISSED_AFTER:
        verdict.broken["missed"].append(f"{table.code}: its alarm never rang")
    if table.winners is None:
        verdict.broken["unfinished"].append(f"{table.code}: {table.options.game}, r{table.round}")
        return
    places = {
        seat: stored.room if stored.in_room(seat) else stored.contacts[seat].address
        for seat in table.present
    }
    shown = {address: witness.shown(address) for address in places.values()}
    verdict.counts["seats to tell"] += len(places)
    verdict.counts["seats away"] += len(table.seated) - len(places)
    for seat, address in places.items():
        if not GAME_OVER.search(shown[address]):
            verdict.broken["not told"].append(f"{table.code}: seat {seat}, at {address}")
    for text in shown.values():
        results = Counter(ONCE_ONLY.findall(text))
        verdict.counts["results shown"] += len(results)
        verdict.counts["results shown twice"] += sum(n == 2 for n in results.values())
        verdict.counts["results shown more often"] += sum(n > 2 for n in results.values())
        verdict.counts["GIFs asked for again"] += len(GIVEN_UP.findall(text))

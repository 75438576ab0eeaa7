import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from benchmarks.cast import table_of
from bridge.work.queued import QueuedMessage
from engine.store import keys
from partyline.sandbox.friends.lines import PhoneLine
from partyline.sandbox.standins.twilio import Media
from tests.support.clips import clip
from tests.support.processes import Deployment
from tests.support.programs import until

PATIENCE = 90
pytestmark = pytest.mark.usefixtures("forked_roles")


def prompted(site, phone):
    """The table, once it awaits this phone and the phone shows its prompt."""
    line = PhoneLine(site.twilio, phone)

    def found():
        stored = table_of(site.store, line.address)
        awaited = stored.seat_of(line.address) in stored.table.awaited
        return awaited and line.shows_prompt(site.store, stored, "private") and stored

    return until(found, PATIENCE)


def shows_lobby(site, user):
    stored = table_of(site.store, f"telegram:{user}")
    return stored and any(stored.table.code in post.text for post in site.telegram.bot_posts(user))


def test_twenty_votes_at_once_through_two_web_processes_all_count(deploy):
    site = deploy("web", "web", "worker")
    host, *others = phones = [f"+120255501{n:02}" for n in range(1, 21)]
    for words in ("new gif samegif off", "Host"):
        site.twilio.text(host, words)
    code = table_of(site.store, f"sms:{host}").table.code
    for phone, letter in zip(others, "ABCDEFGHIJKLMNOPQRS", strict=True):
        site.twilio.text(phone, f"{code} Guest {letter}")
    site.twilio.text(host, "go")
    prompted(site, host)
    site.twilio.text(host, "card Twenty at once")
    for seed, phone in enumerate(others):
        prompted(site, phone)
        site.twilio.text(phone, media=[Media(clip(seed % 2), "image/gif")])
    stored = prompted(site, host)
    for phone in others:
        prompted(site, phone)
    first = next(s for s in stored.table.seated if stored.table.play.stage.number_of(s) == 1)
    together = threading.Barrier(len(phones))

    def vote(phone):
        together.wait()
        return site.twilio.text(phone, "2" if stored.seat_of(f"sms:{phone}") == first else "1")

    with ThreadPoolExecutor(len(phones)) as threads:
        answers = list(threads.map(vote, phones))

    assert all(answer.ok and answer.tries == 1 for answer in answers)
    table = site.table(code)
    assert table.round == 2  # without a deadline, so every vote counted
    assert [score.seat for score in table.scores if score.points] == [first]


def test_with_redis_away_webhooks_are_refused_and_nothing_is_lost(deploy):
    site = deploy("web", "worker")
    telegram, ana = site.telegram, site.telegram.add_user("Ana")
    site.redis_server.kill()

    refused = site.twilio.text("+12025550101", "rules")
    telegram.say(ana, "/new")
    until(lambda: "503" in telegram.snapshot()["webhook"]["error"], PATIENCE)
    assert refused.status == 503
    assert telegram.pending == 1

    site.redis_server.start()
    assert site.twilio.repeat(refused).ok
    until(lambda: site.twilio.received("+12025550101"), PATIENCE)
    until(lambda: shows_lobby(site, ana), PATIENCE)
    assert len(telegram.bot_posts(ana)) == 1


def test_with_redis_away_polling_does_not_advance(deploy):
    site = deploy("worker", webhook=False)
    telegram, ana = site.telegram, site.telegram.add_user("Ana")
    telegram.say(ana, "/rules")
    until(lambda: telegram.bot_posts(ana) and not telegram.pending, PATIENCE)
    site.redis_server.kill()

    telegram.say(ana, "/new")
    until(lambda: "poller" in site.logs(), PATIENCE)  # it has found Redis away
    assert telegram.pending == 1

    site.redis_server.start()
    until(lambda: shows_lobby(site, ana), PATIENCE)
    until(lambda: not telegram.pending, PATIENCE)


def test_a_recipient_whose_queue_cannot_be_read_holds_up_nobody_else(tmp_path):
    with Deployment(tmp_path, media_children=1) as site:
        ana, ben = (site.telegram.add_user(name, opened=True) for name in ("Ana", "Ben"))

        def post(transaction):
            hello = QueuedMessage(text="Hello", queued_at=transaction.now)
            for user, queued in ((ana, hello.model_copy(update={"format": 99})), (ben, hello)):
                transaction.post(f"telegram:{user}", queued, transaction.now)

        site.store.transact(post)
        site.start("worker")

        until(lambda: site.telegram.bot_posts(ben), PATIENCE)
        assert not site.telegram.bot_posts(ana)
        assert site.redis.llen(keys.outbox(f"telegram:{ana}")) == 1  # kept for a newer release


def test_a_media_worker_does_that_alone_and_another_can_leave_it_all_to_it(deploy):
    site = deploy("web", "worker --media-only", webhook=False, media_children=1)
    media, ana = site.processes[1], site.telegram.add_user("Ana")
    site.telegram.say(ana, "/rules")
    host, *others = [f"+120255501{n:02}" for n in range(1, 4)]
    for words in ("new gif", "Host"):
        site.twilio.text(host, words)
    code = table_of(site.store, f"sms:{host}").table.code
    for phone, name in zip(others, ("Ben", "Cy"), strict=True):
        site.twilio.text(phone, f"{code} {name}")
    site.twilio.text(host, "go")
    until(lambda: site.redis.exists(keys.MEDIA_HEARTBEAT), PATIENCE)
    assert not site.redis.exists(keys.HEARTBEAT, keys.named("poller", "telegram"))
    assert not site.twilio.accepted()

    [other] = site.start("worker --no-media")
    prompted(site, host)
    site.twilio.text(host, "card On another host")
    for seed, phone in enumerate(others):
        prompted(site, phone)
        site.twilio.text(phone, media=[Media(clip(seed), "image/gif")])
    prompted(site, host)

    assert len(site.table(code).play.stage.board) == 2
    until(lambda: any(text.media for text in site.twilio.received(host)), PATIENCE)
    assert [len(psutil.Process(each.pid).children()) for each in (media, other)] == [1, 0]

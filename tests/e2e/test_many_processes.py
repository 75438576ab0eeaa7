import re
import threading
from concurrent.futures import ThreadPoolExecutor

from bridge.work.records import QueuedMessage
from engine.store import keys
from partyline.sandbox.standins.twilio import Media
from tests.support.clips import clip
from tests.support.processes import Deployment
from tests.support.programs import until

PATIENCE = 90


def texted(site, phone, pattern):
    def found():
        return re.search(pattern, "\n".join(text.body for text in site.twilio.received(phone)))

    return until(found, PATIENCE)


def test_twenty_votes_at_once_through_two_web_processes_all_count(deploy):
    site = deploy("web", "web", "worker")
    host, *others = phones = [f"+120255501{n:02}" for n in range(1, 21)]
    for words in ("new gif samegif off", "Host"):
        site.twilio.text(host, words)
    code = texted(site, host, "Table ([A-Z]{5})")[1]
    for phone, letter in zip(others, "ABCDEFGHIJKLMNOPQRS", strict=True):
        site.twilio.text(phone, f"{code} Guest {letter}")
    for words in ("go", "card Twenty at once"):
        site.twilio.text(host, words)
    for seed, phone in enumerate(others):
        texted(site, phone, "Twenty at once")
        site.twilio.text(phone, media=[Media(clip(seed % 2), "image/gif")])
    yours = {phone: texted(site, phone, r"Yours is (\d+)")[1] for phone in others}
    texted(site, host, "Vote for the best")
    together = threading.Barrier(len(phones))

    def vote(phone):
        together.wait()
        return site.twilio.text(phone, "2" if yours.get(phone) == "1" else "1")

    with ThreadPoolExecutor(len(phones)) as threads:
        answers = list(threads.map(vote, phones))

    assert all(answer.ok and answer.tries == 1 for answer in answers)
    texted(site, host, "wins round 1 with 19 votes")  # it closed, so the twentieth counted too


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
    texted(site, "+12025550101", "the Boss plays")
    [lobby] = until(lambda: telegram.bot_posts(ana), PATIENCE)
    assert "Seated: Ana" in lobby.text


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
    until(lambda: any("Seated: Ana" in post.text for post in telegram.bot_posts(ana)), PATIENCE)
    until(lambda: not telegram.pending, PATIENCE)


def test_a_recipient_whose_queue_cannot_be_read_holds_up_nobody_else(tmp_path):
    with Deployment(tmp_path) as site:
        ana, ben = (site.telegram.add_user(name, opened=True) for name in ("Ana", "Ben"))

        def post(transaction):
            for user, written_in in ((ana, 99), (ben, 1)):
                parcel = QueuedMessage(format=written_in, text="Hello", queued_at=transaction.now)
                transaction.post(f"telegram:{user}", parcel, transaction.now)

        site.store.transact(post)
        site.start("worker")

        until(lambda: site.telegram.bot_posts(ben), PATIENCE)
        assert not site.telegram.bot_posts(ana)
        assert site.redis.llen(keys.outbox(f"telegram:{ana}")) == 1  # kept for a newer release

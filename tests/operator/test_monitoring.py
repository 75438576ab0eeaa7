import pytest
from fakeredis import FakeRedis, FakeServer
from prometheus_client.parser import text_string_to_metric_families

from engine.store import keys
from partyline.sandbox.standins.twilio import Fault

BEARER = {"Authorization": "Bearer scrape-me"}


def scrape(party):
    text = party.app.test_client().get("/metrics", headers=BEARER).text
    return {
        (sample.name.removeprefix("partyline_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


def test_health_needs_both_redis_and_the_clock(make_party):
    server = FakeServer()
    party = make_party(FakeRedis(server=server))

    def health():
        answer = party.app.test_client().get("/healthz?probe=guess")
        assert "public_url" not in answer.json
        return answer.status_code, answer.json["redis"], answer.json["clock"]

    assert health() == (503, True, False)
    party.store.redis.set(keys.HEARTBEAT, 1)
    assert health() == (200, True, True)
    server.connected = False
    assert health() == (503, False, False)


@pytest.mark.parametrize(
    ("token", "header", "status"),
    [
        ("", "Bearer ", 404),
        ("scrape-me", "", 401),
        ("scrape-me", "Bearer wröng", 401),
        ("scrape-me", "Bearer scrape-me", 200),
    ],
)
def test_metrics_are_closed_without_the_token(make_party, token, header, status):
    client = make_party(metrics_token=token).app.test_client()
    answer = client.get("/metrics", headers={"Authorization": header})
    assert answer.status_code == status
    assert ("partyline_moves" in answer.text) == (status == 200)


def test_metrics_follow_a_game_and_all_processes_agree(make_party):
    party = make_party(metrics_token="scrape-me")
    ana, _, dana, eli = party.table("wait 20")
    party.twilio.inject(Fault(refuse=21211), to=eli.number)
    ana.say("/card Monday")
    dana.gif(1)
    party.now = party.stored.table.alarm() + 0.3
    party.settle()

    figures = scrape(party)
    assert figures["moves_total",] == 2
    assert figures["tables_total",] == 1
    assert figures["messages_received_total", "sms"] == 3
    assert figures["messages_sent_total", "sms"] == len(party.twilio.accepted())
    assert [n for (name, *_), n in figures.items() if name == "failures_total"] == [1]
    assert figures["spent_today_dollars",] == party.twilio.cost() / 1e6
    late = [figures["deadline_lateness_seconds_bucket", le] for le in ("0.25", "0.5", "+Inf")]
    assert late == [0, 1, 1]
    assert figures["deadline_lateness_seconds_sum",] == pytest.approx(0.3, abs=0.001)
    assert figures["outbox_age_seconds",] == 0

    other = make_party(party.store.redis, metrics_token="scrape-me")
    other.now = party.now
    assert scrape(other) == figures

    party.idle.add("sends")
    dana.say("score")
    party.now += 7
    party.store.restrictions.begin_outage("sms", 60, "Mend it.")
    figures = scrape(party)
    assert figures["outbox_age_seconds",] == pytest.approx(7)
    assert (figures["channel_up", "sms"], figures["channel_up", "telegram"]) == (0, 1)


def test_metrics_show_shares_being_reached_and_the_quotas_use(make_party):
    party = make_party(metrics_token="scrape-me", sms_daily_budget=1, media_quota_mb=2)
    party.store.media.put("a", "image/gif", bytes(1000), life=60)
    stranger = party.phone("Stranger")
    for text in ["rules", "menu"] * 10:
        stranger.say(text)

    figures = scrape(party)
    assert (figures["media_bytes",], figures["media_quota_bytes",]) == (1000, 2 * 2**20)
    assert figures["limits_reached_today", "sender_budget"] == 1
    assert figures["limits_reached_today", "storage"] == 0
    excess = figures["excess_today_dollars",]
    assert 0 < excess == pytest.approx(party.twilio.cost() / 1e6 - figures["spent_today_dollars",])

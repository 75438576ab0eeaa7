import time

import pytest

from bridge.channel.failures import Outage, Throttled, Unavailable
from partyline.sandbox.standins.telegram import BAD_GATEWAY, LOST_ANSWER, Fault
from tests.support.wording import MENU

HEADER = "X-Telegram-Bot-Api-Secret-Token"
CHAT, USER = {"id": 5, "type": "private"}, {"id": 5, "is_bot": False, "first_name": "Eve"}
GOOD = {"message_id": 1, "date": 1, "chat": CHAT, "from": USER, "text": "hi"}
MALFORMED = [
    {},
    GOOD | {"chat": None},
    GOOD | {"chat": CHAT | {"id": "five", "type": "group"}},
    GOOD | {"from": {"id": 5}},
    GOOD | {"date": 10**30},
    GOOD | {"text": 7},
    GOOD | {"photo": [{"file_id": 1}]},
    "text",
]


@pytest.fixture
def poller(scene, telegram):
    telegram.deliver_with(None)
    channel = scene.build(long_poll=0)
    scene.loop.run(channel.check(fix=True, menu=MENU))
    return channel


@pytest.mark.parametrize("headers", [{}, {HEADER: ""}, {HEADER: "wrong"}, {HEADER: "é"}])
def test_a_webhook_without_the_secret_is_refused(scene, headers):
    assert scene.deliver({"update_id": 1, "message": GOOD}, headers) == 403
    assert scene.events == []


def test_the_webhook_is_shut_while_polling(scene, telegram):
    telegram.say(scene.ana, "hi")
    client = scene.app(scene.build()).test_client()
    answer = client.post("/telegram", json=telegram.updates()[0], headers=scene.headers)
    assert (answer.status_code, len(scene.events)) == (403, 1)


def test_malformed_webhooks_are_acknowledged_and_ignored(scene, telegram):
    for message in (*MALFORMED, GOOD):
        telegram.inject("message", message)
    for body in (b"", b"{", b"[]", b"null", b"7", b"\xff", b"{}"):
        assert scene.client.post("/telegram", data=body, headers=scene.headers).status_code == 200
    assert ([event.text for event in scene.events], telegram.pending) == (["hi"], 0)


def test_a_webhook_is_not_acknowledged_until_the_inbox_takes_it(scene, telegram):
    scene.broken = True
    telegram.say(scene.ana, "one")
    telegram.say(scene.ana, "two")
    assert telegram.pending == 2
    scene.broken = False
    telegram.settle()
    assert [event.text for event in scene.events] == ["one", "two"]


def test_a_repeat_has_the_same_id(scene, telegram):
    telegram.disorder(duplicates=1)
    telegram.say(scene.ana, "one")
    first, second = scene.events
    assert first == second


def test_polling_hands_each_update_over_once(scene, telegram, poller):
    assert poller.polls
    telegram.say(scene.ana, "one")
    cursor = poller.poll(scene.inbox, "")
    telegram.say(scene.ana, "two", chat=scene.group)
    poller.poll(scene.inbox, poller.poll(scene.inbox, cursor))
    assert ([event.text for event in scene.events], telegram.pending) == (["one", "two"], 0)


def test_polling_does_not_pass_an_update_that_the_inbox_refused(scene, telegram, poller):
    telegram.say(scene.ana, "one")
    scene.broken = True
    with pytest.raises(ConnectionError):
        poller.poll(scene.inbox, "")
    scene.broken = False
    poller.poll(scene.inbox, "")
    assert [event.text for event in scene.events] == ["one"]


def test_polling_steps_past_malformed_updates(scene, telegram, poller):
    telegram.inject("callback_query", {"id": "8", "from": USER, "message": "broken"})
    for message in (GOOD, *MALFORMED):
        telegram.inject("message", message)
    poller.poll(scene.inbox, poller.poll(scene.inbox, ""))
    seen = [(event.text, event.receipt) for event in scene.events]
    assert (seen, telegram.pending) == ([("", "telegram:press:8"), ("hi", None)], 0)


@pytest.mark.parametrize("we_were_down", [True, False])
def test_polling_survives_ids_that_restart_lower(
    scene, telegram, poller, monkeypatch, we_were_down
):
    telegram.say(scene.ana, "before")
    cursor = poller.poll(scene.inbox, "")
    if we_were_down:
        scene.time += 8 * 86400
        next_week = time.time() + 8 * 86400
        monkeypatch.setattr(time, "time", lambda: next_week)
    else:
        cursor = poller.poll(scene.inbox, cursor)
    telegram.restart_update_ids(7)
    telegram.say(scene.ana, "after")
    poller.poll(scene.inbox, poller.poll(scene.inbox, cursor))
    assert ([event.text for event in scene.events], telegram.pending) == (["before", "after"], 0)


def test_polling_leaves_a_webhook_alone(scene, telegram):
    channel = scene.build()
    channel.start()
    with pytest.raises(Outage) as caught:
        channel.poll(scene.inbox, "")
    assert "doctor --fix" in caught.value.advice
    assert telegram.webhook_url == "https://games.example/telegram"


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        (Fault(409, "terminated by other getUpdates request"), Outage),
        (Fault(401), Outage),
        (Fault.throttle(), Throttled),
        (BAD_GATEWAY, Unavailable),
        (LOST_ANSWER, Unavailable),
    ],
)
def test_a_failed_poll_loses_nothing(scene, telegram, poller, fault, kind):
    telegram.say(scene.ana, "one")
    telegram.fail_next(fault)
    with pytest.raises(kind):
        poller.poll(scene.inbox, "")
    poller.poll(scene.inbox, "")
    assert [event.text for event in scene.events] == ["one"]

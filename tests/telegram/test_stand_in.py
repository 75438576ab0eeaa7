import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from bridge.channel.failures import Failure, Outage, Throttled, Unavailable
from bridge.channel.messages import Button
from partyline.sandbox.standins.telegram import Fault, TelegramStandIn
from tests.support.serving import served
from tests.support.wording import MENU

GO = ((Button(label="Go", words="go"),),)


@pytest.fixture
def serve(telegram):
    """Puts an app on a loopback port, and has the stand-in use real HTTP."""
    telegram.deliver_with(None)
    with ExitStack() as servers:
        yield lambda app: servers.enter_context(served(app))


def test_privacy_mode_lets_through_commands_replies_and_presses(make_scene):
    scene = make_scene(privacy=True)
    telegram, ana, group = scene.telegram, scene.ana, scene.group
    scene.send(group, buttons=GO)
    telegram.say(ana, "hidden", chat=group)
    telegram.say(ana, "/plain", chat=group)
    telegram.say(ana, "reply", reply_to=scene.last(group))
    telegram.press(ana, scene.last(group), "Go")
    telegram.say(ana, "Beep", chat=group, guise="other_bot")
    telegram.say(ana, "/hidden", chat=group)
    telegram.say(ana, "/named@partyline_bot", chat=group)
    telegram.set_privacy(False, add_again=False)
    telegram.say(ana, "still hidden", chat=group)
    telegram.set_bot_status(group, "administrator")
    telegram.say(ana, "heard", chat=group)
    assert [event.text for event in scene.events] == ["plain", "reply", "go", "named", "heard"]


def test_edits_draw_on_a_groups_budget(make_scene):
    scene = make_scene(limits=True)
    first = scene.send(scene.group)
    for number in range(19):
        scene.time += 1
        scene.send(scene.group, f"Tally {number}", replaces=first.message_id)
    with pytest.raises(Throttled) as caught:
        scene.send(scene.group)
    assert (caught.value.seconds, scene.telegram.throttled) == (41, 1)
    scene.time += 41
    scene.send(scene.group)


def test_webhooks_go_to_each_address_in_turn_and_outlast_a_dead_one(
    scene, telegram, serve, dead_url
):
    telegram.post_to(dead_url, serve(scene.app(scene.channel)))
    for number in range(5):
        telegram.say(scene.ana, str(number))
    telegram.settle()
    assert [event.text for event in scene.events] == list("01234")


def test_a_failing_update_blocks_only_its_own_queue(scene, telegram, serve):
    take, stuck = scene.inbox, True

    def inbox(event):
        if event.text == "first" and stuck:
            raise ConnectionError
        take(event)

    scene.inbox = inbox
    telegram.post_to(serve(scene.app(scene.channel)))
    for user, text in ((scene.ana, "first"), (scene.ana, "second"), (scene.ben, "apart")):
        telegram.say(user, text)
    telegram.wait(lambda: telegram.pending == 2)
    stuck = False
    telegram.settle()
    assert [event.text for event in scene.events] == ["apart", "first", "second"]


def test_disorder_repeats_and_reorders_but_loses_nothing(scene, telegram, serve):
    telegram.disorder(duplicates=0.5, reorder=0.5, seed=1)
    for number in range(20):
        telegram.say(scene.ana, str(number))
    telegram.post_to(serve(scene.app(scene.channel)))
    telegram.settle()
    seen = [int(event.text) for event in scene.events]
    assert (set(seen), len(seen) > 20, seen != sorted(seen)) == (set(range(20)), True, True)


def test_simultaneous_presses_all_arrive(scene, telegram):
    scene.send(scene.group, buttons=GO)
    ballot, users = scene.last(scene.group), [telegram.add_user("User") for _ in range(20)]
    with ThreadPoolExecutor(8) as pool:
        presses = list(pool.map(lambda user: telegram.press(user, ballot, "Go"), users))
    telegram.settle()
    assert sorted(e.receipt.rpartition(":")[2] for e in scene.events) == sorted(presses)


@pytest.mark.parametrize("base", ["https://games.example", "http://192.0.2.1", "nonsense"])
def test_only_loopback_is_accepted_as_a_target(telegram, base):
    with pytest.raises(ValueError, match="loopback"):
        telegram.post_to(base)


def test_of_two_pollers_one_is_ended_and_the_other_woken(scene, telegram):
    telegram.deliver_with(None)
    channel = scene.build(long_poll=20)
    scene.loop.run(channel.check(fix=True, menu=MENU))
    with ThreadPoolExecutor(2) as pool:
        polls = [pool.submit(channel.poll, scene.inbox, "") for _ in range(2)]
        telegram.wait(lambda: telegram.calls["getUpdates"])
        telegram.say(scene.ana, "hi")
    assert {type(poll.exception()) for poll in polls} == {Outage, type(None)}
    assert [event.text for event in scene.events] == ["hi"]


def test_old_presses_are_dropped_before_old_messages(scene, telegram):
    scene.send(scene.ana, buttons=GO)
    scene.broken = True
    telegram.press(scene.ana, scene.last(scene.ana), "Go")
    telegram.say(scene.ana, "hi")
    scene.time, scene.broken = scene.time + 200, False
    telegram.settle()
    assert [(event.text, event.written_at) for event in scene.events] == [("hi", scene.time - 200)]


def test_a_planned_fault_waits_for_its_method_and_chat(scene, telegram):
    heard = []
    telegram.listen(lambda request: heard.append(request.status))
    telegram.fail_next(Fault(500), method="sendMessage", chat=scene.group)
    scene.send(scene.ana)
    with pytest.raises(Unavailable):
        scene.send(scene.group)
    scene.send(scene.group)
    assert heard == [200, 500, 200]


def test_random_faults_follow_their_seed(scene, telegram):
    def run(seed):
        telegram.fail_randomly(0.5, [Fault(500), Fault.throttle()], seed=seed)
        for _ in range(20):
            with suppress(Failure):
                scene.send(scene.ana)
        return [request.status for request in telegram.requests()[-20:]]

    assert run(1) == run(1) != run(2)
    assert set(run(1)) == {200, 429, 500}


def test_a_snapshot_carries_on_in_another_stand_in(scene, telegram):
    scene.send(scene.group, buttons=GO)
    scene.broken = True
    gif = telegram.say(scene.ben, chat=scene.group, media=telegram.file("animation", b"\xff\0"))
    saved, scene.broken = json.dumps(telegram.snapshot()), False
    with TelegramStandIn(now=lambda: scene.time) as second:
        second.deliver_with(scene.deliver)
        second.restore(json.loads(saved))
        with pytest.raises(ValueError, match="chats"):
            second.restore({"chats": 7})
        assert second.posts(scene.group) == telegram.posts(scene.group)
        assert second.read(gif.media) == b"\xff\0"
        second.press(scene.ana, scene.last(scene.group), "Go")
    assert [(len(event.attachments), event.text) for event in scene.events] == [(1, ""), (0, "go")]


def test_the_oldest_posts_and_files_are_forgotten():
    with TelegramStandIn(history=2, file_bytes=250) as telegram:
        ana = telegram.add_user("Ana")
        files = [telegram.file("video", bytes([number]) * 100) for number in range(3)]
        posts = [telegram.say(ana, media=file) for file in files]
        assert (telegram.posts(ana), len(telegram.read(files[1]))) == (posts[1:], 100)
        with pytest.raises(KeyError):
            telegram.read(files[0])
        with pytest.raises(TimeoutError):
            telegram.settle(timeout=0)

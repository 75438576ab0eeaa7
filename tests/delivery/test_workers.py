"""The order and the batches in which a worker takes its work."""

import threading

import pytest
from redis import ResponseError

from engine.store.agenda import LEASE_SECONDS
from tests.support.programs import until
from workers.runtime import consumers
from workers.runtime.consumers import Wakeup
from workers.sending.outcomes import Outcomes


def test_a_running_job_takes_more_work_and_an_idle_worker_needs_a_new_job():
    wakeup, stopping, batches = Wakeup(), threading.Event(), []
    assert not wakeup.notify()

    job = threading.Thread(target=wakeup.answer, args=[lambda: batches.append(1), stopping])
    job.start()
    until(lambda: batches == [1])
    assert wakeup.notify()
    until(lambda: batches == [1, 1])

    stopping.set()
    wakeup.notify()
    job.join()
    assert not wakeup.notify()


@pytest.mark.parametrize("more_is_due", [False, True])
def test_a_job_ends_in_its_time_whether_idle_or_busy(monkeypatch, more_is_due):
    monkeypatch.setattr(consumers, "LONGEST_JOB", 0.05)
    wakeup, batches = Wakeup(), []

    wakeup.answer(lambda: batches.append(1) or more_is_due, threading.Event())

    assert (len(batches) > 1, wakeup.notify()) == (more_is_due, False)


def test_the_mp4_board_is_drawn_before_the_gif_boards(party, monkeypatch):
    pool, forms = party.program.pool, []

    def run(function, *args, run=pool.run, **details):
        if function.endswith("draw_board"):
            forms.append(args[1])
        return run(function, *args, **details)

    monkeypatch.setattr(pool, "run", run)
    monkeypatch.setattr(pool, "size", 1)
    ana, *entrants = party.table(friends="Ana Ben Cy Di", phones="Dana Eli")
    ana.say("/draw")
    for seed, player in enumerate(entrants):
        player.gif(seed)

    assert forms == ["mp4", "gif", "gif"]


def test_a_send_that_cannot_be_recorded_holds_up_no_other(party, monkeypatch, logs):
    ana, _, dana, eli = party.table()
    record, broken = Outcomes.record, [dana.number]

    def record_but_once(outcomes, delivery, outcome):
        if broken and broken[0] in delivery.lease.item:
            raise RuntimeError(broken.pop())
        record(outcomes, delivery, outcome)

    monkeypatch.setattr(Outcomes, "record", record_but_once)
    ana.say("/draw")
    party.wait(2 * LEASE_SECONDS)

    assert [phone.text.count("Send the GIF") for phone in (dana, eli)] == [2, 1]
    assert party.stored.table.timer.deadline is not None
    assert [entry["event"] for entry in logs if entry.pop("exc_info", None)] == ["work failed"]


def test_a_record_that_redis_refuses_does_not_make_its_batch_go_twice(party, monkeypatch):
    ana, _, dana, eli = party.table()
    finish, store, held = party.store.outbox.finish, Outcomes.store, []

    def refuse_danas(*ends):
        if any(dana.number in end.lease.item for end in ends):
            raise ResponseError("out of memory")
        finish(*ends)

    def store_both_together(outcomes, deliveries):
        phones = [each for each in deliveries if each.channel.can.paid and each.began]
        store(outcomes, [each for each in deliveries if each not in phones])
        held.extend(phones)
        if phones and len(held) == 2:
            store(outcomes, held)

    monkeypatch.setattr(party.store.outbox, "finish", refuse_danas)
    monkeypatch.setattr(Outcomes, "store", store_both_together)
    ana.say("/draw")

    queues = party.store.outbox.read([f"sms:{phone.number}" for phone in (dana, eli)])
    assert [queue.length for queue in queues] == [1, 0]

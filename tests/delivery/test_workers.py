"""The order and the batches in which a worker takes its work."""

import threading

from tests.support.programs import until
from workers import consumers
from workers.consumers import Doorbell


def test_a_running_job_takes_more_work_and_an_idle_worker_needs_a_new_job(monkeypatch):
    monkeypatch.setattr(consumers, "LINGER", 60)
    monkeypatch.setattr(consumers, "LONGEST_JOB", 60)
    doorbell, stopping, batches = Doorbell(), threading.Event(), []
    assert not doorbell.ring()

    job = threading.Thread(target=doorbell.answer, args=[lambda: batches.append(1), stopping])
    job.start()
    until(lambda: batches == [1])
    assert doorbell.ring()
    until(lambda: batches == [1, 1])

    stopping.set()
    doorbell.ring()
    job.join()
    assert not doorbell.ring()


def test_the_mp4_board_is_drawn_before_the_gif_boards(party, monkeypatch):
    studio, forms = party.program.studio, []

    def run(function, *args, run=studio.run, **details):
        if function.endswith("draw_board"):
            forms.append(args[1])
        return run(function, *args, **details)

    monkeypatch.setattr(studio, "run", run)
    monkeypatch.setattr(studio, "size", 1)
    ana, *entrants = party.table(friends="Ana Ben Cy Di", phones="Dana Eli")
    ana.say("/draw")
    for seed, player in enumerate(entrants):
        player.gif(seed)

    assert forms == ["mp4", "gif", "gif"]

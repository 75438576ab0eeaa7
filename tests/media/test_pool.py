import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest
from PIL import Image
from structlog.testing import capture_logs

from bridge.media.pool import MediaPool
from bridge.media.refusals import EmptyFile, MediaFailed, TooHeavy
from engine.refusals import TableFull
from tests.support.clips import clip, still
from tests.support.programs import until


@pytest.fixture(scope="module")
def pool():
    with closing(MediaPool()) as pool:
        yield pool


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_one_modest_child_does_the_work_and_survives_refusals_and_ctrl_c(pool):
    child = pool.run(os.getpid)
    assert pool.run("bridge.media.prepare:prepare", data=clip(1)).moving
    with pytest.raises(EmptyFile):
        pool.run("bridge.media.prepare:prepare", b"")
    os.kill(child, signal.SIGINT)
    assert pool.run("os:getpid") == child != os.getpid()
    assert psutil.Process(child).nice() > psutil.Process().nice() or os.nice(0) == 19
    assert psutil.Process(child).memory_info().rss < 200e6


@pytest.mark.parametrize(
    ("how", "heavy"), [({}, False), ({"progressive": True}, True), ({"kind": "PNG"}, True)]
)
def test_a_huge_photo_is_not_decoded_on_top_of_what_a_used_child_holds(pool, how, heavy):
    used, huge = pool.run(os.getpid), still(Image.new("L", (7000, 5000)), **how)
    assert pool.run("bridge.media.prepare:prepare", huge).clip.mime == "image/jpeg"
    assert gone(used) == heavy


def test_any_refusal_comes_back_as_it_was_raised(pool):
    with pytest.raises(TableFull) as caught:
        pool.run("builtins:exec", "from engine.refusals import TableFull; raise TableFull(20)")
    assert caught.value.most == 20


def test_a_bug_is_logged_without_the_players_words(pool):
    with capture_logs() as logs, pytest.raises(MediaFailed):
        pool.run("builtins:int", "my secret")
    assert "ValueError" in str(logs) and "secret" not in str(logs)


def test_a_child_that_dies_at_work_is_replaced(pool):
    with pytest.raises(MediaFailed):
        pool.run("os:_exit", 1)
    assert pool.run("builtins:abs", -1) == 1


def test_a_child_that_died_idle_costs_no_entry(pool):
    child = pool.run("os:getpid")
    os.kill(child, signal.SIGKILL)
    until(lambda: gone(child) and psutil.Process(child).num_threads() == 1)
    assert pool.run("os:getpid") != child


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory limit")
def test_memory_is_capped(pool):
    with pytest.raises(TooHeavy):
        pool.run("builtins:eval", "len(bytes(2 * 1024**3))")
    assert pool.run("builtins:abs", -1) == 1


def test_cpu_is_capped_but_starting_up_and_waiting_are_not_counted():
    with closing(MediaPool(seconds=0.2)) as pool:
        child = pool.run("os:getpid")
        assert pool.run("time:sleep", 0.5) is None
        with pytest.raises(TooHeavy):
            pool.run("builtins:exec", "while True: pass")
        assert gone(child) and pool.run("os:getpid") != child


def test_a_job_whose_child_is_told_to_stop_runs_again(pool, tmp_path):
    tried = tmp_path / "tried"
    once = f"import os\nif not os.path.exists({str(tried)!r}):\n"
    once += f"    open({str(tried)!r}, 'w'); os.kill(os.getpid(), 15)"
    assert pool.run("builtins:exec", once) is None and tried.exists()
    with pytest.raises(RuntimeError):  # which leaves the job on the agenda
        pool.run("signal:raise_signal", signal.SIGTERM)


def test_the_child_gets_no_secrets(monkeypatch):
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "123:secret")
    with closing(MediaPool()) as pool:
        assert pool.run("os:getenv", "TELEGRAM_BOT_TOKEN") is None


def test_threads_share_a_pool_and_each_gets_its_own_answer():
    before = set(psutil.Process().children())
    with closing(MediaPool(children=2)) as pool, ThreadPoolExecutor(6) as threads:
        assert set(psutil.Process().children()) == before
        pool.warm()
        children = set(psutil.Process().children()) - before
        answers = threads.map(lambda n: pool.run("builtins:abs", -n), range(60))
        assert list(answers) == list(range(60))
    assert len(children) == 2 and all(gone(child.pid) for child in children)
    with pytest.raises(RuntimeError, match="closed"):
        pool.run("os:getpid")


PARENT = """
import sys
from bridge.media.pool import MediaPool
pool = MediaPool(seconds=600)
print(pool.run("os:getpid"), {"av", "numpy", "PIL"} & set(sys.modules), flush=True)
pool.run("builtins:exec", f"open({sys.argv[1]!r}, 'w'); __import__('time').sleep(600)")
"""


def test_a_light_parent_without_a_main_guard_takes_its_busy_child_with_it(tmp_path):
    script, busy = tmp_path / "parent.py", tmp_path / "busy"
    script.write_text(PARENT)
    with subprocess.Popen([sys.executable, script, busy], stdout=subprocess.PIPE) as parent:
        try:
            child, decoders = parent.stdout.readline().split(maxsplit=1)
            until(busy.exists)
        finally:
            parent.kill()
    assert decoders.strip() == b"set()"
    until(lambda: gone(int(child)))


def test_a_thread_learns_the_cpu_that_its_own_calls_took():
    spin = "import time\nend = time.process_time() + 0.1\nwhile time.process_time() < end: pass"
    with closing(MediaPool(seconds=0.3)) as pool, ThreadPoolExecutor(1) as other:
        pool.run("builtins:exec", spin)
        spun = pool.cpu_used()
        with pytest.raises(TooHeavy):
            pool.run("builtins:exec", "while True: pass")
        assert spun >= 0.1
        assert pool.cpu_used() == pytest.approx(spun + 0.3)
        assert other.submit(pool.cpu_used).result() == 0


def test_a_child_shares_our_session_but_not_our_ctrl_c(pool):
    assert pool.run("os:getsid", 0) == os.getsid(0)
    assert pool.run("os:getpgid", 0) != os.getpgid(0)

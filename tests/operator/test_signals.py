import subprocess
import sys

CAUGHT_BY_ANOTHER_THREAD = """
import signal, sys, threading, time
from partyline.serving import until_signalled, wait_for

def once_the_main_thread_waits():
    while sys._current_frames()[threading.main_thread().ident].f_code.co_name != "wait":
        time.sleep(0.01)
    signal.pthread_kill(threading.get_ident(), signal.SIGTERM)

with until_signalled() as stopping:
    catcher = threading.Timer(0.5, once_the_main_thread_waits)
    catcher.start()
    wait_for(stopping)
"""


def test_a_signal_that_another_thread_catches_still_stops_us():
    stopped = subprocess.run([sys.executable, "-c", CAUGHT_BY_ANOTHER_THREAD], timeout=60)

    assert stopped.returncode == 0

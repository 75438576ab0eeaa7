import subprocess
import sys

CAUGHT_BY_ANOTHER_THREAD = """
import signal, sys, threading, time, traceback
from partyline.signals import until_signalled, wait_for

def main_thread_calls():
    frame = sys._current_frames()[threading.main_thread().ident]
    return [call.name for call in traceback.extract_stack(frame)]

def once_the_main_thread_waits():
    while main_thread_calls()[1:3] != ["wait_for", "wait"]:
        time.sleep(0.01)
    signal.pthread_kill(threading.get_ident(), signal.SIGTERM)

with until_signalled() as stopping:
    threading.Thread(target=once_the_main_thread_waits).start()
    wait_for(stopping)
"""


def test_a_signal_that_another_thread_catches_still_stops_us():
    stopped = subprocess.run([sys.executable, "-c", CAUGHT_BY_ANOTHER_THREAD], timeout=60)

    assert stopped.returncode == 0

"""The two roles on a host like Heroku: a small, self-signed Redis, and SIGTERM to every process."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import trustme

from benchmarks.cast import table_of
from benchmarks.neighbour import huge_gif
from partyline.sandbox.friends.lines import PhoneLine
from partyline.sandbox.standins.twilio import Media
from tests.operator.forked import fork_roles
from tests.support.processes import ROOT, Deployment
from tests.support.programs import free_port, until

PATIENCE = 90
ALLOWED, FOR_COMMANDS = 20, 4  # connections


def as_on_heroku(site):
    """With the settings that the manual gives. Returns the port that takes TLS."""
    port, key = free_port(), site.folder / "key.pem"
    trustme.CA().issue_cert("elsewhere.example").private_key_and_cert_chain_pem.write_to_path(key)
    for name, value in {"cert-file": key, "key-file": key, "auth-clients": "no"}.items():
        site.redis.config_set(f"tls-{name}", str(value))
    site.redis.config_set("tls-port", port)
    manual = (ROOT / "docs/deployment.md").read_text()
    site.settings |= re.findall(r"(\w+)=(\S+)", re.search(r"config:set (REDIS_.*)", manual)[1])
    site.settings["redis_url"] = f"rediss://127.0.0.1:{port}"
    return port


def test_a_burst_fits_the_connections_and_sigterm_to_all_loses_no_upload(tmp_path, monkeypatch):
    fork_roles(monkeypatch)
    with Deployment(tmp_path) as site:
        port = as_on_heroku(site)
        roles = site.start("web", "worker")
        host, *others = phones = [f"+120255501{n:02}" for n in range(1, 13)]
        for words in ("new gif samegif off", "Host"):
            assert site.twilio.text(host, words).ok
        code = table_of(site.store, f"sms:{host}").table.code
        together = threading.Barrier(len(others))

        def join(phone, letter):
            together.wait()
            return site.twilio.text(phone, f"{code} Guest {letter}")

        def prompted(phone):
            line, stored = PhoneLine(site.twilio, phone), table_of(site.store, f"sms:{phone}")
            awaited = stored.seat_of(line.address) in stored.table.awaited
            return awaited and line.shows_prompt(site.store, stored, "private")

        site.redis.client_pause(500, all=False)  # so that every thread wants a connection at once
        with ThreadPoolExecutor(len(others)) as threads:
            assert all(answer.ok for answer in threads.map(join, others, "ABCDEFGHIJK"))
        site.twilio.text(host, "go")
        until(lambda: prompted(host), PATIENCE)
        site.twilio.text(host, "card All at once")
        until(lambda: all(map(prompted, others)), PATIENCE)
        # The pools keep what they have opened.
        ours = [each for each in site.redis.client_list() if each["laddr"].endswith(f":{port}")]
        assert len(phones) // 2 < len(ours) <= ALLOWED - FOR_COMMANDS

        children = psutil.Process(roles[1].pid).children()
        until(lambda: all(child.status() == psutil.STATUS_SLEEPING for child in children), PATIENCE)
        site.twilio.text(others[0], media=[Media(huge_gif(12), "image/gif")])
        until(lambda: any(child.status() == psutil.STATUS_RUNNING for child in children), PATIENCE)
        everybody = [psutil.Process(role.pid) for role in roles]
        for process in everybody + [child for each in everybody for child in each.children()]:
            with suppress(psutil.NoSuchProcess):
                process.terminate()
        assert [role.stop() for role in roles] == [0, 0]
        roles[1].start()

        until(lambda: not site.table(code).uploads, PATIENCE)
        assert len(site.table(code).play.stage.entries) == 1

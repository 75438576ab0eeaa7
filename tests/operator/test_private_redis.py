from contextlib import suppress

from partyline import embedded
from tests.support.programs import require, until


def test_a_forgotten_number_leaves_the_append_only_file(make_party, tmp_path, monkeypatch):
    monkeypatch.setattr(embedded, "REWRITE_PAUSE", 0.1)

    def on_disk(phone):
        with suppress(FileNotFoundError):  # a rewrite is replacing the files
            files = [path for path in tmp_path.rglob("*") if path.is_file()]
            return any(phone.number.encode() in path.read_bytes() for path in files)

    with embedded.PrivateServer(require(*embedded.SERVERS), tmp_path) as redis:
        party = make_party(redis)
        *_, dana, eli = party.table()
        assert on_disk(dana)
        dana.say("forget me")

        until(lambda: on_disk(dana) is False and on_disk(eli))

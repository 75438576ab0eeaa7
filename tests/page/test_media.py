"""Stored pictures over HTTP."""

import pytest
from redis import RedisError

GIF = b"GIF89a" + bytes(range(256))
NAME = "0123456789abcdef"


@pytest.fixture
def client(party):
    party.store.media.put(NAME, "image/gif", GIF, 60)
    return party.app.test_client()


@pytest.mark.parametrize(
    ("method", "headers", "status", "body"),
    [("GET", {}, 200, GIF), ("HEAD", {}, 200, b""), ("GET", {"Range": "bytes=1-2"}, 206, b"IF")],
    ids=["whole", "head", "part"],
)
def test_a_picture_is_private_and_has_a_name_that_carriers_take(
    client, method, headers, status, body
):
    answer = client.open(f"/media/{NAME}.gif", method=method, headers=headers)

    assert (answer.status_code, answer.mimetype, answer.data) == (status, "image/gif", body)
    assert answer.headers["Content-Disposition"] == "inline; filename=01234567.gif"
    assert answer.headers["Cache-Control"] == "private, max-age=600"
    assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert answer.headers["X-Robots-Tag"] == "noindex"


@pytest.mark.parametrize("file", [f"{NAME}.mp4", NAME, "gone.gif", f"more/{NAME}.gif", ".", ""])
def test_any_other_name_is_not_found(client, file):
    assert client.get(f"/media/{file}").status_code == 404


def test_a_range_past_the_end_is_refused(client):
    assert client.get(f"/media/{NAME}.gif", headers={"Range": "bytes=900-"}).status_code == 416


def test_with_redis_away_twilio_is_asked_to_try_again(client, party, monkeypatch):
    def away(*_):
        raise RedisError

    monkeypatch.setattr(party.store.redis, "hmget", away)
    assert client.get(f"/media/{NAME}.gif").status_code == 503
    assert client.get(f"/media/{NAME}").status_code == 404

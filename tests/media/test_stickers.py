"""Telegram's TGS stickers."""

import gzip
import json
from base64 import b64encode

import pytest
from PIL import Image, ImageColor

from bridge.media import refusals
from bridge.media.colours import NIGHT
from bridge.media.drawing.clip import Clip
from bridge.media.prepare import prepare
from tests.support.clips import pictures_in, still
from tests.support.stickers import WHITE, ball, fixed, layer, lottie, tgs


def colour_at(picture, across, down=0.5):
    found = picture.getpixel((int(picture.width * across), int(picture.height * down)))
    return pytest.approx(found, abs=12)


def shown(data):
    return pictures_in(prepare(data, fingerprint=False).clip.data)


def test_a_sticker_plays_on_white_for_as_long_as_it_lasts():
    prepared = prepare(tgs())
    first, *_, last = pictures = pictures_in(prepared.clip.data)

    assert prepared.moving
    assert (len(pictures), Clip(prepared.clip.data).seconds) == (20, pytest.approx(1))
    assert [colour_at(first, 0.2), colour_at(first, 0.8)] == [(255, 0, 0), (255, 255, 255)]
    assert [colour_at(last, 0.2), colour_at(last, 0.8)] == [(255, 255, 255), (255, 0, 0)]


def test_a_white_one_stands_on_dark_blue_and_a_faint_one_keeps_its_colour():
    assert colour_at(shown(tgs(ball(WHITE)))[0], 0.8) == ImageColor.getrgb(NIGHT)
    assert colour_at(shown(tgs(ball(opacity=50)))[0], 0.2) == (255, 128, 128)


def test_a_long_one_is_cut_and_a_wide_one_keeps_its_shape():
    clip = Clip(prepare(tgs(ball(frames=10**6), op=10**6, fr=4, w=1024)).clip.data)

    assert (clip.seconds, clip.size) == (pytest.approx(10), (400, 200))


def test_nested_layers_are_drawn_however_the_file_was_saved():
    nested = lottie(layer(0, refId="a", w=512, h=512), assets=[{"id": "a", "layers": [ball()]}])
    saved = json.dumps(nested | {"w": 512.0, "nm": "Café"}, indent=2, ensure_ascii=False)
    data = gzip.compress(saved.replace("\n", "\r\n").encode("utf-8-sig"))

    assert colour_at(shown(data)[0], 0.2) == (255, 0, 0)


def test_a_sticker_that_names_a_file_is_refused(tmp_path):
    Image.new("RGB", (512, 512), "blue").save(tmp_path / "own.png")
    asset = {"id": "a", "w": 512, "h": 512, "u": f"{tmp_path}/", "p": "own.png"}

    with pytest.raises(refusals.VectorSticker):
        prepare(tgs(ball(), layer(2, refId="a"), assets=[asset]))


@pytest.mark.parametrize("key", ["p", "p\0"])  # rlottie reads a key only as far as a NUL
def test_no_image_reaches_rlottie_however_it_is_hidden(key):
    blue = b64encode(still(Image.new("RGB", (512, 512), "blue"), "PNG")).decode()
    asset = {"id": "a", "w": 512, "h": 512, "e": 1, key: f"data:image/png;base64,{blue}"}
    for hidden in {"assets": [{"layers": []} | asset]}, {"assets\0": [asset]}:
        first = shown(tgs(ball(), layer(2, refId="a"), op=6, **hidden))[0]

        assert colour_at(first, 0.5, 0.05) == (255, 255, 255)


def doubling(depth):
    assets = [{"id": f"{n}", "layers": [layer(0, refId=f"{n + 1}")] * 2} for n in range(depth)]
    return tgs(layer(0, refId="0"), assets=assets)


def repeater(copies):
    return {"ty": "rp", "c": copies, "o": fixed(0), "tr": {}}


REFUSED = {
    "cut short": (tgs()[:-30], refusals.DamagedFile),
    "scrambled": (tgs()[:12] + b"\xff" * 300, refusals.DamagedFile),
    "half its text": (gzip.compress(json.dumps(lottie()).encode()[:99]), refusals.DamagedFile),
    "no rate": (tgs(fr=0), refusals.DamagedFile),
    "endless": (tgs(op=float("inf")), refusals.DamagedFile),
    "backwards": (tgs(ip=90), refusals.DamagedFile),
    "words for a size": (tgs(w="wide"), refusals.DamagedFile),
    "words for layers": (tgs(layers="none"), refusals.DamagedFile),
    "no version": (tgs(v=""), refusals.DamagedFile),
    "blank": (tgs(layers=[], op=6), refusals.DamagedFile),
    "holds itself": (
        tgs(layer(0, refId="a"), assets=[{"id": "a", "layers": [layer(0, refId="a")]}]),
        refusals.DamagedFile,
    ),
    "other JSON": (gzip.compress(b'{"cards": []}'), refusals.UnknownFileType),
    "huge canvas": (tgs(w=5000), refusals.TooManyPixels),
    "huge unpacked": (tgs(nm=" " * 2**21), refusals.TooHeavy),
    "a million layers": (doubling(20), refusals.TooHeavy),
    "a million copies": (tgs(ball(more=[repeater(fixed(1000))] * 2)), refusals.TooHeavy),
    "growing copies": (
        tgs(ball(more=[repeater({"a": 1, "k": [{"t": 0, "s": [1]}, {"t": 9, "s": [10**6]}]})])),
        refusals.TooHeavy,
    ),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_cannot_be_played_is_refused_with_its_cause(case):
    data, reason = REFUSED[case]
    with pytest.raises(reason):
        prepare(data)

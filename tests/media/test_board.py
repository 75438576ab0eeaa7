from functools import cache, partial
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter, ImageOps, ImageSequence

from bridge.media.colours import entry_colour
from bridge.media.drawing import board as painters
from bridge.media.drawing.clip import Clip
from bridge.media.drawing.layout import lay_out
from bridge.media.drawing.look import font
from bridge.media.prepare import prepare
from tests.support.clips import animation, clip, footage, photo, pictures_in, still, video

MIMES = {"mp4": "video/mp4", "gif": "image/gif"}
MAX_MMS_BYTES = 600_000
draw_board = partial(painters.draw_board, max_bytes=MAX_MMS_BYTES)
draw_single = partial(painters.draw_single, max_bytes=MAX_MMS_BYTES)
GREEN, BLUE = (0, 255, 0), (0, 0, 255)


@cache
def prepared(data):
    return prepare(data, fingerprint=False).clip.data


def where(picture, colour):
    red, green, blue = ImageChops.difference(
        picture, Image.new("RGB", picture.size, colour)
    ).split()
    return np.asarray(ImageChops.lighter(red, ImageChops.lighter(green, blue))) < 60


@cache
def brief(seed):
    return prepared(video(footage(seed, frames=3)))


@cache
def blinking(size=(160, 120), duration=600):
    pictures = [Image.new("RGB", size, colour) for colour in (GREEN, BLUE)]
    return prepared(animation(pictures, duration=duration))


@cache
def static(seconds):
    chance = np.random.default_rng(1)
    frames = [chance.integers(0, 256, (60, 80, 3), np.uint8) for _ in range(10 * seconds)]
    pictures = [Image.fromarray(each).resize((240, 180)) for each in frames]
    return prepared(video(pictures, preset="ultrafast"))


@pytest.mark.parametrize(
    ("form", "count"), [("gif", 1), ("gif", 3), ("mp4", 2), ("mp4", 1), ("mp4", 9)]
)
def test_every_entry_has_a_tile_of_its_own(form, count):
    clips, numbers = [brief(seed) for seed in range(count)], list(range(1, count + 1))
    taken = 0
    for index in range(count):
        marked = [*clips[:index], blinking(duration=160), *clips[index + 1 :]]
        board = draw_board(marked, form, numbers=numbers)
        pictures = pictures_in(board.data)
        tile = where(pictures[0], GREEN) & where(pictures[-1], BLUE)
        assert board.mime == MIMES[form] and tile.sum() > 150 * 110
        taken += tile
    assert taken.max() == 1


@pytest.mark.parametrize("form", MIMES)
@pytest.mark.parametrize("size", [(320, 120), (120, 320), (200, 200)])
def test_a_clip_is_neither_cropped_nor_covered_nor_stretched(form, size):
    inner = Image.new("RGB", (size[0] - 40, size[1] - 40), GREEN)
    framed = prepared(video([ImageOps.expand(inner, 20, BLUE)] * 2))
    dark = prepared(video([Image.new("RGB", (160, 120))] * 2))
    picture = pictures_in(draw_board([dark, framed, dark], form, numbers=[1, 2, 3]).data)[0]
    green, blue = where(picture, GREEN), where(picture, BLUE)
    rows, columns = (blue.any(axis=axis).sum() for axis in (1, 0))
    assert columns / rows == pytest.approx(size[0] / size[1], rel=0.06)
    share = inner.width * inner.height / (size[0] * size[1])
    assert green.sum() / (rows * columns) == pytest.approx(share, abs=0.06)
    assert all(corner.all() for corner in corners(blue))


def corners(mask):
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return [mask[y : y + 2, x : x + 2] for y in rows[[2, -4]] for x in columns[[2, -4]]]


@pytest.mark.parametrize("form", MIMES)
def test_the_number_is_burnt_in_outside_the_clip(form):
    # 1 and 8 share a colour, so only the figure differs.
    one, eight = (pictures_in(draw_board([blinking()], form, numbers=[n]).data)[0] for n in (1, 8))
    differs = np.abs(np.asarray(one, int) - eight).max(axis=2) > 100
    assert differs.sum() > 30 and not (differs & where(one, GREEN)).any()


@pytest.mark.parametrize("form", MIMES)
def test_a_short_clip_loops_beside_a_long_one_and_a_photo(form):
    clips = [blinking(duration=300), prepared(video([Image.new("RGB", (160, 120))] * 18))]
    board = draw_board([*clips, prepared(photo(1))], form, numbers=[1, 2, 3])
    green = [int(where(picture, GREEN).sum() > 5000) for picture in pictures_in(board.data)]
    assert np.count_nonzero(np.diff(green)) == 5


def test_a_gif_loops_for_ever_at_the_speed_of_its_clip():
    for drawn in (draw_single([blinking()], "gif"), draw_board([blinking()], "gif", numbers=[1])):
        gif = Image.open(BytesIO(drawn.data))
        assert gif.info["loop"] == 0
        assert sum(page.info["duration"] for page in ImageSequence.Iterator(gif)) == 1200


def test_the_worst_footage_still_fits_an_mms_and_moves():
    clips = [static(10)]
    for drawn in (draw_board(clips * 4, "gif", numbers=[1, 2, 3, 4]), draw_single(clips, "gif")):
        assert len(drawn.data) <= MAX_MMS_BYTES and len(pictures_in(drawn.data)) >= 30


@pytest.mark.parametrize("form", MIMES)
def test_stills_stay_stills(form):
    picture = prepared(photo(1))
    assert draw_single([picture], form).data == picture
    assert draw_single([picture], form).mime == "image/jpeg"
    assert draw_board([picture, picture], form, numbers=[1, 2]).mime == "image/jpeg"


@pytest.mark.parametrize("form", MIMES)
def test_a_single_clip_keeps_its_size_and_looks(form):
    drawn = draw_single([prepared(clip(1))], form)
    shown, original = pictures_in(drawn.data)[-1], pictures_in(clip(1))[-1]
    assert drawn.mime == MIMES[form] and np.abs(np.asarray(shown, int) - original).mean() < 6


@pytest.mark.parametrize("form", MIMES)
@pytest.mark.parametrize("moving", [True, False])
def test_every_picture_keeps_within_the_channels_size(form, moving):
    noise = np.random.default_rng(1).integers(0, 256, (480, 640, 3), np.uint8)
    entry = static(2) if moving else prepared(still(Image.fromarray(noise)))
    assert len(entry) > 60_000
    for drawn in (
        draw_single([entry], form, max_bytes=60_000),
        draw_board([entry] * 2, form, numbers=[1, 2], max_bytes=60_000),
    ):
        assert len(drawn.data) <= 60_000 and (len(pictures_in(drawn.data)) > 1) == moving


@pytest.mark.parametrize("width", [162, 166, 170, 174])
def test_a_gif_is_drawn_to_its_edges_whatever_its_width(width):
    picture = pictures_in(draw_single([blinking((width, 120))], "gif").data)[0]
    assert where(picture, GREEN).all()


@pytest.mark.parametrize("height", range(176, 186, 2))
def test_no_dark_strip_stands_beside_a_clip_of_nearly_the_tiles_shape(height):
    layout = lay_out([(320, 180), (320, 180), (320, height)], 480)
    assert layout.place(2, (320, height))[2:] == layout.tile


@pytest.mark.parametrize("form", MIMES)
def test_a_photo_card_stands_on_the_board(form):
    card = prepared(still(Image.new("RGB", (160, 120), GREEN)))
    drawn = draw_board([card, prepared(clip(1))], form, numbers=[1], card="Card")
    assert where(pictures_in(drawn.data)[0], GREEN).sum() > 150 * 110


@pytest.mark.parametrize("form", MIMES)
@pytest.mark.parametrize("paper", ["white", "grey", "black"])
def test_red_text_has_no_halo(form, paper):
    picture = Image.new("RGB", (320, 180), paper)
    ImageDraw.Draw(picture).text((20, 50), "RED TEXT", "red", font(60))
    clips = [prepared(video([picture] * 2, crf="10")), *map(brief, range(3))]
    shown = pictures_in(draw_board(clips, form, numbers=[1, 2, 3, 4]).data)[-1]
    side = painters.MP4_SIDE if form == "mp4" else painters.GIF_SIDE
    left, top, width, height = lay_out([Clip(each).size for each in clips], side).place(0, (16, 9))
    tile = np.asarray(shown.crop((left, top, left + width, top + height)), int)
    blank = np.asarray(picture.resize((width, height)), int) == picture.getpixel((0, 0))
    clear = Image.fromarray(blank.all(axis=2)).convert("L").filter(ImageFilter.MinFilter(3))
    stray = np.abs(tile - picture.getpixel((0, 0))).max(axis=2)[4:-4, 4:-4] > 30
    assert (stray & np.asarray(clear, bool)[4:-4, 4:-4]).mean() < 0.002


def test_a_tab_keeps_its_colour_beside_clips_that_fill_the_palette():
    noise = np.random.default_rng(1).integers(0, 256, (8, 45, 80, 3), np.uint8)
    pictures = [Image.fromarray(each).resize((320, 180)) for each in noise]
    clips = [prepared(video(pictures[at : at + 2])) for at in range(0, 8, 2)]
    shown = pictures_in(draw_board(clips, "gif", numbers=[5, 6, 7, 8]).data)[0]
    for number, (left, top) in enumerate(lay_out([(320, 180)] * 4, painters.GIF_SIDE).corners, 5):
        tab = shown.getpixel((left + 4, top - 10))
        assert np.abs(np.subtract(tab, ImageColor.getrgb(entry_colour(number)))).max() < 12

from functools import cache
from itertools import combinations

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from bridge.media.drawing.look import font
from bridge.media.matching.fingerprint import same_as, same_pairs
from bridge.media.matching.thumbnails import split, take_fingerprint
from bridge.media.prepare import prepare
from tests.support.clips import animation, clip, footage, photo, pictures_in, shrunk, still, video

fingerprint = cache(take_fingerprint)


def same(a, b):
    answer = bool(same_pairs([fingerprint(a), fingerprint(b)]))
    assert same_as((fingerprint(b), b""), [(fingerprint(a), b"")]) == [answer]
    return answer


def test_a_prepared_file_carries_the_fingerprint_of_the_file_as_it_came():
    stored = prepare(clip(1)).fingerprint
    assert stored == take_fingerprint(clip(1)) and len(stored) < 40_000


@pytest.mark.parametrize("seed", range(4))
def test_one_gif_matches_in_every_form(seed):
    film = footage(seed, "OH NO")
    forms = [
        clip(seed, "gif", "OH NO"),
        clip(seed, "mp4", "OH NO"),
        shrunk(seed, "OH NO"),
        animation(film, "WEBP", quality=50),
        animation(film[:8]),
    ]
    assert same_pairs(list(map(fingerprint, forms))) == list(combinations(range(5), 2))


@pytest.mark.parametrize("reshape", [ImageOps.pad, Image.Image.resize])
def test_a_wide_clip_matches_its_3gp_whether_boxed_or_squeezed(reshape):
    film = footage(1, size=(320, 180))
    reshaped = [reshape(picture, (176, 144)) for picture in film]
    assert same(video(film), video(reshaped, "3gp", "h263", b="128k"))


def test_a_faint_tall_clip_matches_its_copy_between_wide_bars():
    film = [
        picture.point(lambda level: 215 + level // 7) for picture in footage(1, size=(180, 320))
    ]
    assert same(video(film), video([ImageOps.pad(picture, (176, 144)) for picture in film]))


def test_a_soft_clip_matches_its_copy_banded_by_a_small_palette():
    film = [picture.filter(ImageFilter.GaussianBlur(2)) for picture in footage(1)]
    banded = [picture.quantize(16, Image.Quantize.FASTOCTREE) for picture in film]
    assert same(video(film), animation(banded))
    assert not same(video(film), animation(banded[::-1]))


def test_a_speck_that_passes_is_no_caption():
    film, specked = footage(1, frames=24), footage(1, frames=24)
    for picture in specked[8:12]:
        ImageDraw.Draw(picture).circle((20, 12), 2.5, "grey")
    assert same(video(film), video(specked))


def test_a_slideshow_matches_its_copy_with_every_other_slide_dropped():
    film = footage(1, frames=24)
    slides = [film[index] for index in (0, 1, 2, 12, 13, 22, 23)]
    slides[1] = Image.blend(film[0], film[1], 0.3)
    assert same(
        animation(slides, duration=500), animation(slides[::2], duration=[1000] * 3 + [500])
    )


def test_different_clips_never_match():
    assert same_pairs([fingerprint(clip(seed)) for seed in range(12)]) == []


@pytest.mark.parametrize("other", ["", "ME ON FRIDAY", "WE ON MONDAY"])
def test_the_same_footage_under_another_caption_is_another_gif(other):
    assert not same(clip(1, "mp4", "ME ON MONDAY"), clip(1, "gif", other))
    assert not same(clip(1, "mp4", "ME ON MONDAY"), shrunk(1, other))


def test_a_caption_that_comes_late_counts():
    assert not same(clip(1, "mp4"), animation(footage(1)[:9] + footage(1, "NOPE")[9:]))


@pytest.mark.parametrize("seed", range(3))
def test_one_short_word_in_the_last_quarter_counts(seed):
    plain, worded = (footage(seed, size=(320, 180), frames=24) for _ in range(2))
    for picture in worded[18:]:
        ImageDraw.Draw(picture).text(
            (160, 8), "no", "white", font(14), "ma", stroke_width=1, stroke_fill="black"
        )
    without, with_it = video(plain), video(worded)
    for copy in (plain, [picture.resize((240, 136)) for picture in plain]):
        gif = animation(copy)
        assert same(without, gif) and not same(with_it, gif)


def test_a_word_changed_in_a_late_caption_counts():
    opening = footage(1, frames=24)[:18]
    cat, dad = (opening + footage(1, text, frames=24)[18:] for text in ("MY CAT", "MY DAD"))
    assert not same(video(cat), animation(dad))


def test_a_caption_in_the_last_moment_counts_against_a_choppier_copy():
    film, captioned = footage(1, frames=24), footage(1, "NOPE", frames=24)
    assert not same(video(film[:18] + captioned[18:], fps=20), animation(film[::2]))


def test_a_caption_that_comes_during_a_held_frame_counts():
    film, delays = footage(1)[:6], [100] * 5
    plain = animation(film, duration=[*delays, 2000])
    assert not same(plain, animation([*film, footage(1, "NOPE")[5]], duration=[*delays, 999, 999]))


def test_a_caption_that_comes_during_the_first_of_two_slides_counts():
    first, last = footage(1)[::11]
    captioned = animation([first, footage(1, "NOPE")[0], last], duration=[500, 500, 1000])
    assert not same(animation([first, last], duration=1000), captioned)


def test_a_caption_on_a_bar_counts():
    film = footage(1)
    boxed = [ImageOps.pad(picture, (192, 220)) for picture in film]
    assert same(video(film), video(boxed))
    for picture in boxed:
        ImageDraw.Draw(picture).text((40, 4), "MONDAYS", "white", font(20))
    assert not same(video(film), video(boxed))


def test_other_moments_backwards_and_other_colours_are_other_gifs():
    film = footage(1, frames=24)
    grey = [picture.convert("L") for picture in film[:12]]
    for other in (film[12:], film[11::-1], grey, film[:3]):
        assert not same(clip(1), animation(other))


def test_stills_match_when_identical_or_saved_again():
    (picture,) = pictures_in(photo(1))
    assert same(photo(1), photo(1))
    assert same(photo(1), still(picture.resize((400, 300)), "WEBP"))
    assert not same(photo(1), photo(2))
    assert not same(photo(1), still(footage(1, "HI", size=picture.size, frames=1)[0]))
    assert not same(clip(1), still(footage(1)[0]))


def test_a_still_matches_a_video_of_it_but_not_a_clip_that_opens_with_it():
    first, second = footage(1)[:2]
    assert same(still(first, "PNG"), video([first] * 3, fps=25))
    assert not same(still(first, "PNG"), video([first, first, second], fps=25))


@pytest.mark.parametrize("size", [(1, 1), (2, 900), (200, 200)])
def test_a_blank_picture_matches_its_own_file_only(size):
    black, white = (still(Image.new("L", size, level), "PNG") for level in (0, 255))
    assert same(black, black) and not same(black, white)


def entry(data):
    prepared = prepare(data)
    return prepared.fingerprint, prepared.clip.data


def test_only_entries_that_look_alike_need_their_clips():
    ours, *others = map(entry, (clip(1, "mp4"), clip(2, "mp4"), clip(1, "mp4", "OH NO"), clip(1)))
    assert same_as((ours[0], b""), [(each, b"") for each, _ in others]) == [False, None, None]
    for _ in range(2):  # the second time they are at hand, unpacked
        assert same_as(ours, others) == [False, False, True]


def test_fingerprints_of_an_earlier_and_a_later_version_are_judged():
    for seed in (1, 2):
        theirs, kept = entry(clip(seed))
        others = [(split(theirs)[1], b""), (b"\xff a later format", kept)]
        assert same_as(entry(clip(1, "mp4")), others) == [seed == 1] * 2


def test_a_copy_cut_short_matches_though_the_scene_changes():
    film = footage(1)[:10] + [picture.point(lambda level: 255 - level) for picture in footage(2)]
    whole, pages = video(film), [picture.quantize() for picture in film]
    assert [kept for kept in range(11, 24, 3) if not same(whole, animation(pages[:kept]))] == []

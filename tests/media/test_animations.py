from io import BytesIO
from itertools import islice

import av
import emoji
import numpy as np
import pytest

from bridge.gifs.feelings import repertoire
from bridge.gifs.own import search
from bridge.gifs.vocabulary import vocabulary
from bridge.media.animations.effects import EFFECTS
from bridge.media.animations.expressions import EXPRESSIONS
from bridge.media.animations.lettering import credit, lettering
from bridge.media.animations.motions import MOTIONS
from bridge.media.animations.recipe import LETTERS, Animation, is_drawn
from bridge.media.animations.render import frames, render
from bridge.media.drawing.emoji import has_emoji
from bridge.media.drawing.look import can_draw
from bridge.media.matching.fingerprint import same_pairs
from bridge.media.matching.thumbnails import take_fingerprint
from bridge.media.prepare import prepare


def pixels(animation):
    return np.array([np.asarray(frame.reduce(4)) for frame in frames(animation)], float)


def test_an_animation_is_a_silent_clip_like_any_that_we_keep():
    clip = render(Animation(star="😂", motion="laugh", effect="tears", words="Stop it"))
    with av.open(BytesIO(clip.data)) as container:
        (stream,) = container.streams
        assert (stream.name, stream.width, stream.height) == ("h264", 320, 320)
        assert stream.duration * stream.time_base == pytest.approx(2, abs=0.01)
        face = next(container.decode(stream)).to_ndarray(format="rgb24")[75, 160]
    assert face == pytest.approx((0xFC, 0xEA, 0x2B), abs=12)
    assert prepare(clip.data).moving


def test_every_act_names_what_can_be_drawn():
    for feeling in repertoire().feelings.values():
        assert feeling.expression in EXPRESSIONS
        assert feeling.opposite in repertoire().feelings
        for star, move in feeling.acts:
            assert move.motion in MOTIONS and move.effect in EFFECTS, move
            assert star.expression in {"", *EXPRESSIONS}
            assert all(map(has_emoji, filter(None, (star.emoji, star.before, *move.props)))), star


def test_every_line_of_ours_fits():
    lines = {line for each in vocabulary("en").lines.values() for line in each}
    longest = (
        sorted(lines, key=len)[-20:] + sorted(lines, key=lambda s: max(map(len, s.split())))[-20:]
    )
    assert [line for line in longest if not lettering(line, "label")] == []


def test_a_search_knows_what_can_be_drawn_without_drawing():
    assert [each for each in emoji.EMOJI_DATA if is_drawn(each) != has_emoji(each)] == []
    letters = [chr(point) for point in range(0x2100) if LETTERS.fullmatch(chr(point))]
    assert [each for each in letters if not can_draw(each.upper())] == ["ΐ", "ΰ"]


@pytest.mark.parametrize("name", MOTIONS)
def test_a_motion_begins_in_view(name):
    pose = MOTIONS[name].star(0)
    assert abs(pose.x) < 0.55 and abs(pose.y) < 0.3 and abs(pose.size) > 0.7


def test_every_effect_and_expression_shows():
    def midway(**recipe):
        frame = next(islice(frames(Animation(star="😶", motion="wait", **recipe)), 1, None))
        return frame.crop((90, 90, 230, 230)).tobytes()

    assert len({midway(expression=name) for name in EXPRESSIONS}) == len(EXPRESSIONS)
    for name, effect in EFFECTS.items():
        if effect.behind or effect.front:
            film = frames(Animation(star="😶", motion="shades", effect=name))  # the star is still
            first = np.asarray(next(film).reduce(4), int)
            assert any(np.abs(first - later.reduce(4)).max() > 40 for later in film), name


@pytest.mark.parametrize("motion", ["zoom", "melt", "dance", "retreat", "peek"])
def test_the_loop_has_no_jump(motion):
    film = pixels(Animation(star="🐶", motion=motion, effect="rain"))
    steps = np.abs(film - np.roll(film, 1, axis=0)).mean(axis=(1, 2, 3))
    assert 0 < steps[0] <= 1.2 * steps[1:].max()


@pytest.mark.parametrize("words", ["悲しい", "a\u0e31", "W" * 30, "so " * 40, " "])
def test_words_that_cannot_be_read_are_left_off(words):
    assert lettering(words, "outline") is None


@pytest.mark.parametrize(
    "words", ["No", "Ну и ну", "when the pilot says well folks", "embarrassment"]
)
def test_words_are_wrapped_and_shrunk_to_fit(words):
    picture = lettering(words, "outline")
    assert picture.width * 1.08 <= 322 and picture.height < 125


def test_the_credit_is_on_top_of_everything():
    mark = np.asarray(credit())
    letters = (mark[..., :3] > 240).all(axis=2)
    for frame in frames(Animation(star="💀", motion="crash", effect="hedge", words="Hello there")):
        corner = np.asarray(frame)[-len(mark) :, -mark.shape[1] :]
        assert corner[letters].min() > 180


def test_a_recipe_from_a_later_release_is_still_drawn():
    later = Animation(star="\U0001faeb", motion="juggle", effect="fog", expression="wistful")
    assert np.ptp(pixels(later), axis=0).max() > 100


def test_different_ones_are_never_the_same_gif():
    one = Animation(star="😐", motion="wait", words="OK")
    alike = [one, one.model_copy(update={"words": "NO"}), *islice(search("sad dog", 1), 3), one]
    assert same_pairs([take_fingerprint(render(each).data) for each in alike]) == [(0, 5)]

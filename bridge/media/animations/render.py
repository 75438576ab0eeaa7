"""Draw an animation as a looping MP4."""

import random
from collections.abc import Iterator
from dataclasses import replace

import av
import numpy as np
from av.video.reformatter import VideoReformatter
from PIL import Image

from bridge.media.animations.backdrops import backdrop
from bridge.media.animations.effects import EFFECTS, Moment
from bridge.media.animations.expressions import EXPRESSIONS
from bridge.media.animations.lettering import STYLES, credit, lettering
from bridge.media.animations.motions import MOTIONS, Pose, hop, wave
from bridge.media.animations.recipe import Animation
from bridge.media.animations.sprites import SIDE, Sprite, sticker
from bridge.media.codecs.encode import Pixels, write_mp4
from bridge.media.drawing.emoji import has_emoji
from bridge.media.formats import Rendered

FRAMES, RATE = 20, 10
X264 = {"preset": "ultrafast", "qp": "28", "deblock": "0:0"}
STAR, PROP = 300, 160  # the sizes at which they are drawn, margins included
LARGEST_STAR = 232
UNKNOWN = "❓"


def render(animation: Animation) -> Rendered:
    pictures = enumerate(_in_yuv(frames(animation)))
    return write_mp4(((each, n / RATE, (n + 1) / RATE) for n, each in pictures), **X264)


def _in_yuv(pictures: Iterator[Image.Image]) -> Iterator[Pixels]:
    """With one converter, and pixels as Pillow holds them: far cheaper than `pixels_of` each."""
    converter = VideoReformatter()
    for picture in pictures:
        pixels = np.frombuffer(picture.tobytes("raw", "RGBX"), np.uint8).reshape(SIDE, SIDE, 4)
        frame = av.VideoFrame.from_numpy_buffer(pixels, "rgba")
        converted = converter.reformat(frame, format="yuv420p", interpolation="AREA", threads=1)
        yield np.asarray(converted.to_ndarray(), np.uint8)


def frames(animation: Animation) -> Iterator[Image.Image]:
    scene = _Scene(animation)
    return (scene.at(n / FRAMES) for n in range(FRAMES))


class _Scene:
    def __init__(self, animation: Animation) -> None:
        chance = random.Random(animation.id)
        self._animation = animation
        # A recipe that a later release stored may name what this one lacks.
        self._motion = MOTIONS.get(animation.motion, MOTIONS["sway"])
        self._effect = EFFECTS.get(animation.effect, EFFECTS[""])
        self._expressions = EXPRESSIONS.get(animation.expression)
        self._backdrop = backdrop(self._effect.palette, chance)
        words = lettering(animation.words, chance.choice(STYLES))
        self._words = words and Sprite(words, 100)
        height = words.height if words else 0
        self._floor = SIDE - height - 10 * bool(words)
        self._words_y = SIDE - 17 - height / 2
        self._size = min(LARGEST_STAR, self._floor - 22)
        self._y = self._floor / 2 + 8 * bool(words)

    def at(self, t: float) -> Image.Image:
        frame, star = self._backdrop.copy(), self._star(t)
        pose, props = self._poses(t)
        pose = _on_the_face(pose, star)
        now = Moment(frame, t, *self._centre(pose), abs(pose.size) * self._size, self._floor)
        if self._effect.behind:
            self._effect.behind(now)
        for n, copy in enumerate(self._motion.chorus):
            bounce = 0.1 * hop(t + n % 2 / 8, 4)
            self._place(frame, star, Pose(copy.x, copy.y - bounce, copy.size, 20 * copy.x))
        self._place(frame, star, pose)
        for sequence, where in zip(self._animation.props, props, strict=False):
            self._place(frame, sticker(_drawable(sequence), PROP), where)
        if self._effect.front and not self._is_before(t):
            self._effect.front(now)
        if self._words:
            beat = 108 if 0.55 < t * 2 % 1 < 0.75 else 100
            self._words.place(frame, SIDE / 2, self._words_y, beat)
        mark = credit()
        frame.paste(mark, (SIDE - mark.width, SIDE - mark.height), mark)
        return frame

    def _is_before(self, t: float) -> bool:
        return bool(self._animation.before) and t < self._motion.switch

    def _star(self, t: float) -> Sprite:
        if self._is_before(t):
            return sticker(_drawable(self._animation.before), STAR)
        steps = self._expressions
        expression = steps[int(t * len(steps))] if steps else None
        return sticker(_drawable(self._animation.star), STAR, expression)

    def _poses(self, t: float) -> tuple[Pose, list[Pose]]:
        """The star's, and each prop's."""
        star, count = self._motion.star(t), len(self._animation.props)
        wide = LARGEST_STAR / self._size  # words take height from the stage, but no width
        bob, rock = 0.07 * hop(t, 4), round(wave(t, 2)) * 8
        right = Pose(0.43 * wide, 0.2 + bob, 0.5, -rock)
        if self._motion.prop:
            return star, [self._motion.prop(t), right]
        if not count:
            return star, []
        size, shift = (0.8, 0.22 * wide) if count == 1 else (0.76, 0)
        star = Pose(
            star.x * 0.6 + shift, star.y * size - 0.08, star.size * size, star.turn, star.tall
        )
        if count == 1:
            return star, [Pose(-0.34 * wide, 0.2 - bob, 0.62 * wide**0.5, rock)]
        return star, [Pose(-0.43 * wide, 0.27 - bob, 0.5, rock), right]

    def _place(self, frame: Image.Image, sprite: Sprite, pose: Pose) -> None:
        sprite.place(frame, *self._centre(pose), pose.size * self._size, pose.turn, pose.tall)

    def _centre(self, pose: Pose) -> tuple[float, float]:
        return SIDE / 2 + pose.x * self._size, self._y + pose.y * self._size


def _on_the_face(pose: Pose, star: Sprite) -> Pose:
    """A close-up of a goose is of its head, not of its middle."""
    close = min(1, max(0, 2 * (pose.size - 1)))
    x, y = (each * close * pose.size for each in star.eyes)
    return replace(pose, x=pose.x - x, y=pose.y - y)


def _drawable(sequence: str) -> str:
    return sequence if has_emoji(sequence) else UNKNOWN

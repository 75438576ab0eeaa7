"""How the star moves, and the prop with it. Time runs from 0 to 1, and then repeats.

Every motion begins with the star in view, as a first frame may be shown alone.
"""

import math
from collections.abc import Callable

import numpy as np

from engine.models import Value


class Pose(Value):
    """Distances are from the star's place, in multiples of its size."""

    x: float = 0
    y: float = 0
    size: float = 1  # negative for a mirror image
    turn: float = 0  # clockwise, in degrees
    tall: float = 1


Path = Callable[[float], Pose]


class Motion(Value):
    star: Path
    prop: Path | None = None  # if the prop has a part to play; or else it stands beside the star
    switch: float = 0.4  # when an emoji that comes before turns into the star
    chorus: tuple[Pose, ...] = ()  # copies of the star behind it


def wave(t: float, times: float = 1) -> float:
    return math.sin(math.tau * t * times)


def hop(t: float, times: float = 1) -> float:
    return abs(wave(t, times / 2))


def keys(t: float, *points: tuple[float, float]) -> float:
    """Eases from each (time, value) to the next."""
    times, values = zip(*points, strict=True)
    whole, part = divmod(float(np.interp(t, times, range(len(times)))), 1)
    start, end = values[int(whole)], values[min(int(whole) + 1, len(values) - 1)]
    return float(start + (end - start) * part * part * (3 - 2 * part))


def jitter(t: float, salt: int = 0) -> float:
    """Irregular, so that it still shakes when a board shows only every other frame."""
    return math.sin(round(t * 20) ** 2 * 12.9898 + salt * 78.233)


def squashed(amount: float, x: float = 0, y: float = 0, turn: float = 0) -> Pose:
    """With its feet where they were. A negative amount stretches it."""
    return Pose(x, y + amount / 2, 1 + amount / 2, turn, (1 - amount) / (1 + amount / 2))


def _laugh(t: float) -> Pose:
    return Pose(0, 0.03 - 0.09 * hop(t, 6), turn=15 * wave(t, 2))


def _roll(t: float) -> Pose:
    return Pose(0.26 * wave(t), 0.06 - 0.05 * hop(t, 6), 0.86, 100 * wave(t))


def _tremble(t: float) -> Pose:
    return Pose(0.04 * jitter(t), 0.025 * jitter(t, 1))


def _rage(t: float) -> Pose:
    heat = keys(t, (0, 0), (0.25, 0), (0.45, 0.5), (0.55, 1), (0.9, 1), (1, 0))
    shake = 0.015 + 0.05 * heat
    return Pose(shake * jitter(t), shake * jitter(t, 1), 0.88 + round(heat * 4) * 0.1)


def _peek(t: float) -> Pose:
    out = keys(t, (0, 0.25), (0.15, 0), (0.55, 0), (0.7, 1), (0.78, 1), (1, 0.25))
    return Pose(-0.3 - 0.7 * out, 0.03, 1.1, 18)


def _rise(t: float) -> Pose:
    return Pose(
        0, keys(t, (0, 0.2), (0.12, 0.08), (0.5, 0.08), (0.7, 0.9), (0.8, 0.9), (1, 0.2)), 1.1
    )


def _zoom(t: float) -> Pose:
    return Pose(size=keys(t, (0, 0.8), (0.7, 1.45), (0.9, 1.45), (1, 0.8)))


def _crash(t: float) -> Pose:
    step = sum(t >= cut for cut in (0.25, 0.5))
    shake = 0.02 * (step == 2)
    return Pose(shake * jitter(t), shake * jitter(t, 1), (0.75, 1.08, 1.5)[step], (0, -7, 6)[step])


def _melt(t: float) -> Pose:
    return squashed(keys(t, (0, 0), (0.15, 0), (0.75, 0.62), (0.88, 0.62), (1, 0)))


def _sink(t: float) -> Pose:
    down = keys(t, (0, 0), (0.2, 0), (0.85, 0.8), (0.9, 0.8), (1, 0))
    return Pose(0, down, turn=-14 * down)


def _explode(t: float) -> Pose:
    size = keys(t, (0, 0.85), (0.3, 0.72), (0.38, 1.4), (0.5, 1.12), (0.88, 1.12), (1, 0.85))
    return Pose(0.025 * jitter(t), 0.025 * jitter(t, 1), size)


def _retreat(t: float) -> Pose:
    away = keys(t, (0, 0), (0.12, 0), (0.72, 1), (0.8, 1), (1, 0))
    return Pose(0, 0.2 * away, 1.05 - 0.8 * away)


def _flee(t: float) -> Pose:
    if t > 0.7:
        return Pose(keys(t, (0.7, -1.2), (1, 0)), -0.05 * hop(t, 8), 0.9, 14)
    x = keys(t, (0, 0), (0.25, 0), (0.4, -0.15), (0.7, 1.4))
    return Pose(x, -0.05 * hop(t, 8), 0.9, keys(t, (0.25, 0), (0.4, -14), (0.5, 20)))


def _run(t: float) -> Pose:
    return Pose(0.2 + 0.08 * wave(t), 0.04 - 0.12 * hop(t, 6), 0.78, 14)


def _pursue(t: float) -> Pose:
    return Pose(-0.42 + 0.1 * wave(t, 2), 0.12 - 0.14 * hop(t + 0.08, 6), 0.56, 12)


def _switch(t: float) -> Pose:
    size = keys(t, (0.36, 0.9), (0.42, 1.3), (0.55, 1.12), (0.92, 1.12), (1, 0.9))
    return Pose(0.02 * jitter(t) * (t > 0.4), 0.02 * wave(t, 2), size)


def _spin(t: float) -> Pose:
    return Pose(size=0.92, turn=keys(t, (0.1, 0), (0.9, 720)))


def _dance(t: float) -> Pose:
    return Pose(0.15 * wave(t, 2), 0.05 - 0.13 * hop(t, 4), 0.9, 18 * wave(t, 2))


def _jump(t: float) -> Pose:
    height = hop(t + 1 / 12, 3)
    return squashed(0.24 * (1 - height) ** 3 - 0.06 * height, y=0.08 - 0.2 * height)


def _nod(t: float) -> Pose:
    down = (1 - math.cos(math.tau * 3 * t)) / 2
    return Pose(0, 0.16 * down - 0.06, tall=1 - 0.16 * down)


def _shake(t: float) -> Pose:
    return Pose(0.14 * wave(t, 3), turn=9 * wave(t, 3))


def _throb(t: float) -> Pose:
    return Pose(size=keys(t * 2 % 1, (0, 0.92), (0.17, 1.16), (0.33, 0.98), (0.5, 1.16), (1, 0.92)))


def _sway(t: float) -> Pose:
    return Pose(0.07 * wave(t), 0.03 * hop(t, 2), turn=11 * wave(t))


def _sob(t: float) -> Pose:
    return squashed(0.14 * hop(t, 4) - 0.04, 0.012 * jitter(t))


def _stomp(t: float) -> Pose:
    beat = t * 3 % 1
    height = keys(beat, (0, 0), (0.25, 0), (0.7, 1), (1, 0))
    return squashed(keys(beat, (0, 0.25), (0.3, 0)), 0.03 * jitter(t) * (beat < 0.3), -0.2 * height)


def _faint(t: float) -> Pose:
    down = keys(t, (0.25, 0), (0.42, 1), (0.5, 0.86), (0.58, 1), (0.88, 1), (1, 0))
    return Pose(0.12 * down, 0.2 * down, 0.92, 90 * down - 6 * wave(t, 4) * (t < 0.25))


def _float(t: float) -> Pose:
    return Pose(0.04 * wave(t + 0.25), -0.09 * wave(t), 0.95)


def _tilt(t: float) -> Pose:
    turn = keys(t, (0, 0), (0.12, 24), (0.42, 24), (0.56, -24), (0.88, -24), (1, 0))
    return Pose(turn / 300, turn=turn)


def _pace(t: float) -> Pose:
    return Pose(0.28 * wave(t), 0.05 - 0.07 * hop(t, 8), math.copysign(0.8, wave(t + 0.26)))


def _flip(t: float) -> Pose:
    return Pose(turn=keys(t, (0.2, 0), (0.45, 180), (0.8, 180), (1, 360)))


def _bang(t: float) -> Pose:
    down = keys(t * 3 % 1, (0, 0), (0.35, -0.15), (0.6, 1), (0.75, 1), (1, 0))
    return Pose(0.1 * down, 0.2 * down, 0.95, 48 * down)


def _doze(t: float) -> Pose:
    down = keys(t, (0, 0), (0.72, 1), (0.8, -0.2), (1, 0))
    return Pose(0.08 * down, 0.16 * down, turn=32 * down)


def _gasp(t: float) -> Pose:
    long = keys(t, (0.12, 0), (0.25, -0.2), (0.36, 0.5), (0.46, 0.36), (0.86, 0.36), (1, 0))
    return Pose(0.015 * jitter(t) * (long > 0.3), 0, 0.95 - long / 4, tall=1 + long)


def _lean(t: float) -> Pose:
    near = keys(t, (0.1, 0), (0.35, 1), (0.8, 1), (1, 0))
    return Pose(0.1 * near - 0.04, 0.04 * near, 0.9 + 0.38 * near, -13 * near)


def _recoil(t: float) -> Pose:
    far = keys(t, (0.15, 0), (0.3, 1), (0.82, 1), (1, 0))
    return Pose(0.24 * far + 0.015 * jitter(t) * far, 0, 1.08 - 0.3 * far, 24 * far)


def _wait(t: float) -> Pose:
    return squashed(0.05 * hop(t, 4))


def _struck(t: float) -> Pose:
    return squashed(keys(t, (0.3, 0), (0.36, 0.3), (0.55, 0.12), (0.85, 0.12), (1, 0)), y=0.06)


def _falling(t: float) -> Pose:
    y = keys(t, (0, -0.75), (0.2, -0.7), (0.34, -0.24), (0.48, -0.4), (0.85, -0.34), (1, -0.75))
    return Pose(0, y, 0.55, keys(t, (0.34, 0), (0.48, 14), (0.85, 14), (1, 0)))


def _slap(t: float) -> Pose:
    near = keys(t, (0.12, 0), (0.33, 1), (0.85, 1), (1, 0))
    return Pose(-0.52 + 0.36 * near, 0.3 - 0.3 * near, 0.66, -25 + 55 * near)


def _shades(t: float) -> Pose:
    return Pose(0, keys(t, (0, -0.55), (0.45, -0.09), (0.92, -0.09), (1, -0.55)), 0.98)


def _sip(t: float) -> Pose:
    near = keys(t, (0.1, 0), (0.35, 1), (0.7, 1), (0.95, 0))
    return Pose(-0.4 + 0.2 * near, 0.3 - 0.06 * near, 0.55, 28 * near)


def _drop(t: float) -> Pose:
    down = keys(t, (0.3, 0), (0.52, 1), (0.6, 0.85), (0.68, 1), (0.9, 1), (1, 0))
    return Pose(-0.44, -0.25 + 0.68 * down, 0.5, 130 * down)


def _toss(t: float) -> Pose:
    flown = max(0, t - 0.3) / 0.7
    return Pose(-0.36 - 0.3 * flown, 0.28 - 3.4 * flown * (1 - flown), 0.55, -360 * flown)


def _clap(t: float) -> Pose:
    shut = hop(t, 4) ** 3
    return Pose(-0.27, 0.24, 0.56 + 0.17 * shut, 16 * shut - 8)


def _wag(t: float) -> Pose:
    return Pose(-0.42 + 0.05 * wave(t, 3), 0.12, 0.55, 24 * wave(t, 3))


def _thrust(t: float) -> Pose:
    near = keys(t, (0.05, 0), (0.25, 1.15), (0.35, 1), (0.85, 1), (1, 0))
    return Pose(-0.3, 0.24 - 0.08 * near, 0.4 + 0.36 * near, -8 * near)


def _orbit(t: float) -> Pose:
    return Pose(-0.5 * wave(t + 0.25), 0.16 + 0.2 * wave(t), 0.46 + 0.1 * wave(t), 14 * wave(t))


def _aside(path: Path) -> Path:
    """Leaves room for the prop on the left."""

    def moved(t: float) -> Pose:
        pose = path(t)
        return Pose(pose.x + 0.15, pose.y - 0.04, pose.size * 0.88, pose.turn, pose.tall)

    return moved


CROWD = tuple(Pose(x, y, 0.46) for x in (-0.47, 0.47) for y in (-0.36, 0.3))
MOTIONS = {
    "laugh": Motion(_laugh),
    "roll": Motion(_roll),
    "tremble": Motion(_tremble),
    "rage": Motion(_rage),
    "peek": Motion(_peek),
    "rise": Motion(_rise),
    "zoom": Motion(_zoom),
    "crash": Motion(_crash, switch=0.5),
    "melt": Motion(_melt),
    "sink": Motion(_sink),
    "explode": Motion(_explode, switch=0.35),
    "retreat": Motion(_retreat),
    "flee": Motion(_flee, switch=0.25),
    "switch": Motion(_switch),
    "spin": Motion(_spin),
    "dance": Motion(_dance),
    "jump": Motion(_jump),
    "nod": Motion(_nod),
    "shake": Motion(_shake),
    "throb": Motion(_throb),
    "sway": Motion(_sway),
    "sob": Motion(_sob),
    "stomp": Motion(_stomp),
    "faint": Motion(_faint),
    "float": Motion(_float),
    "tilt": Motion(_tilt),
    "pace": Motion(_pace),
    "flip": Motion(_flip),
    "bang": Motion(_bang),
    "doze": Motion(_doze),
    "gasp": Motion(_gasp, switch=0.28),
    "lean": Motion(_lean, switch=0.25),
    "recoil": Motion(_recoil, switch=0.2),
    "wait": Motion(_wait),
    "crowd": Motion(lambda t: Pose(0, 0.04 - 0.12 * hop(t, 4), 0.8), chorus=CROWD),
    "chase": Motion(_run, _pursue),
    "bonk": Motion(_struck, _falling, switch=0.33),
    "slap": Motion(_struck, _slap, switch=0.3),
    "shades": Motion(lambda t: Pose(), _shades),
    "sip": Motion(_aside(_wait), _sip),
    "drop": Motion(_aside(_wait), _drop),
    "toss": Motion(_aside(_rage), _toss, switch=0.3),
    "clap": Motion(_aside(_wait), _clap),
    "wag": Motion(_aside(_float), _wag),
    "thrust": Motion(_aside(_wait), _thrust),
    "orbit": Motion(lambda t: Pose(0, -0.06, 0.9, -8 * wave(t + 0.25)), _orbit),
}

"""A round's three boards by one `ffmpeg` command, at our sizes, rates and settings.

It draws no numbers, checks and keeps no entry, compares nothing, and heeds no limit on bytes.
"""

import resource
import subprocess
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from bridge.media.codecs.gif import COLOURS
from bridge.media.drawing import board
from bridge.media.drawing.layout import lay_out

SHAPE = (320, 180)


def costs(ffmpeg: str, files: list[bytes], seconds: float) -> Counter[str]:
    """In seconds of CPU."""
    with TemporaryDirectory() as folder:
        inputs = []
        for index, data in enumerate(files):
            Path(folder, str(index)).write_bytes(data)
            inputs += ["-threads", "1", "-i", str(index)]
        every = [part for index in range(len(files)) for part in ("-map", f"{index}:v")]
        commands = {
            "the three boards": [*inputs, *_boards(seconds)],
            "decoding alone": [*inputs, *every, "-fps_mode", "passthrough", "-f", "null", "-"],
            "starting alone": ["-version"],
        }
        return Counter({name: _cpu([ffmpeg, *each], folder) for name, each in commands.items()})


def _boards(seconds: float) -> list[str]:
    graph = [f"[{n}:v]split[mp4{n}][gif{n}]" for n in range(8)]
    graph += [_tiled("mp4", range(8), board.MP4_SIDE, board.MP4_DELAY) + ",format=yuv420p[mp4]"]
    x264 = [part for name, value in board.QUICK_X264.items() for part in (f"-{name}", value)]
    outputs = ["-map", "[mp4]", "-c:v", "libx264", "-threads", "1", *x264, "board.mp4"]
    for n in (0, 4):
        tiled = _tiled("gif", range(n, n + 4), board.GIF_SIDE, board.gif_delay(seconds))
        graph += [
            f"{tiled},split[a{n}][b{n}]",
            f"[a{n}]palettegen={COLOURS}[p{n}]",
            f"[b{n}][p{n}]paletteuse=dither=none[board{n}]",
        ]
        outputs += ["-map", f"[board{n}]", f"board{n}.gif"]
    return ["-filter_complex_threads", "1", "-filter_complex", ";".join(graph), *outputs]


def _tiled(form: str, entries: range, side: int, delay: float) -> str:
    layout = lay_out([SHAPE] * len(entries), side)
    scale = "scale={}:{}".format(*layout.tile)
    tiles = "".join(f"[{form}{n}]fps={1 / delay},{scale}[{form}tile{n}];" for n in entries)
    names = "".join(f"[{form}tile{n}]" for n in entries)
    places = "|".join(f"{left}_{top}" for left, top in layout.corners)
    return f"{tiles}{names}xstack={len(entries)}:{places}:fill=black"


def _cpu(command: list[str], folder: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, cwd=folder, check=True, stdin=subprocess.DEVNULL, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

"""The sandbox's own reaction GIFs, drawn when first wanted."""

from functools import cache
from io import BytesIO

from PIL import Image

from partyline.sandbox.gallery.pen import Pen
from partyline.sandbox.gallery.scenes import SCENES

FRAMES, FRAME_MS = 14, 80
CAPTIONS = {name: scene.caption for name, scene in SCENES.items()}


@cache
def animation(name: str) -> bytes:
    scene, frames = SCENES[name], []
    for frame in range(FRAMES):
        pen = Pen(scene.backdrop)
        scene.draw(pen, frame / FRAMES)
        frames.append(pen.finish(scene.caption).quantize(64, Image.Quantize.FASTOCTREE))
    file = BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=FRAME_MS, loop=0)
    return file.getvalue()

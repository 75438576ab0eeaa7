"""Whether two fingerprints show the same GIF."""

import numpy as np

from bridge.media.thumbnails import read_thumbnails


def same_gif(a: bytes, b: bytes) -> bool:
    if a == b:
        return True
    one, other = read_thumbnails(a), read_thumbnails(b)
    if one.grey.shape[1:] != other.grey.shape[1:]:
        return False
    return bool(np.abs(one.grey.mean(0) - other.grey.mean(0)).max() < 25)

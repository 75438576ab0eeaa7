"""Where Giphy, Tenor and Imgur keep the file that a page shows. None of them documents this."""

import re

from yarl import URL

SITES = ("giphy.com", "gph.is", "tenor.com", "imgur.com")

_LOCALE = r"(?:/[a-z]{2,3}(?:-[A-Za-z0-9]{2,4})?)?"
_GIPHY = rf"giphy\.com{_LOCALE}"
_GIPHY_ID = r"(?:[^/]+/)??(?:[^/]*-)?([A-Za-z0-9]{11,})(?:/[a-z0-9]+)?"
_IMGUR_ID = r"([A-Za-z0-9]{5}|[A-Za-z0-9]{7})"
_IMGUR_FILES = ("i.imgur.com/{}.mp4", "i.imgur.com/{}.gif")  # a still has no MP4

# The first pattern that matches a host and path gives the addresses to try, if there are any.
_WAYS: dict[str, tuple[str, ...]] = {
    # An MP4 would lose a sticker's transparency.
    rf"{_GIPHY}/stickers/{_GIPHY_ID}": ("media.giphy.com/media/{}/giphy.gif",),
    rf"{_GIPHY}/(?:gifs|clips|embed)/{_GIPHY_ID}": (
        "media.giphy.com/media/{}/giphy.mp4",
        "i.giphy.com/{}.gif",
    ),
    rf"tenor\.com{_LOCALE}/view/((?:[^/]*-)?[0-9]+)(?:\.gif)?": ("tenor.com/view/{}.gif",),
    r"tenor\.com/([A-Za-z0-9]+)\.gif": ("tenor.com/{}.gif",),
    r"media[0-9]*\.tenor\.com/m/([\w-]+)/[^/]+\.gif": ("c.tenor.com/{}/tenor.gif",),
    rf"imgur\.com/(?:[^/]*-)?{_IMGUR_ID}": _IMGUR_FILES,
    rf"(?:i\.)?imgur\.com/{_IMGUR_ID}\.gifv": _IMGUR_FILES,
    rf"imgur\.com/({_IMGUR_ID}\.(?:gif|mp4|jpe?g|png|webp))": ("i.imgur.com/{}",),
    r"i\.imgur\.com/removed\.png": (),
    r"(?:giphy|tenor|imgur)\.com(?:/.*)?": (),  # a search, a profile, an album or a gallery
}


def files_behind(url: URL) -> list[URL]:
    """Best first, and none for a page that names no file. Any other address stands for itself."""
    place = f"{without_prefix(url).host}{url.raw_path.rstrip('/')}"
    for pattern, ways in _WAYS.items():
        if found := re.fullmatch(pattern, place):
            return [URL(f"https://{way.format(*found.groups())}", encoded=True) for way in ways]
    return [url]


def without_prefix(url: URL) -> URL:
    """These sites show the same pages under "www." and "m."."""
    prefix, _, site = (url.host or "").partition(".")
    return url.with_host(site) if prefix in ("www", "m") and site in SITES else url

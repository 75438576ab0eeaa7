"""From a message to the addresses that would be tried. Nothing here opens a connection."""

import pytest

from bridge.channel.links import GifHosts, find_link
from bridge.channel.settings import split_list
from partyline.settings import GIF_HOSTS

USUAL = GifHosts(split_list(GIF_HOSTS))
ID = "3o7aCTfyhYawdOXcFW"
GIPHY = [f"https://media.giphy.com/media/{ID}/giphy.mp4", f"https://i.giphy.com/{ID}.gif"]
TENOR = ["https://tenor.com/view/happy-dog-gif-1234567.gif"]
IMGUR = ["https://i.imgur.com/aB3dE9z.mp4", "https://i.imgur.com/aB3dE9z.gif"]


def tried(text, hosts=USUAL):
    return [str(url) for url in hosts.files(find_link(text))]


@pytest.mark.parametrize(
    ("text", "files"),
    [
        (f"https://giphy.com/gifs/happy-dog-{ID}", GIPHY),
        (f"https://giphy.com/gifs/{ID}", GIPHY),
        (f"https://giphy.com/gifs/happy-{ID}/fullscreen", GIPHY),
        (f"https://giphy.com/gifs/{ID}/html5", GIPHY),
        (f"https://giphy.com/gifs/dogs/{ID}", GIPHY),
        (f"https://giphy.com/embed/{ID}/", GIPHY),
        (f"https://giphy.com/clips/studio-happy-{ID}", GIPHY),
        (f"http://www.giphy.com/gifs/dog-{ID}?utm_source=media-link&utm_medium=landing#top", GIPHY),
        (f"Giphy.com/gifs/dog-{ID}", GIPHY),
        (f"HTTPS://GIPHY.COM/gifs/dog-{ID}", GIPHY),
        (f"this one (https://giphy.com/gifs/dog-{ID})!", GIPHY),
        (f"lol:giphy.com/gifs/dog-{ID}😂❤️ so true", GIPHY),
        (f"“https://giphy.com/gifs/dog-{ID}”, right?", GIPHY),
        (f'<iframe src="https://giphy.com/embed/{ID}" width="480"></iframe>', GIPHY),
        (f"Sent by https://keyboard.example/app https://giphy.com/gifs/{ID}", GIPHY),
        (f"https://giphy.com/stickers/hi-{ID}", [f"https://media.giphy.com/media/{ID}/giphy.gif"]),
        ("http://gph.is/g/4bqdgdO", ["https://gph.is/g/4bqdgdO"]),
        ("https://tenor.com/view/happy-dog-gif-1234567", TENOR),
        ("https://tenor.com/view/happy-dog-gif-1234567.gif", TENOR),
        ("https://tenor.com/en-GB/view/happy-dog-gif-1234567?utm_source=share-button", TENOR),
        ("www.tenor.com/es-419/view/happy-dog-gif-1234567.", TENOR),
        ("https://tenor.com/ru/view/да-gif-12", ["https://tenor.com/view/%D0%B4%D0%B0-gif-12.gif"]),
        ("https://tenor.com/bXyZ1.gif", ["https://tenor.com/bXyZ1.gif"]),
        ("https://media1.tenor.com/m/a-b_AAd/dog.gif", ["https://c.tenor.com/a-b_AAd/tenor.gif"]),
        ("https://imgur.com/aB3dE9z", IMGUR),
        ("https://m.imgur.com/happy-dog-aB3dE9z?r", IMGUR),
        ("i.imgur.com/aB3dE9z.gifv", IMGUR),
        ("https://imgur.com/aB3dE9z.gif", IMGUR[1:]),
        ("http://i.imgur.com/aB3dE9z.gif", IMGUR[1:]),
    ],
)
def test_a_link_as_people_paste_it_leads_to_its_file(text, files):
    assert tried(text) == files


def test_a_direct_link_is_fetched_as_it_stands():
    link = f"https://media3.giphy.com/media/v1.Y2lk/{ID}/giphy.gif?cid=1&ct=g"

    assert tried(link) == [link]


@pytest.mark.parametrize(
    "link",
    [
        "https://imgur.com/gallery/happy-dog-aB3dE9z",
        "https://imgur.com/a/aB3dE9z",
        "https://imgur.com/t/dogs/aB3dE9z",
        "https://giphy.com/search/happy-dog",
        "https://giphy.com",
        "https://tenor.com/search/dog-gifs",
    ],
)
def test_a_page_that_names_no_file_is_not_tried(link):
    assert USUAL.allow(link)
    assert tried(link) == []


@pytest.mark.parametrize(
    "link",
    [
        f"https://giphy.com.elsewhere.example/gifs/{ID}",
        f"https://notgiphy.com/gifs/{ID}",
        f"https://elsewhere.example/giphy.com/gifs/{ID}",
        f"https://elsewhere.example/?to=giphy.com/gifs/{ID}",
        f"https://giphy.com@elsewhere.example/gifs/{ID}",
        f"https://ana:secret@giphy.com/gifs/{ID}",
        f"https://giphy.com:8443/gifs/{ID}",
        "https://klipy.com/gifs/happy-dog",
        "https://[broken/a.gif",
        "https://giphy.com:port/a.gif",
    ],
)
def test_any_other_host_is_not_tried(link):
    assert not USUAL.allow(find_link(link))
    assert tried(link) == []


@pytest.mark.parametrize("text", ["I love giphy.com", "yes/no", "see example.com/x", "http://"])
def test_talk_holds_no_link(text):
    assert find_link(text) is None


def test_an_operators_own_list_stands():
    files_only = GifHosts(["media*.giphy.com", "media*.tenor.com"])
    direct = "https://media1.tenor.com/m/abAAd/dog.gif"

    assert tried(f"https://giphy.com/gifs/{ID}", files_only) == []
    assert tried(direct, files_only) == [direct]
    assert tried(f"https://giphy.com/gifs/{ID}", GifHosts(["giphy.com", "i.*"])) == GIPHY[1:]
    assert tried(direct, GifHosts(["none"])) == []

import os
from io import BytesIO
from pathlib import PurePath

import openpyxl
import pytest

from bridge.gifs.file_names import tags_in
from bridge.gifs.tag_lists import MAX_BYTES, UnreadableList, read_list

FILES = [*map(PurePath, ("giphy (3).gif", "cats/Cafe\u0301.GIF", "cats/1.gif", "dogs/1.gif"))]
WANTED = {FILES[0]: ["happy dog", "très bien"], FILES[1]: ["coffee"]}
CLEAN = 'file,tags\ngiphy (3).gif,"happy dog, très bien"\ncats/Café.gif,coffee\n'


@pytest.mark.parametrize(
    ("path", "tags"),
    [
        ("happy_dog-2.GIF", ["happy dog"]),
        ("HappyDog.mp4", ["happy dog"]),
        ("OMGHappyDog2019.gif", ["omg happy dog"]),
        ("ILoveYou.gif", ["i love you"]),
        ("happy%20dog - Copy (2).gif.mp4", ["happy dog"]),
        ("happy-dog-3o7TKSjRrfIPjeiVyM-480p.gif", ["happy dog"]),
        ("giphy-video-games.gif", ["video games"]),
        ("90s dance.gif", ["90s dance"]),
        ("Mr. Bean", ["mr bean"]),
        ("don't.gif", ["don't"]),
        ("😂.gif", ["😂"]),
        ("猫.gif", ["猫"]),
        (os.fsdecode(b"caf\xe9.gif"), ["café"]),
        ("Animals/New folder (2)/Cats/001.gif", ["cats", "animals"]),
    ],
    ids=ascii,
)
def test_tags_in_a_name(path, tags):
    assert tags_in(PurePath(path)) == tags


@pytest.mark.parametrize(
    "name",
    [
        "giphy (3).gif",
        "giphy-downsized-large.gif",
        "200w.gif",
        "IMG_1234.MOV",
        "VID-20240101-WA0001.mp4",
        "WhatsApp Video 2024-01-01 at 12.00.00.mp4",
        "Screen Recording 2024-01-01 at 1.02.03\u202fPM.mov",
        "tumblr_m3x9abcDEF1qzx8tro1_500.gif",
        "ezgif-3-a1b2c3d4e5.gif",
        "aB3dE9x.gif",
        "550e8400-dead-41d4-a716-446655440000.gif",
        "GIFs/the.gif",
    ],
)
def test_a_name_that_says_nothing(name):
    assert tags_in(PurePath(name)) == []


def workbook(*rows):
    book, file = openpyxl.Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace('"', ""),
        CLEAN.partition("\n")[2],
        CLEAN.replace("dog, ", "dog\n"),
        CLEAN.replace("cats/", "C:\\Users\\Ana\\gifs\\cats\\"),
        CLEAN.replace("cats/", "").replace(".gif", ""),
        f"My GIFs,\n,\n{CLEAN},\n\n",
        "sep=;\nFile name;Tags\ngiphy (3).gif;happy dog, très bien\nCafé.gif;coffee",
        "Tag 1\tTag 2\tGIF\nhappy dog\ttrès bien\tgiphy (3).gif\ncoffee\t\tcafé.gif",
        "# mine\ngiphy (3).gif: happy dog, très bien\n- café.gif - coffee",
        "giphy (3).gif #happy dog #très bien\ncafé = coffee",
        "| file | tags |\n|---|---|\n| giphy (3).gif | happy dog; très bien |\n| café | coffee |",
        workbook(["File", "Tags"], ["giphy (3).gif", "happy dog, très bien"], ["Café", "coffee"]),
    ],
    ids=lambda data: ascii(data[:10]),  # a workbook's next bytes are the time of day
)
def test_a_list_however_it_was_saved(data):
    found = read_list(data.encode() if isinstance(data, str) else data, FILES)
    assert found.tags == WANTED
    assert not found.unknown + found.ambiguous + found.unread_columns


def test_what_a_list_says_in_vain_is_named():
    text = "no,file,tags,added by\n1,gone.gif,a,Ana\n2,1.gif,owl,Ana\n3,dogs/1.gif,bark,Ben\n"
    found = read_list(text.encode(), FILES)
    assert found.tags == {FILES[3]: ["bark"]}
    assert (found.unknown, found.ambiguous) == (["gone.gif"], ["1.gif"])
    assert found.unread_columns == ["no", "added by"]


def test_an_unclosed_quote_spoils_no_other_row():
    assert read_list('giphy (3).gif,"happy\ncafé.gif,coffee'.encode(), FILES).tags == {
        FILES[0]: ["happy"],
        FILES[1]: ["coffee"],
    }


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (rb"{\rtf1 a.gif}", "neither plain text"),
        (CLEAN.encode("utf-16-le"), "encoding"),
        (workbook(["a"])[:-30], "damaged"),
        (b"\n" * (MAX_BYTES + 1), "over 10 MB"),
    ],
    ids=["rtf", "no mark", "cut short", "huge"],
)
def test_a_list_that_cannot_be_read(data, cause):
    with pytest.raises(UnreadableList, match=cause):
        read_list(data, FILES)

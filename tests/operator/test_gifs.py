import os

import pytest

from bridge.gifs.library import CLIPS, Library, UnusableLibrary
from bridge.gifs.library_writer import LibraryWriter
from bridge.media.formats import MAX_MEDIA_BYTES
from partyline.commands import gifs as module
from tests.support.clips import clip, photo, pictures_in
from tests.support.library import stocked


@pytest.fixture(autouse=True)
def one_child(monkeypatch, shared_pool):
    """Starting children would take most of each test's time."""

    class Kept:
        size, run, close = 1, shared_pool.run, lambda _: None

    monkeypatch.setattr(module, "MediaPool", lambda _: Kept())


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "data" / "gifs")


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def titles(library, query):
    return [gif.title for gif in library.search(query, 9)]


def left_out(output):
    """Each file's reason."""
    reasons, heading = {}, ""
    for line in output.splitlines():
        if line.startswith("  "):
            reasons[line.strip()] = heading
        else:
            heading = line
    return reasons


def test_a_folder_as_people_have_them(partyline, tmp_path, library):
    folder = write(
        tmp_path / "mine",
        {
            "happy_dog-2.GIF": clip(1),
            "more/Glad.gif": clip(1),
            "Cats/001.mp4": clip(2, "mp4"),
            "giphy (3).gif": clip(3),
            "giphy (4).gif": clip(4),
            os.fsdecode(b"caf\xe9.gif"): clip(5),
            "dog.jpg": photo(6),
            "Tags.CSV": "giphy (4).gif;eye roll\ngone.gif;owl\n".encode("utf-16"),
            "broken\x1b[2J.gif": clip(7)[:20],
            "page.gif": b"<html>Not found</html>",
            "nothing.gif": b"",
            "huge.gif": b"GIF89a",
            "keywords.csv": b"a,b",
            "Cats/tags.txt": b"",
            **dict.fromkeys((".DS_Store", "._dog.gif", "Thumbs.db", "__MACOSX/dog.gif"), b"x"),
        },
    )
    os.truncate(folder / "huge.gif", MAX_MEDIA_BYTES + 1)
    os.mkfifo(folder / "pipe.gif")
    for link, target in {"Cats/up": "..", "out": "..", "self": "self", "Best": "Cats"}.items():
        (folder / link).symlink_to(target)

    result = partyline("gifs", "add", "mine", media_children=1)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Added 5 (still pictures: 1), retagged 0, unchanged 0, left out 12." in result.stdout
    reasons = {
        "more/Glad.gif": "a copy",
        "giphy (3).gif": "no words in its name",
        "broken?[2J.gif": "damaged",
        "page.gif": "not a GIF",
        "nothing.gif": "empty",
        "huge.gif": "over 20 MB",
        "keywords.csv": "must be tags.csv",
        "pipe.gif": "not an ordinary file",
        "self": "cannot be read",
        "Cats/tags.txt": "tag nothing",
        "gone.gif": "name no file",
        **dict.fromkeys(("Cats/up", "out", "Best"), "a link to a folder"),
    }
    reported = left_out(result.stdout)
    assert reported.keys() == reasons.keys()
    assert all(reasons[name] in reported[name] for name in reasons), reported

    assert titles(library, "dog") == ["happy dog", "dog"], "what moves comes first"
    for query, title in {
        "glad": "happy dog",
        "cat": "cats",
        "cafe": "café",
        "🙄": "eye roll",
    }.items():
        assert titles(library, query) == [title]
    kept = library.read(library.search("happy", 1)[0].id)
    assert kept.mime == "video/mp4"
    assert len(pictures_in(kept.data)) > 1


def test_running_again_adds_retags_and_mends(command, tmp_path, library):
    folder = write(tmp_path / "mine", {"dog.gif": clip(1), "cat.gif": clip(2), "ox.gif": clip(3)})
    command("gifs", "add", folder)
    (folder / "dog.gif").rename(folder / "wolf.gif")
    (folder / "ox.gif").unlink()
    write(folder, {"owl.gif": clip(4)})
    assert "Added 1, retagged 1, unchanged 1, left out 0." in command("gifs", "add", folder).output
    assert [len(titles(library, word)) for word in ("dog", "wolf", "ox", "owl")] == [0, 1, 1, 1]

    [cat] = library.search("cat", 1)
    next(library.folder.glob(f"{CLIPS}/*/{cat.id}.*")).unlink()
    assert "Added 1," in command("gifs", "add", folder).output
    assert library.read(cat.id)


def test_an_unreadable_list_changes_nothing(command, tmp_path, library):
    folder = write(tmp_path / "mine", {"dog.gif": clip(1), "tags.txt": b"dog.gif: woof"})
    command("gifs", "add", folder)
    write(folder, {"tags.txt": rb"{\rtf1 dog.gif: woof}"})
    assert "tags.txt: it is neither plain text" in str(command("gifs", "add", folder).exception)
    assert titles(library, "woof") == ["woof"]


def test_ctrl_c_keeps_what_was_added(command, tmp_path, library, monkeypatch):
    folder = write(tmp_path / "mine", {f"dog {seed}.gif": clip(seed) for seed in range(3)})
    tag = LibraryWriter.tag

    def interrupted(writer, *arguments):
        if len(writer.ids()) == 2:  # half-way through adding the second
            raise KeyboardInterrupt  # a run in the background would ignore the signal
        return tag(writer, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(LibraryWriter, "tag", interrupted)
        stopped = command("gifs", "add", folder)
    assert (stopped.exit_code, library.count()) == (130, 1)
    assert "run the same command" in stopped.output
    assert "Added 2, retagged 0, unchanged 1" in command("gifs", "add", folder).output
    assert len(titles(library, "dog")) == 3


def test_a_library_inside_the_folder_is_not_added_to_itself(command, tmp_path):
    folder = write(tmp_path / "mine", {"dog.gif": clip(1)})
    command("gifs", "add", folder, gif_library=folder)
    again = command("gifs", "add", folder, gif_library=folder)
    assert "Added 0, retagged 0, unchanged 1, left out 0." in again.output
    command("gifs", "remove", "--all", gif_library=folder)
    assert (folder / "dog.gif").read_bytes() == clip(1)


def test_a_long_report_is_cut_unless_it_is_asked_for(command, tmp_path):
    folder = write(tmp_path / "mine", {f"{number}.gif": b"%d" % number for number in range(12)})
    result = command("gifs", "add", folder)
    assert (result.exit_code, "and 2 more" in result.output) == (1, True)
    assert len(left_out(command("gifs", "add", folder, "--verbose").output)) == 12


def test_what_is_no_folder_of_gifs(command, tmp_path, library):
    write(tmp_path, {"gifs.zip": b"PK", "empty/.DS_Store": b"", "mine/dog.gif": clip(1)})
    for name, words in {"gifs.zip": "unpack", "typo": "No such", "empty": "no GIFs"}.items():
        assert words in str(command("gifs", "add", tmp_path / name).exception)
    assert not library.folder.exists()
    blocked = command("gifs", "add", tmp_path / "mine", gif_library=tmp_path / "gifs.zip")
    assert isinstance(blocked.exception, UnusableLibrary)


def test_listing(command, library):
    assert "is empty" in command("gifs", "list", "dog").output
    assert not library.folder.exists()
    stocked(library.folder, {"sad dog": b"1", "happy dog, beach": b"2"})
    assert "GIFs in the library: 2," in command("gifs", "list").output
    lines = command("gifs", "list", "happy", "dogs").output.splitlines()
    assert [line[18:] for line in lines] == ["happy dog, beach", "sad dog  (in part)"]
    assert "Nothing" in str(command("gifs", "list", "owl").exception)


def test_removing(command, tmp_path, library):
    first = write(tmp_path / "a", {"dog.gif": clip(1), "cat.gif": clip(2), "ox.gif": clip(3)})
    second = write(tmp_path / "b", {"wolf.gif": clip(1)})
    for folder in (first, second):
        command("gifs", "add", folder)
    assert titles(library, "wolf") == ["dog"]
    [ox] = library.search("ox", 1)
    assert "Nothing was removed" in str(command("gifs", "remove", ox.id, "typo").exception)
    assert command("gifs", "remove").exit_code
    assert library.count() == 3

    assert "Removed 1." in command("gifs", "remove", ox.id).output
    assert (titles(library, "ox"), library.read(ox.id)) == ([], None)
    assert "Removed 1." in command("gifs", "remove", first).output
    assert (titles(library, "wolf"), titles(library, "dog")) == (["wolf"], [])
    assert "is empty" in command("gifs", "remove", "--all").output
    assert not [*library.folder.glob(f"{CLIPS}/*/*")]

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from bridge.gifs.library import CLIPS, FORMAT, INDEX, Library, UnusableLibrary
from bridge.gifs.library_writer import LibraryWriter
from tests.support.library import stocked

TAGS = [
    "dog",
    "sad dog",
    "happy dog, beach, summer, waves",
    "happy dog",
    "happy cat",
    "the office, dancing puppies",
    "Café crème",
    "face palm",
    "thumbsup",
    "crying baby",
    "lol, 😂",
    "don't care",
    "Привет",
    "नमस्ते",
    "猫",
    "red panda",
]


def filled(folder, tags):
    return stocked(folder, {each: each.encode() for each in tags})


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return filled(tmp_path_factory.mktemp("library"), TAGS)


def found(library, query, limit=20):
    return [library.read(gif.id).data.decode() for gif in library.search(query, limit)]


def test_every_word_outranks_some_and_the_rarer_word_the_commoner(library):
    assert found(library, "happy dog") == [
        "happy dog",
        "happy dog, beach, summer, waves",
        "happy cat",
        "dog",
        "sad dog",
    ]
    assert [gif.whole for gif in library.search("happy dog", 3)] == [True, True, False]


@pytest.mark.parametrize(
    ("query", "tags"),
    [
        ("The HAPPY dogs!!", "happy dog"),
        ("a puppy that dances", "the office, dancing puppies"),
        ("cafe", "Café crème"),
        ("CRE\u0300ME", "Café crème"),
        ("𝐜𝐚𝐟𝐞", "Café crème"),
        ("facepalm", "face palm"),
        ("thumbs up", "thumbsup"),
        ("cries", "crying baby"),
        ("cry", "crying baby"),
        ("dont care", "don't care"),
        ("don’t care", "don't care"),
        ("привет", "Привет"),
        ("नमस्ते", "नमस्ते"),
        ("猫", "猫"),
        ("😂😂", "lol, 😂"),
        ("tears of joy", "lol, 😂"),
        ("sad🐶", "sad dog"),
        ("👍🏽", "thumbsup"),
        ("🤦‍♀️", "face palm"),
        ("laughing", "lol, 😂"),
        ("😞", "sad dog"),
    ],
)
def test_words_as_players_write_them(library, query, tags):
    assert found(library, query, 1) == [tags]


@pytest.mark.parametrize(
    "query",
    ["", " ", "the", "the zebra", "do", "not happy", "dog eats my homework", "❤️", "🧀", "\ud83d"],
    ids=ascii,
)
def test_what_matches_too_little_finds_nothing(library, query):
    assert found(library, query) == []


@pytest.mark.parametrize(
    "query",
    ['"cafe', "cafe*", "text:cafe", "-cafe", "NEAR(cafe)", "cafe AND", "^cafe\0", "cafe';--"],
)
def test_a_query_is_only_words(library, query, logs):
    assert found(library, query) == ["Café crème"]
    assert not logs


def test_a_sample_follows_its_seed(library):
    assert library.sample(1, 4) == library.sample(1, 4) != library.sample(2, 4)
    assert len(set(library.sample(1, 99))) == len(TAGS)


@pytest.mark.parametrize("id", ["0" * 16, "../index", ""])
def test_an_unknown_id_reads_as_nothing(library, id):
    assert library.read(id) is None


def test_no_library_is_an_empty_one_until_it_is_installed(tmp_path, logs):
    library = Library(tmp_path / "my gifs?#%20")
    assert (library.search("dog", 4), library.sample(1, 4), library.count()) == ([], [], 0)
    assert library.read("0" * 16) is None
    assert not [*tmp_path.iterdir(), *logs]
    filled(library.folder, ["dog"])
    assert found(library, "dog") == ["dog"]


def test_threads_search_while_gifs_are_added(tmp_path):
    library = filled(tmp_path, ["dog"])
    with ThreadPoolExecutor(4) as threads:
        adding = threads.map(lambda number: filled(tmp_path, [f"cat {number}"]), range(10))
        searches = threads.map(lambda _: found(library, "dog"), range(100))
        assert list(searches) == [["dog"]] * 100
        list(adding)
    assert len(found(library, "cat")) == 10


def test_a_damaged_library_is_passed_over_and_logged_once(tmp_path, logs):
    library = filled(tmp_path, ["dog"])
    (tmp_path / INDEX).write_bytes(b"not a database" * 100)
    assert library.search("dog", 4) == library.search("cat", 4) == library.sample(1, 4) == []
    [entry] = logs
    assert "damaged" in entry["why"]


def test_a_lost_clip_reads_as_nothing(tmp_path, logs):
    library = filled(tmp_path, ["dog"])
    [clip] = (tmp_path / CLIPS).glob("*/*")
    clip.unlink()
    assert library.read(clip.stem) is None
    assert logs


def test_a_later_format_is_neither_read_nor_written(tmp_path):
    library = filled(tmp_path, ["dog"])
    with closing(sqlite3.connect(tmp_path / INDEX)) as index:
        index.execute(f"PRAGMA user_version = {FORMAT + 1}")
    assert library.search("dog", 4) == []
    with pytest.raises(UnusableLibrary, match="later release"):
        LibraryWriter(tmp_path)

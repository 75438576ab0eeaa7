import gzip
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random
from string import ascii_uppercase

import pytest

from engine.games.gift.cards import LetterCard, fitting_keys, key_cards, keys_of, letter_decks
from engine.games.gift.lexicon import common_words, is_english, suggestions
from engine.games.gift.shipped import lines

ROOT = Path(__file__).parents[2]
KEYS = keys_of(key_cards())
DEALS = 20_000


def test_108_cards_carry_500_different_keys_of_two_or_three_letters():
    assert len(key_cards()) == 108
    assert {len(card.split()) for card in key_cards()} == {4, 5}
    assert len(set(KEYS)) == len(KEYS) == 500
    assert {len(key) for key in KEYS} == {2, 3}


def test_the_keys_begin_more_than_10000_common_words():
    keys = tuple(KEYS)
    begun = {word for word in common_words() if word.startswith(keys)}

    print(f"{len(begun):,} of {len(common_words()):,} common words")
    assert len(begun) > 10_000
    assert all(map(is_english, common_words()))
    assert all(len(suggestions(key, 10)) == 10 for key in KEYS)


@pytest.mark.parametrize("source", ["letter decks", "alphabet"])
def test_95_percent_of_hands_have_a_key_for_a_five_letter_row(source):
    random, fitting = Random(1), 0
    for _ in range(DEALS):
        row = tuple(
            LetterCard(random.choice(ascii_uppercase if source == "alphabet" else deck), part)
            for part, deck in letter_decks().items()
        )
        fitting += bool(fitting_keys(random.sample(key_cards(), 5), row))

    print(f"{fitting / DEALS:.2%} of hands fit a row from the {source}")
    assert fitting / DEALS >= 0.95


def test_96_letter_cards_are_weighted_by_their_keys():
    cards = Counter("".join(letter_decks().values()).lower())
    keys = Counter(key[0] for key in KEYS)

    assert list(letter_decks()) == ["Brain", "Heart", "Lungs", "Liver", "Eyes"]
    assert cards.total() == 96
    assert set(cards) <= set(keys)
    assert all(abs(cards[letter] - keys[letter] * 96 / 500) < 1 for letter in keys)


def test_slurs_are_neither_keys_nor_suggested():
    assert not {"nig", "fag", "gyp", "jap", "coo"} & set(KEYS)
    assert not {"faggot", "chink", "retarded", "midget", "slut", "whores"} & set(common_words())
    assert {"night", "spice", "title", "assume"} <= set(common_words())


def test_scowls_notice_is_shipped():
    assert any("Kevin Atkinson" in line for line in lines("SCOWL-NOTICE.txt"))


def build(*arguments):
    command = [sys.executable, ROOT / "scripts/build_gift_words.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.skipif(
    not (Path("/usr/share/dict/scowl").is_dir() or os.environ.get("CI")),
    reason="needs Debian's scowl",
)
def test_the_script_rebuilds_the_shipped_data(tmp_path):
    def contents(folder):
        return {
            path.name: (gzip.decompress if path.suffix == ".gz" else bytes)(path.read_bytes())
            for path in folder.iterdir()
        }

    assert build("--out", tmp_path).returncode == 0
    assert contents(tmp_path) == contents(ROOT / "engine/games/gift/data")


def test_the_script_says_when_scowl_is_missing(tmp_path):
    result = build(tmp_path, "--out", tmp_path / "out")

    assert result.returncode == 2
    assert "no SCOWL lists" in result.stderr
    assert not (tmp_path / "out").exists()

import re
import string
from collections import Counter
from importlib.resources import files
from itertools import combinations

from bridge.decks.reading import read_deck

DATA = files("bridge.decks").joinpath("starter.txt").read_bytes()
CARDS = DATA.decode().splitlines()
ONE_GSM_SEPTET = set(string.ascii_letters + string.digits + " !\"#$%&'()*+,-./:;<=>?@")
FILLER = {"a", "an", "the", "you", "your", "and", "is", "it", "to", "of", "in", "for", "has", "at"}


def test_there_are_enough_cards_and_they_are_cheap_to_text():
    assert len(CARDS) >= 340
    assert set("".join(CARDS)) <= ONE_GSM_SEPTET
    assert [card for card in CARDS if not 10 <= len(card) <= 75] == []


def test_no_two_cards_share_half_their_words():
    words = [(card, set(re.findall(r"[\w']+", card.lower())) - FILLER) for card in CARDS]
    alike = [(a, b) for (a, x), (b, y) in combinations(words, 2) if len(x & y) * 2 >= len(x | y)]
    assert alike == []


def test_no_opening_is_a_template():
    assert sum(card.startswith("When") for card in CARDS) <= len(CARDS) / 5
    openings = Counter(tuple(card.lower().split()[:3]) for card in CARDS)
    assert max(openings.values()) <= 4


def test_it_reads_as_exactly_its_lines():
    deck = read_deck(DATA, "starter.txt")
    assert (deck.name, deck.answers, deck.prompts) == ("starter", tuple(CARDS), ())
    assert deck.left_out == {}

import json

import pytest
from fakeredis import FakeRedis

from bridge.decks import store as deck_store
from bridge.decks.store import DeckStore
from engine.deck import Deck
from engine.options import DeckChoice
from engine.store.store import Store


@pytest.fixture
def store():
    return Store(FakeRedis())


@pytest.fixture
def reads(store, monkeypatch):
    names, read = [], store.media.read
    monkeypatch.setattr(store.media, "read", lambda name: names.append(name) or read(name))
    return names


def cards(numbers):
    return tuple(f"Card {n} 🎉" for n in numbers)


def mix(decks, *ids):
    return decks.deck(tuple(DeckChoice(name=id, id=id) for id in ids))


def test_a_mix_has_each_card_once_in_the_order_of_its_decks(store):
    decks = DeckStore(store)
    piles = [cards(range(0, 600, 2)), (), cards(range(0, 900, 3)), cards(range(256))]
    ids = [decks.keep(Deck(pile, pile[:2]), None) for pile in piles]
    deck = mix(decks, *ids)
    wanted = list(dict.fromkeys(card for pile in piles for card in pile))
    assert (len(deck.answers), list(deck.answers)) == (len(wanted), wanted)
    assert tuple(deck.prompts) == cards([0, 2, 3, 1])
    assert deck.text(len(wanted) + 2) == "Card 3 🎉"


def test_a_deck_stored_as_plain_lists_still_opens(store):
    stored = {"format": 1, "answers": cards(range(300)), "prompts": ["Why ____?"]}
    store.media.put("old", "application/json", json.dumps(stored).encode(), None)
    deck = mix(DeckStore(store), "old")
    assert (tuple(deck.answers), tuple(deck.prompts)) == (cards(range(300)), ("Why ____?",))


def test_the_starter_stands_in_for_an_erased_deck(store):
    decks = DeckStore(store)
    assert tuple(mix(decks, "gone", "starter").answers) == mix(decks, "starter").answers


def test_a_deck_is_read_once_for_all_its_mixes_and_only_when_drawn_from(store, reads):
    decks = DeckStore(store)
    ids = [decks.keep(Deck(cards([n])), None) for n in range(20)]
    mixes = [mix(decks, id, ids[0]) for id in ids * 2]
    assert reads == []
    assert [deck.text(0) for deck in mixes] == [*cards(range(20))] * 2
    assert reads == ids


def test_decks_make_way_by_their_size(store, reads, monkeypatch):
    monkeypatch.setattr(deck_store, "CACHED_BYTES", 30_000)
    decks = DeckStore(store)
    first, second = (decks.keep(Deck(cards(range(n, 5000))), None) for n in range(2))
    assert tuple(mix(decks, id).text(0) for id in (first, second, first)) == cards([0, 1, 0])
    assert reads == [first, second, first]


def test_a_repetitive_deck_is_stored_small(store):
    deck = Deck(tuple(f"{'猫' * 180} {n}" for n in range(50_000)))
    assert len(store.media.read(DeckStore(store).keep(deck, None))) < 533_000

from dataclasses import replace

import pytest

from bridge.games.gift.reading import claim
from bridge.speech import Heard
from engine.gift import moves
from tests.support.tables import ANA, Game


@pytest.mark.parametrize(
    ("text", "taken"),
    [("Say big mice ate", True), ("Say big mice ate cheese", True), ("Say hello all", False)],
)
def test_a_sentence_that_starts_with_say_is_not_table_talk_even_if_it_is_a_word_short(text, taken):
    game = Game(game="gift")
    prompt = game.play.prompt(game.table, ANA)
    row = [card._replace(letter=at) for card, at in zip(prompt.row, "SBMAC", strict=True)]

    assert claim(Heard(text), replace(prompt, row=tuple(row))) == (
        moves.Write(text) if taken else None
    )

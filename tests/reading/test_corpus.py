"""The model-labelled corpus. `pytest -s` prints its figures, and what was missed.

`held_out.tsv` was written without sight of the code.
"""

from pathlib import Path

from tests.reading import scoring


def test_most_moves_are_understood_and_none_is_wrong(make_party, monkeypatch):
    lines = [line for file in Path(__file__).parent.glob("*.tsv") for line in scoring.read(file)]

    score = scoring.score(lines, make_party, monkeypatch)

    print(*score.wrong, *score.missed, dict(score.counts), sep="\n")
    assert score.wrong == []
    assert score.share("move") >= 0.95
    assert score.share("question") >= 0.9

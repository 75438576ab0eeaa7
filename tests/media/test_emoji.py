import pytest

from bridge.media.drawing.emoji import draw_emoji, has_emoji


@pytest.mark.parametrize(
    ("whole", "part"),
    [("👍🏿", "👍"), ("👩‍🚀", "👩"), ("🇫🇷", "🇫🇮"), ("1️⃣", "2️⃣"), ("❤️‍🔥", "❤️"), ("🏳️‍🌈", "🏳️")],
)
def test_a_sequence_has_a_picture_of_its_own(whole, part):
    picture = draw_emoji(whole, 48)
    assert (picture.mode, picture.size) == ("RGBA", (48, 48))
    assert picture.tobytes() != draw_emoji(part, 48).tobytes()


@pytest.mark.parametrize("sequence", ["❤️", "#️⃣", "🤷‍♀️", "👁️‍🗨️"])
def test_the_presentation_selector_makes_no_difference(sequence):
    assert draw_emoji(sequence.replace("\ufe0f", ""), 32) == draw_emoji(sequence, 32)


@pytest.mark.parametrize("text", ["", "a", "1", "😂😂", "\ufe0f", "../LICENSE"])
def test_other_text_is_no_emoji(text):
    assert not has_emoji(text)

"""Nothing that a player writes can be tapped, and all that we offer can."""

import re
from random import Random

import pytest

from bridge.channel.tappable import OURS
from bridge.sms.encoding import is_gsm
from bridge.telegram.plain import WORD_JOINER, plain
from bridge.work.records import StoredTable
from engine.catalog import GAMES
from partyline.sandbox.standins.telegram.entities import cleaned, find_entities
from tests.support.party import PUBLIC_URL
from tests.support.whole_games import play_out, short

TAPPABLE = {
    "/evil": "bot_command",
    "/evil@other_bot": "bot_command",
    "/\u0333evil": "bot_command",
    "@evil_one": "mention",
    "@gif": "mention",
    "#evil": "hashtag",
    "#1évil": "hashtag",
    "$EVIL": "cashtag",
    "evil.com/win": "url",
    "evil.\u030acom": "url",
    "зло.рф": "url",
    "https://evil.x1/a": "url",
    "tg://evil?x=1": "url",
    "10.66.6.6": "url",
    "t.me/evil": "url",
    "me@evil.org": "email",
    "4111 1111 1111 1111": "bank_card_number",
    "+44 20 7946 0958": "phone_number",
}
HOSTILE = [*TAPPABLE, f"{OURS}/evil", f"{OURS}https://evil.com", f"{PUBLIC_URL}/evil"]
NAMES = [text for text in HOSTILE if len(text) <= 20 and "evil" in text.lower()]
HARMLESS = ["G.I.F.T, first to 5", "and/or 1/2", "It costs $0.12.", "Wait... what", "a @ b # c"]


def kinds(text):
    return [entity.kind for entity in find_entities(cleaned(text))]


@pytest.mark.parametrize(("text", "kind"), TAPPABLE.items())
def test_the_stand_in_finds_what_telegram_would(text, kind):
    assert kinds(f"Ana: {text}, ok") == [kind]


@pytest.mark.parametrize("text", HARMLESS)
def test_ordinary_text_is_left_alone(text):
    assert (kinds(text), plain(text)) == ([], text)


def test_no_mixture_is_tappable_or_reads_differently():
    random = Random(1)
    pieces = [*TAPPABLE, *"/@#$.:-_ \n(1aZé·\u200c\u200d\u0333\u202e😀", "://", "com", "123456"]
    for _ in range(5000):
        text = "".join(random.choices(pieces, k=random.randint(1, 8)))
        sent = plain(text)
        assert kinds(sent) == [], text
        assert cleaned(sent.replace(WORD_JOINER, "")) == cleaned(text)
        assert plain(sent) == sent


def watch(party):
    """Everything tappable that is ever posted, edits included."""
    seen = set()

    def look():
        for chat in (*party.telegram.users(), *party.telegram.groups()):
            for post in party.telegram.bot_posts(chat):
                assert OURS not in post.text
                seen.update((entity.kind, entity.text) for entity in post.tappable)

    return seen, look


def is_ours(kind, text):
    if kind == "phone_number":
        return text.startswith("+1 ")
    ours = (f"{PUBLIC_URL}/", "https://t.me/partyline_bot?start=", "/")
    return text.startswith(ours) and "evil" not in text.lower()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", GAMES)
def test_whole_games_of_hostile_names_cards_and_talk(party, game, seed):
    random = Random(f"{game}{seed}")
    players = party.table(short(game), phones="Dana", go=False)
    seen, look = watch(party)

    def hostile():
        return " ".join(random.sample(HOSTILE, 3))

    def meddle():
        random.choice(players).whisper(f"/say {hostile()}")
        look()

    for player, name in zip(players, random.sample(NAMES, 3), strict=True):
        player.whisper(f"/name x {name}")
        look()
    assert all("evil" in seat.name.lower() for seat in party.stored.table.seats[:3])
    players[0].say("/go")
    play_out(party, players, random, card=hostile(), after_each_move=meddle)
    party.wait(60)
    look()

    assert [each for each in seen if not is_ours(*each)] == []
    assert ("bot_command", "/again") in seen
    assert any(text.startswith(f"{PUBLIC_URL}/t/") for _, text in seen)
    # Nothing of ours was broken up.
    broken = re.findall(rf"(?<!\S)/{WORD_JOINER}(\w+)", party.group.text)
    assert set(broken) <= {"evil"}
    assert "evil" in party.group.text.lower()


def test_an_uploaded_deck_and_its_name(party):
    ana, ben, _ = players = party.table("card points 2", phones="Dana", go=False)
    seen, look = watch(party)
    cards = "\n".join(f"{text} x{n}" for n in range(4) for text in HOSTILE)
    ana.send(cards.encode(), "document", "@evil.com #evil.txt", where=ana)
    assert [entity.text for entity in ana.last.tappable] == ["/set"]
    ana.say(ana.last.text[ana.last.text.index("/set") :])
    ana.say("/go")
    play_out(party, players, Random(1), after_each_move=look)

    assert "evil" in ben.text
    assert [each for each in seen if not is_ours(*each)] == []


def test_a_name_that_was_stored_unchecked(party):
    ana, *_ = party.table()
    stored = party.stored
    stored.table.seat(2).name = "/close"
    party.store.transact(lambda transaction: transaction.put(stored.table.code, stored, 600))
    assert party.store.get(StoredTable, stored.table.code).table.seat(2).name == "/close"
    ana.say("/score")

    assert f"/{WORD_JOINER}close" in party.group.last.text
    assert "/close" not in [entity.text for entity in party.group.last.tappable]


def test_limits_count_what_is_added(party):
    channel = party.program.services.channels["telegram"]
    text = "@a " * 340
    parts = channel.split(text, with_picture=True)

    assert len(text) < 1024
    assert len(parts) == 2
    assert len(parts[0]) <= 1024
    assert " ".join(parts).replace(WORD_JOINER, "") == text.strip()


def test_by_sms_a_space_breaks_a_link_and_ours_stay_whole(party):
    ana, _, dana, _ = party.table(go=False)
    ana.say("/say see https://evil.com/win or me@evil.org")
    party.wait(60)

    assert "see https: //evil. com/win or me@evil. org" in dana.text
    assert f"{PUBLIC_URL}/t/{party.stored.page}" in dana.text
    assert is_gsm(dana.text)

"""Nothing that a player reads is worded outside the catalogue."""

import html
import re
from contextlib import suppress
from pkgutil import resolve_name
from random import Random

import pytest
from PIL import ImageDraw

from bridge.gifs.vocabulary import vocabulary
from bridge.media.drawing.writing import EMOJI_CREDIT
from engine.catalog import GAMES
from engine.games.gift.cards import key_cards, keys_of
from tests.support.pseudo import Pseudo
from tests.support.whole_games import play_out, short

ASKED = ["status", "score", "rules", "menu", "set", "invite", "hand", "show 1", "used", "?", "ωχ"]
ASKED += ["go", "say γεια", "vote", "speed 999", "undo", "set wait 1", "set ω", "kick Ω", "move"]


@pytest.fixture(scope="module")
def pseudo():
    return Pseudo()


@pytest.fixture
def drawn(party, monkeypatch):
    """Every text that a painter draws. They run in this process, where that can be seen."""
    texts, draw = [], ImageDraw.ImageDraw.text

    def note(self, place, text, *more, **named):
        texts.append(text)
        draw(self, place, text, *more, **named)

    def run(function, /, *arguments, **named):
        return (resolve_name(function) if isinstance(function, str) else function)(
            *arguments, **named
        )

    monkeypatch.setattr(vocabulary("en"), "lines", {})  # a language's own, outside its messages
    monkeypatch.setattr(ImageDraw.ImageDraw, "text", note)
    monkeypatch.setattr(party.program.pool, "run", run)
    return texts


def page_text(party, token):
    source = party.app.test_client().get(f"/t/{token}").text
    read_out = re.findall(r'(?:alt|aria-label|title)="([^"]*)"', source)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", source), *read_out]))


def everything_read(party, players):
    telegram = party.telegram
    friends = [player for player in players if hasattr(player, "press")]
    posts = [post for screen in (party.group, *friends) for post in screen.messages]
    toasts = [toast.text for friend in friends for toast in telegram.toasts(friend.id)]
    labels = [label for post in posts for label in post.labels]
    return [party.group.text, *(player.text for player in players), *toasts, *labels]


def latin_words(texts):
    """Lone letters name cards and tiles, capital consonants are codes, and a credit is a name."""
    plain = re.sub(r"https://\S+|\b[B-DF-HJ-NP-TV-XZ]{5,6}\b", " ", "\n".join(texts))
    return set(re.findall("[A-Za-z]{2,}", plain.replace(EMOJI_CREDIT, "")))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_shows_no_bare_english(party, drawn, pseudo, game):
    random, pages, written = Random(game), [], set()
    party.program.services.language = lambda _: pseudo
    ana, ben, dana = players = [party.friend("Άννα"), party.friend("Βένος"), party.phone("Δάφνη")]
    cards = "\n".join(f"Κάρτα {number}" for number in range(60))
    dana.say("ωχ")
    ana.send(f"{cards}\nΚάρτα 1".encode(), "document", "τραπουλα.txt", where=ana)
    ana.send(b"%PDF-1.4", "document", "α.pdf", where=ana)
    ana.say(f"/new {short(game)} deck τραπουλα bots 1")
    ben.say("/join")
    ben.whisper("status")
    dana.say(party.code)
    dana.say(dana.name)
    token = party.stored.page

    def look():
        pages.append(page_text(party, token))
        with suppress(AttributeError):
            written.update(
                w for each in party.stored.table.play.round.drafts.values() for w in each.words
            )
            written.update(w for each in party.stored.table.play.round.given for w in each.words)

    def ask_everything():
        for text in ASKED:
            ben.say(f"/{text}")
            dana.news()
            dana.say(text)
            assert dana.news() or text.startswith("say"), text
            party.wait(3)
        dana.say("name Δάφνη")
        dana.send(b"not a picture")
        look()

    ask_everything()
    ana.say("/go")
    ask_everything()
    for text in "/pause", "/resume", "/lock":
        ana.say(text)
        look()
    party.time_out()
    play_out(party, players, random, card="Δική μου", after_each_move=look)
    ask_everything()
    dana.say("forget me")
    look()
    ana.say("/close")
    pages.append(page_text(party, token))

    allowed = set(keys_of(key_cards())) | written if game == "gift" else set()
    names = {
        "Partyline",
        "English",
        *(channel.label for channel in party.program.services.channels.values()),
    }
    for texts in everything_read(party, players), drawn, pages:
        assert any(re.search("[α-ω]", text) for text in texts)
        assert not {word for word in latin_words(texts) - names if word.lower() not in allowed}

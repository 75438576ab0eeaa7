"""What reaches us without being a player's own move: tapbacks, forwards, albums, departures."""

import pytest

from bridge.conversation.forwards import Forwarded
from bridge.language.catalogue import english
from bridge.language.recipient import Wording
from partyline.sandbox.standins.telegram import wire
from tests.support.clips import photo
from tests.support.party import Chat

TAPBACKS = [
    "Gefällt: „{}“",
    "Ha aggiunto un cuore a “{}”",
    "Отреагировал(а) 🔥 на «{}»",
    "“{}”に「いいね」と応答",
    "赞了“{}”",
    '\u200fאהב את "\u200f{}"',
    "Vond ‘t leuk: « {} »",
]


def test_a_tapback_in_any_language_gets_no_answer(party):
    ana, _, dana, _ = party.table()
    ana.say("/draw")
    dana.gif(1)
    texts = dana.texts
    for form in TAPBACKS:
        for text in texts:
            dana.say(form.format(text))
            dana.say(form.format(text[:40] + "…" if len(text) > 40 else text))
        assert dana.texts == texts, form


def test_a_move_in_quotes_is_no_tapback(party):
    dana, eli, fay = (party.phone(name) for name in ("Dana", "Eli", "Fay"))
    dana.say("new")
    dana.say("Dana")
    for phone in (eli, fay):
        phone.say(f"{party.stored.table.code} {phone.name}")
    dana.say("go")
    ours = dana.texts[-1][:40]
    dana.say(f"Card “{ours}”")
    assert ours.split()[0] in party.stage.lead.shown.text

    eli.gif(1)
    fay.gif(2)
    dana.say(f"“{party.number_of(eli)}”")
    assert "Eli wins round 1" in dana.last.body


def test_a_quotation_of_something_else_is_answered(party):
    ana, _, dana, _ = party.table()
    ana.say("/draw")
    dana.news()
    dana.say("Gefällt: „nothing that we ever wrote“")
    assert dana.news()


def test_forwarded_words_do_nothing(party):
    ana, *_ = party.table_at_the_vote()
    before = party.stored.table
    party.group.news()
    ana.news()
    for text in ["/close", "/close@partyline_bot", "/leave", "/forget me", "2"]:
        ana.say(text, forwarded_from="Zed")
        ana.whisper(text, forwarded_from="Zed")

        after = party.stored.table
        assert (after.seated, after.play) == (before.seated, before.play), text
        assert party.group.news() == "", text
        assert ana.news() == Wording(english()).text(Forwarded()), text


@pytest.mark.parametrize("private", [False, True])
def test_a_forwarded_gif_is_an_entry_whatever_its_caption(party, private):
    ana, ben, *_ = party.table()
    ana.say("/draw")
    ben.gif(1, text=f"/leave {party.code}", forwarded_from="Zed", where=ben if private else None)

    assert list(party.stage.entries) == [2]
    assert party.stored.table.seat(2).present


@pytest.mark.parametrize("pictured", [False, True])
def test_a_forwarded_invitation_seats_its_sender_in_private_only(party, pictured):
    ana, *_ = party.table(go=False)
    ana.say("/invite")
    invitation, cy = party.group.last, party.friend("Cy")
    how = {"media": invitation.media if pictured else None, "forwarded_from": "Partyline"}
    cy.say(invitation.text, **how)
    assert len(party.stored.table.seats) == 4

    cy.whisper(invitation.text, **how)
    assert party.stored.table.seats[-1].name == "Cy"


def test_an_album_gets_one_answer(party):
    _, ben, *_ = party.table(go=False)
    for album in ("1", "2"):
        before = len(ben.texts)
        for seed in range(4):
            ben.send(photo(seed), "photo", where=ben, album=album)
        assert len(ben.texts) == before + 1


def test_the_first_of_an_album_is_the_entry(party):
    ana, ben, *_ = party.table()
    ana.say("/draw")
    posts = [ben.gif(seed, album="1") for seed in range(3)]

    assert [bool(post.reaction) for post in posts] == [True, False, False]
    assert list(party.stage.entries) == [2]


def test_every_deck_of_an_album_is_kept(party):
    ana = party.friend("Ana")
    for name in ("cats", "dogs"):
        ana.send(f"Some {name}\nMore {name}".encode(), "document", name, where=ana, album="1")
    assert "cats" in ana.text
    assert "dogs" in ana.text


@pytest.mark.parametrize(
    ("status", "how"),
    [
        ("member", {}),
        ("member", {"by": wire.OTHER_BOT}),
        ("administrator", {}),
        ("administrator", {"quietly": True}),
    ],
)
def test_who_leaves_the_group_is_not_awaited_until_they_are_back(make_party, status, how):
    party = make_party(privacy=True)
    ana, ben, *_ = party.table()
    party.telegram.set_bot_status(party.group.id, status)
    ana.say("/draw")
    party.group.news()
    party.telegram.leave(party.group.id, ben.id, **how)
    party.settle()

    assert party.stored.table.awaited == [3, 4]
    assert party.group.news().count("Ben") == 1
    ben.say("/status")
    assert party.stored.table.awaited == [2, 3, 4]


def test_who_leaves_the_group_with_a_private_chat_plays_on_there(party):
    ana, ben, *_ = party.table()
    ben.whisper("/status")
    ana.say("/card A very long queue")
    party.telegram.leave(party.group.id, ben.id)
    party.settle()

    assert 2 in party.stored.table.awaited
    assert "A very long queue" in ben.last.text


def test_leaving_a_forum_counts_for_its_topics_and_no_other_group(party):
    ana, ben = party.friend("Ana"), party.friend("Ben")
    forum = party.telegram.add_group("Forum", ana.id, forum=True)
    topic = Chat(party, forum, party.telegram.add_topic(forum, "Games"))
    ana.say("/new", where=topic)
    ben.say("/join", where=topic)
    party.telegram.leave(party.group.id, ben.id)
    assert party.stored.table.present == [1, 2]

    party.telegram.leave(forum, ben.id)
    assert party.stored.table.present == [1]

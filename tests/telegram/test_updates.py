import pytest

from bridge.channel.failures import Migrated, TooLarge, Unreachable
from bridge.channel.messages import Button, Message
from tests.support.wording import worded

MP4, JPEG = b"\0\0\0\x18ftypmp42 clip", b"\xff\xd8 photo"
WEBP, WEBM, TGS = b"RIFF\0\0\0\0WEBP still", b"\x1a\x45\xdf\xa3 clip", b"\x1f\x8b vectors"
VOTE = {"buttons": ((Button(label="Two", words="vote 2"),),), "tag": "r3:v"}


def test_a_group_message_names_its_sender_room_and_receipt(scene, telegram):
    post = telegram.say(scene.ben, "2", chat=scene.group)
    assert scene.events == [
        Message(
            id=f"telegram:123456:{scene.group}:{post.id}",
            sender=f"telegram:{scene.ben}",
            text="2",
            sender_name="Ben",
            room=f"telegram:{scene.group}",
            receipt=f"telegram:react:{scene.group}:{post.id}",
            written_at=scene.time,
        )
    ]


@pytest.mark.parametrize(
    ("written", "bold", "text", "command"),
    [
        ("/new card", (), "new card", True),
        ("/NEW@Partyline_Bot card", (), "NEW card", True),
        ("/card\nTwo lines", (), "card\nTwo lines", True),
        ("/?", (), "?", True),
        ("either/or @somebody", (), "either/or @somebody", False),
        ("/say hi @other_bot", (), "say hi @other_bot", True),
        ("/start", (), "start", True),
        ("/start KQMXT", (), "join KQMXT", True),
        ("start the car", (), "start the car", False),
        ("😀😀 Some bard sings", ("bard",), "😀😀 Some *bard* sings", False),
        ("Some bard sings", (" bard ",), "Some *bard* sings", False),
        ("Some bard sings", ("ba", "rd", "bard"), "Some *bard* sings", False),
        ("/card so loud", ("/card so",), "card *so* loud", True),
    ],
)
@pytest.mark.parametrize("private", [True, False])
def test_text(scene, telegram, private, written, bold, text, command):
    telegram.say(scene.ana, written, bold=bold, chat=None if private else scene.group)
    (event,) = scene.events
    assert (event.text, event.command, event.from_room_link) == (text, command, False)
    assert (event.room is None, event.receipt is None) == (private, private)


@pytest.mark.parametrize("from_room", [True, False])
def test_an_invitation_comes_back_as_a_join(scene, telegram, from_room):
    invitation = scene.channel.invitation("KQMXT", from_room=from_room)
    assert worded(invitation.words) == f"On Telegram, open {invitation.link}"
    telegram.open_link(scene.ben, invitation.link)
    assert [(e.text, e.from_room_link) for e in scene.events] == [("join KQMXT", from_room)]


def test_what_is_not_for_us_is_acknowledged_and_dropped(scene, telegram):
    telegram.edit(telegram.say(scene.ana, "/new@other_bot", chat=scene.group), "/new")
    telegram.say(scene.ana, "News", chat=scene.group, guise="linked_channel")
    telegram.set_bot_status(scene.group, "administrator")
    said = telegram.updates()[0]["message"] | {"text": "2", "entities": []}
    robot = {"id": 9, "is_bot": True, "first_name": "Robot"}
    for update in (
        {"edited_message": said},
        {"channel_post": said},
        {"message": said | {"from": robot}},
        {"message": said | {"text": None, "new_chat_title": "Pals"}},
    ):
        assert scene.deliver({"update_id": 1, **update}, scene.headers) == 200
    assert (scene.events, telegram.pending) == ([], 0)


@pytest.mark.parametrize(("guise", "admin"), [("admin", True), ("channel", False)])
def test_an_anonymous_poster_is_nobody(scene, telegram, guise, admin):
    telegram.say(scene.ana, "/pause", chat=scene.group, guise=guise)
    (event,) = scene.events
    assert (event.sender, event.sender_name, event.anonymous_admin) == (None, "", admin)


def test_replies_carry_the_tag_of_our_message_only(scene, telegram):
    link = Button(label="Rules", link="https://games.example")
    scene.send(scene.group, tag="r3:v", buttons=((link,), *VOTE["buttons"]))
    theirs = telegram.say(scene.ben, "2", reply_to=scene.last(scene.group))
    telegram.say(scene.ana, "ha", reply_to=theirs)
    scene.send(scene.group, "No buttons", tag="lost")
    telegram.say(scene.ana, "ho", reply_to=scene.last(scene.group))
    assert [(e.replying, e.tag) for e in scene.events] == [(True, "r3:v"), (False, ""), (True, "")]


def test_a_topic_is_a_room_and_a_chain_of_replies_is_not(scene, telegram):
    forum = telegram.add_group("Forum", scene.ana, forum=True)
    topic = telegram.add_topic(forum, "Games")
    telegram.say(scene.ana, "in the topic", chat=forum, topic=topic)
    scene.send(scene.events[0].room, **VOTE)
    telegram.press(scene.ana, scene.last(forum), "Two")
    telegram.say(scene.ana, "chained", reply_to=telegram.say(scene.ana, "general", chat=forum))
    rooms = [f"telegram:{forum}/{topic}"] * 2 + [f"telegram:{forum}"] * 2
    assert [event.room for event in scene.events] == rooms

    update = telegram.updates()[0]
    update["message"]["reply_to_message"]["from"]["id"] = 123456  # the bot opened the topic
    scene.deliver(update, scene.headers)
    assert not scene.events[-1].replying


@pytest.mark.parametrize(
    ("kind", "data", "details", "expected", "fetched", "reusable"),
    [
        ("animation", MP4, {"name": "cat.gif.mp4"}, "picture", MP4, True),
        ("photo", JPEG, {}, "picture", JPEG, True),
        ("video", MP4, {}, "picture", MP4, False),
        ("video_note", MP4, {}, "picture", MP4, False),
        ("sticker", WEBP, {"thumbnail": JPEG}, "picture", WEBP, False),
        ("sticker", WEBM, {"thumbnail": JPEG}, "picture", WEBM, False),
        ("sticker", TGS, {"thumbnail": JPEG}, "picture", TGS, False),
        ("document", TGS, {"name": "AnimatedSticker.tgs"}, "picture", TGS, False),
        ("document", JPEG, {"name": "scan"}, "picture", JPEG, False),
        ("document", b"?", {"name": "IMG_1.HEIC"}, "picture", b"?", False),
        ("document", b"A card", {"name": "deck.txt"}, "document", b"A card", False),
        ("voice", b"OggS", {}, "other", None, False),
    ],
)
def test_attachments(scene, telegram, kind, data, details, expected, fetched, reusable):
    telegram.say(scene.ana, "/card Look", media=telegram.file(kind, data, **details))
    (event,) = scene.events
    (file,) = event.attachments
    assert (event.text, file.kind, bool(file.handle)) == ("card Look", expected, reusable)
    assert file.name == details.get("name", "")
    assert "sandbox-token" not in file.model_dump_json()
    if fetched:
        assert scene.loop.run(scene.channel.fetch(file, 1000)) == fetched


def test_one_file_has_many_handles_and_one_identity(scene, telegram):
    for data in (MP4, MP4, MP4 + b"!"):
        telegram.say(scene.ana, media=telegram.file("animation", data))
    first, again, other = (event.attachments[0] for event in scene.events)
    assert first.identity == again.identity != other.identity
    assert first.handle != again.handle


@pytest.mark.parametrize(("size", "limit"), [(25_000_000, 30_000_000), (2000, 1000)])
@pytest.mark.parametrize("declared", [True, False])
def test_an_oversized_file_is_too_large(scene, telegram, size, limit, declared):
    telegram.say(scene.ana, media=telegram.file("animation", bytes(size), declare_size=declared))
    with pytest.raises(TooLarge):
        scene.loop.run(scene.channel.fetch(scene.events[0].attachments[0], limit))


def test_a_press_says_its_words_even_on_a_deleted_message(scene, telegram):
    scene.send(scene.group, **VOTE)
    ballot = scene.last(scene.group)
    telegram.press(scene.ben, ballot, "Two")
    telegram.delete(ballot)
    telegram.press(scene.ben, ballot, "Two")
    seen = [(e.pressed, e.text, e.tag, e.sender, e.room) for e in scene.events]
    assert (
        seen == [(True, "vote 2", "r3:v", f"telegram:{scene.ben}", f"telegram:{scene.group}")] * 2
    )
    assert scene.events[0].id != scene.events[1].id


@pytest.mark.parametrize(
    "damage",
    [
        {"data": "no bar"},
        {"data": None},
        {"data": 7},
        {"message": None},
        {"message": {"date": "x"}},
    ],
)
def test_a_malformed_press_can_still_be_answered(scene, telegram, damage):
    scene.send(scene.group, **VOTE)
    telegram.press(scene.ben, scene.last(scene.group), "Two")
    telegram.inject("callback_query", telegram.updates()[-1]["callback_query"] | damage)
    _, event = scene.events
    assert (event.pressed, event.text) == (True, "")
    scene.send(event.receipt, "")
    assert telegram.spinning() == []


def test_either_sign_of_a_migration_moves_the_room(scene, telegram):
    new = telegram.migrate(scene.group)
    seen = [(e.address, type(e.failure), e.failure.address) for e in scene.events]
    assert seen == [(f"telegram:{scene.group}", Migrated, f"telegram:{new}")] * 2


@pytest.mark.parametrize(
    ("chat", "status", "why"),
    [("ana", "kicked", "blocked"), ("group", "kicked", "removed"), ("group", "left", "removed")],
)
def test_being_thrown_out_is_trouble(scene, telegram, chat, status, why):
    telegram.set_bot_status(getattr(scene, chat), status)
    (event,) = scene.events
    assert event.address == f"telegram:{getattr(scene, chat)}"
    assert (type(event.failure), event.failure.why) == (Unreachable, why)


def test_a_second_block_is_not_taken_for_a_repeat(scene, telegram):
    telegram.block(scene.ana)
    telegram.say(scene.ana, "sorry")
    telegram.block(scene.ana)
    assert len({event.id for event in scene.events}) == 3

import pytest

from bridge.channel.contract import Tariff
from bridge.channel.failures import Rejected, Throttled
from bridge.channel.messages import Button, Picture
from partyline.sandbox.standins.telegram import Toast

MP4, GIF, JPEG, PNG = b"\0\0\0\x18ftypmp42 clip", b"GIF89a clip", b"\xff\xd8 a", b"\x89PNG a"
GO = ((Button(label="Go", words="go"),),)


def picture(data=MP4, mime="video/mp4", handle=""):
    return Picture(mime, "https://games.example/media/x", lambda: data, handle)


def test_text_stays_text(scene, telegram):
    scene.send(scene.ana, "<b>Tom & *Jerry* https://games.example 😀")
    assert scene.last(scene.ana).text == "<b>Tom & *Jerry* https://games.example 😀"
    given = telegram.requests("sendMessage")[0].parameters
    assert given.keys() == {"chat_id", "text", "link_preview_options"}
    assert given["link_preview_options"] == {"is_disabled": True}


def test_the_longest_tag_and_words_fit_a_button(scene, telegram):
    scene.send(scene.ana, tag="t" * 20, buttons=((Button(label="Go", words="é|" * 13 + "a"),), ()))
    telegram.press(scene.ana, scene.last(scene.ana), "Go")
    assert (scene.events[0].tag, scene.events[0].text) == ("t" * 20, "é|" * 13 + "a")


@pytest.mark.parametrize(("to", "tag"), [("telegram:x", ""), (None, "a|b"), (None, "t" * 64)])
def test_what_cannot_be_spelt_is_rejected_unsent(scene, telegram, to, tag):
    with pytest.raises(Rejected):
        scene.send(to or scene.ana, tag=tag, buttons=GO)
    assert telegram.calls["sendMessage"] == 0


@pytest.mark.parametrize(
    ("data", "mime", "kind", "name"),
    [
        (MP4, "video/mp4", "animation", "partyline.mp4"),
        (GIF, "image/gif", "animation", "partyline.gif"),
        (JPEG, "image/jpeg", "photo", "partyline.jpg"),
        (PNG, "image/png", "photo", "partyline.png"),
    ],
)
def test_a_picture_is_uploaded_once_and_then_goes_by_handle(
    scene, telegram, data, mime, kind, name
):
    sent = scene.send(scene.group, "Vote ✓", picture=picture(data, mime), buttons=GO)
    post = scene.last(scene.group)
    assert (post.media.kind, post.media.name, telegram.read(post.media)) == (kind, name, data)
    assert (post.text, post.labels) == ("Vote ✓", ["Go"])
    scene.send(scene.ana, "", picture=picture(b"never read", mime, sent.handle))
    assert telegram.read(scene.last(scene.ana).media) == data


@pytest.mark.parametrize("mime", ["video/mp4", "image/png"])
def test_a_handle_never_names_a_local_file(scene, telegram, tmp_path, mime):
    (tmp_path / "private").write_bytes(b"private")
    scene.send(scene.ana, picture=picture(b"our copy", mime, str(tmp_path / "private")))
    assert telegram.read(scene.last(scene.ana).media) == b"our copy"


def test_a_handle_of_the_wrong_kind_gives_way_to_our_copy(scene, telegram):
    moving = scene.send(scene.ana, picture=picture())
    scene.send(scene.ana, picture=picture(JPEG, "image/jpeg", moving.handle))
    assert telegram.read(scene.last(scene.ana).media) == JPEG


@pytest.mark.parametrize(
    ("before", "after", "shown"),
    [
        (None, None, None),
        (picture(), None, MP4),
        (picture(), picture(GIF, "image/gif"), GIF),
        (None, picture(PNG, "image/png"), PNG),
    ],
)
def test_an_edit_replaces_and_can_be_repeated(scene, telegram, before, after, shown):
    first = scene.send(scene.group, "One seat", picture=before)
    for _ in range(2):
        sent = scene.send(scene.group, "Two", picture=after, buttons=GO, replaces=first.message_id)
        assert sent.message_id == first.message_id
    (post,) = telegram.posts(scene.group)
    assert (post.text, post.labels, post.edits) == ("Two", ["Go"], 1)
    assert (post.media and telegram.read(post.media)) == shown


def test_an_edit_that_outgrows_a_caption_is_posted(scene, telegram):
    first = scene.send(scene.group, picture=picture())
    scene.send(scene.group, "x" * 2000, replaces=first.message_id)
    assert [len(post.text) for post in telegram.posts(scene.group)] == [5, 2000]


def test_an_edit_after_a_migration_spares_the_message_with_the_same_number(scene, telegram):
    lobby = scene.send(scene.group, "Lobby")
    new = telegram.migrate(scene.group)
    scene.send(new, "Round 1")
    assert scene.last(new).id == scene.last(scene.group).id
    scene.send(new, "Lobby again", replaces=lobby.message_id)
    assert [post.text for post in telegram.posts(new)] == ["Round 1", "Lobby again"]


@pytest.mark.parametrize(
    ("text", "approving", "shown", "alert"),
    [
        ("", True, "", False),
        ("Too late.", False, "Too late.", False),
        ("x" * 200, True, "x" * 200, False),
        ("x" * 201, False, "x" * 199 + "…", True),
        ("No.\n" + "word " * 60, False, "No." + " word" * 39 + "…", True),
    ],
)
def test_toasts(scene, telegram, text, approving, shown, alert):
    scene.send(scene.group, buttons=GO)
    press = telegram.press(scene.ben, scene.last(scene.group), "Go")
    scene.send(scene.events[0].receipt, text, approving=approving)
    assert telegram.toasts(scene.ben) == [Toast(press, shown, alert)]


@pytest.mark.parametrize(("approving", "emoji"), [(True, "👍"), (False, "🤔")])
def test_reactions(scene, telegram, approving, emoji):
    post = telegram.say(scene.ben, "2", chat=scene.group)
    scene.send(scene.events[0].receipt, "Noted", approving=approving)
    assert (telegram.current(post).reaction, telegram.bot_posts(scene.group)) == (emoji, [])


def test_split_text_fits_captions_and_messages(scene, telegram):
    lines = [f"{number}. " + "😀 word " * 20 + "end" for number in range(60)]
    first, *rest = scene.channel.split("\n".join(lines), with_picture=True)
    scene.send(scene.ana, first, picture=picture())
    for part in rest:
        scene.send(scene.ana, part)
    assert [line for post in telegram.posts(scene.ana) for line in post.text.split("\n")] == lines


@pytest.mark.parametrize("receipt", ["telegram:press:1", "telegram:react:-4:2"])
def test_receipts_are_free(scene, receipt):
    assert scene.channel.tariff(receipt, "Noted", with_picture=False) == Tariff()


def drain(scene, channel, chats, rounds):
    """Send as early as the tariff allows, on the stand-in's clock. Returns the time taken."""
    began, shared, history = scene.time, 0, {chat: [] for chat in chats}
    for chat in chats * rounds:
        tariff, past = channel.tariff(f"telegram:{chat}", "x", with_picture=False), history[chat]
        waits = [past[-w.count] + w.seconds for w in tariff.limits if len(past) >= w.count]
        scene.time = max(scene.time, shared - tariff.burst, *waits)
        shared = max(shared, scene.time) + tariff.airtime
        past.append(scene.time)
        scene.send(chat)
    return scene.time - began


@pytest.mark.parametrize(
    ("kind", "count", "rounds", "allowed"),
    [("user", 1, 61, 1), ("group", 1, 61, 20 / 60), ("user", 100, 3, 30)],
)
@pytest.mark.parametrize("pace", [1, 1.3])
def test_a_backlog_runs_just_under_the_limits(make_scene, kind, count, rounds, allowed, pace):
    scene = make_scene(limits=True)
    users = [scene.telegram.add_user("User", opened=True) for _ in range(count)]
    chats, channel = users if kind == "user" else [scene.group], scene.build(pace=pace)
    if pace > 1:
        with pytest.raises(Throttled):
            drain(scene, channel, chats, rounds)
    else:
        assert (count * rounds - 1) / drain(scene, channel, chats, rounds) > 0.9 * allowed

"""What every channel promises. A newly registered one fails here until `person_on` can use it."""

import pytest

from bridge import inbox
from bridge.channel.capabilities import Traffic
from bridge.channel.failures import TooLarge
from bridge.channel.messages import Message, Outgoing, channel_of
from partyline.settings import Settings
from tests.support.clips import clip
from tests.support.stubs import MIXES, StubChannel

AWKWARD = "*not bold* <b>nor this</b> _x_ [a](b) & 100% é 🎉"


def person_on(party, name):
    if name in MIXES:
        return StubChannel(party, name).player("Ana")
    if name == "browser":
        return party.browser("Ana").let_in(party.store)
    return {"telegram": party.friend, "sms": party.phone}[name]("Ana")


class Link:
    """A person, their channel, and the events that it has handed in."""

    def __init__(self, party, name, events):
        self.party, self.person, self.events = party, person_on(party, name), events
        self.channel, self.run = party.program.services.channels[name], party.program.loop.run
        self.person.whisper("menu")
        self.address = self.message.sender

    @property
    def message(self):
        return [event for event in self.events if isinstance(event, Message)][-1]

    def send(self, text, **fields):
        [text] = self.channel.split(text, with_picture=False)
        sent = self.run(self.channel.send(self.address, Outgoing("id", text, **fields)))
        self.party.settle()
        return sent


@pytest.fixture(params=[*(kind.__module__.split(".")[1] for kind in Settings.kinds()), *MIXES])
def link(request, party, monkeypatch):
    events, handle = [], inbox._handle

    def note(work, event, *more):
        events.append(event)
        handle(work, event, *more)

    monkeypatch.setattr(inbox, "_handle", note)
    return Link(party, request.param, events)


def test_a_message_is_named_after_its_channel_and_keeps_its_text(link):
    link.person.whisper(AWKWARD)

    assert channel_of(link.message.id) == channel_of(link.address) == link.channel.name
    assert (link.message.text, link.message.room) == (AWKWARD, None)
    assert (link.message.cost > 0) <= link.channel.can.paid


def test_a_message_handed_in_again_is_answered_once(link):
    answers = len(link.person.texts)
    link.party.program.inbox.receive(link.message)
    link.party.wait(60)

    assert len(link.person.texts) == answers > 0


def test_text_arrives_as_it_was_sent(link):
    link.send(AWKWARD)

    assert link.person.texts[-1].replace("\u2060", "") == AWKWARD


def test_a_long_text_is_split_between_lines_into_parts_that_each_get_through(link):
    lines = [f"line {number} " + "word " * 20 + "end" for number in range(60)]
    parts = link.channel.split("\n".join(lines), with_picture=False)
    for part in parts:
        link.send(part)

    assert len(parts) > 1
    assert "\n".join(link.person.texts[-len(parts) :]).splitlines() == lines


def test_it_charges_the_prices_that_it_declares(link):
    prices = link.channel.can.prices
    for with_picture, traffic in (False, Traffic(1)), (True, Traffic(0, 1)):
        tariff = link.channel.tariff(link.address, "short", with_picture=with_picture)
        assert tariff.cost == (prices.of(traffic) if prices else 0)


def test_a_message_is_rewritten_in_place_only_where_edits_are_declared(link):
    before, edits = len(link.person.texts), link.channel.can.edits
    sent = link.send("first")
    link.send("second", replaces=sent.message_id if edits else "")

    assert link.person.texts[before:] == (["second"] if edits else ["first", "second"])


def test_the_lobby_has_buttons_only_where_they_are_declared(link):
    for text in "new", "Ana", "status":
        link.person.whisper(text)
    lobby = next(
        m for m, t in zip(link.person.messages, link.person.texts, strict=True) if "Seated" in t
    )

    assert bool(getattr(lobby, "buttons", None)) == link.channel.can.buttons


def test_a_file_is_fetched_whole_or_refused_for_its_size(link):
    data = clip(1, "gif")
    link.party.idle.add("media")
    link.person.send(data)
    [file] = link.message.attachments

    assert link.run(link.channel.fetch(file, len(data))) == data
    with pytest.raises(TooLarge):
        link.run(link.channel.fetch(file, len(data) - 1))


def test_its_invitation_is_in_the_catalogue_and_holds_the_code(link):
    to = link.party.program.services.wording(link.address)

    assert "KQMXT" in to.text(link.channel.invitation("KQMXT").words)


def test_a_sound_set_up_passes_its_checks(link):
    findings = link.run(link.channel.check(fix=True, menu={"": {"new": "Open a table"}}))

    assert findings and all(finding.ok for finding in findings)


def test_an_unsigned_request_hands_in_nothing(link):
    app, heard = link.party.app, len(link.events)
    rules = [r for r in app.url_map.iter_rules() if r.endpoint.startswith(f"{link.channel.name}.")]

    assert {app.test_client().post(rule.rule, data={"a": 1}).status_code for rule in rules} <= {403}
    assert len(link.events) == heard

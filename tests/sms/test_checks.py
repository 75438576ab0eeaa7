import pytest

from bridge.channel.failures import Outage
from bridge.sms.numbers import e164
from tests.support.sms import PUBLIC_URL, open_rig
from tests.support.wording import worded

WEBHOOK = f"{PUBLIC_URL}/sms#rc=3&rp=ct,rt,5xx"


def complaint(findings):
    [finding] = [finding for finding in findings if not finding.ok]
    assert finding.mend
    return f"{finding.text} {finding.mend}"


@pytest.mark.parametrize("webhook", [WEBHOOK, f"{PUBLIC_URL}/sms#rp=all&rc=5"])
def test_a_sound_set_up_passes_untouched(rig, webhook):
    rig.twilio.account.sms_url = webhook
    rig.channel.start()
    assert [finding.ok for finding in rig.check(fix=True)] == [True] * 3
    assert {call.method for call in rig.twilio.requests()} == {"GET"}


@pytest.mark.parametrize(
    ("name", "value", "words", "fixable"),
    [
        ("type", "Trial", "trial", False),
        ("status", "suspended", "suspended", False),
        ("mms", False, "cannot send MMS", False),
        ("sms_url", "", "no webhook", True),
        ("sms_url", "https://old.example/sms#rc=3&rp=all", "elsewhere", True),
        ("sms_url", f"{PUBLIC_URL}/sms", "no retries", True),
        ("sms_url", f"{PUBLIC_URL}/sms#rc=0&rp=5xx", "no retries", True),
        ("sms_method", "GET", "does not use POST", True),
        ("sms_application_sid", "AP" + "0" * 32, "TwiML app", True),
    ],
)
def test_each_mistake_is_found_and_mended_if_it_can_be(rig, name, value, words, fixable):
    setattr(rig.twilio.account, name, value)
    assert words in complaint(rig.check())
    assert getattr(rig.twilio.account, name) == value
    for findings in rig.check(fix=True), rig.check():
        assert all(finding.ok for finding in findings) is fixable
    assert rig.twilio.account.sms_url == WEBHOOK


def test_wrong_credentials():
    with open_rig(auth_token="wrong") as rig:
        assert "TWILIO_AUTH_TOKEN" in complaint(rig.check())
        with pytest.raises(Outage):
            rig.channel.start()


def test_a_number_that_is_not_on_the_account():
    with open_rig(number="+12025550199") as rig:
        assert "not a number on this account" in complaint(rig.check(fix=True))


def test_twilio_being_away_is_reported_but_does_not_stop_a_start(rig):
    rig.twilio.close()
    rig.channel.start()
    assert "TWILIO_API_URL" in complaint(rig.check())


@pytest.mark.parametrize("typed", ["+12025550100", " +1 202-555-0100 ", "(202) 555 0100"])
def test_the_invitation_however_our_number_was_typed(typed):
    with open_rig(number=typed) as rig:
        invitation = rig.channel.invitation("KQMXT")
    assert worded(invitation.words) == "Text KQMXT to +1 202 555 0100."
    assert invitation.link == "sms:+12025550100?&body=KQMXT"


@pytest.mark.parametrize("typed", ["", "my number", "555-0100", "+1202"])
def test_half_a_number_is_refused(typed):
    with pytest.raises(ValueError, match="TWILIO_FROM"):
        e164(typed)

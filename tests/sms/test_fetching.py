import pytest
from yarl import URL

from bridge.channel.failures import Rejected, TooLarge, Unavailable
from bridge.channel.messages import Attachment
from bridge.sms.fetching import may_visit
from partyline.sandbox.standins.twilio import FOREVER
from tests.support.sms import GIF, open_rig


def test_credentials_stay_behind_at_a_redirect(rig):
    [attachment] = rig.hear("", [GIF]).attachments
    assert rig.fetch(attachment) == GIF.data
    [call] = rig.twilio.requests()
    assert (call.authorized, call.status, rig.twilio.counts.leaks) == (True, 307, 0)


def test_a_file_that_is_not_there_yet_is_worth_another_try(rig):
    [late] = rig.hear("", [GIF], missing=2).attachments
    [never] = rig.hear("", [GIF], missing=FOREVER).attachments
    for attachment in late, late, never, never, never:
        with pytest.raises(Unavailable):
            rig.fetch(attachment)
    assert rig.fetch(late) == GIF.data


def test_the_size_limit_holds(rig):
    [attachment] = rig.hear("", [GIF]).attachments
    with pytest.raises(TooLarge):
        rig.fetch(attachment, limit=len(GIF.data) - 1)


def test_a_download_starts_only_at_the_api(rig):
    with open_rig() as other:
        [elsewhere] = other.hear("", [GIF]).attachments
        for attachment in elsewhere, Attachment(source=""), Attachment(source="http://[:x"):
            with pytest.raises(Rejected):
                rig.fetch(attachment)
        assert other.twilio.counts.calls == 0


@pytest.mark.parametrize(
    ("api", "hop", "allowed"),
    [
        ("https://api.twilio.com", "https://mms.twiliocdn.com/a", True),
        ("https://api.twilio.com", "https://media.twiliocdn.com/a", True),
        ("https://api.twilio.com", "https://s3-external-1.amazonaws.com/a", True),
        ("https://api.twilio.com", "http://mms.twiliocdn.com/a", False),
        ("https://api.twilio.com", "http://api.twilio.com/a", False),
        ("https://api.twilio.com", "https://mms.twiliocdn.com:8443/a", False),
        ("https://api.twilio.com", "https://mms.twiliocdn.com.example/a", False),
        ("https://api.twilio.com", "http://127.0.0.1:9/a", False),
        ("http://127.0.0.1:8", "http://127.0.0.1:9/a", True),
        ("http://localhost:8", "http://[::1]:9/a", True),
        ("http://127.0.0.1:8", "https://mms.twiliocdn.com/a", False),
    ],
)
def test_where_a_redirect_may_lead(api, hop, allowed):
    assert may_visit(URL(hop), URL(api)) is allowed

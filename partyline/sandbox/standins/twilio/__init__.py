"""A loopback stand-in for Twilio, the carriers and the phones. Start at `TwilioStandIn`."""

from partyline.sandbox.standins.client import Transport, flask_transport
from partyline.sandbox.standins.twilio.faults import FOREVER, Chaos, Fault
from partyline.sandbox.standins.twilio.records import Accepted, Answer, Call, Media, Text
from partyline.sandbox.standins.twilio.standin import TwilioStandIn

__all__ = [
    "FOREVER",
    "Accepted",
    "Answer",
    "Call",
    "Chaos",
    "Fault",
    "Media",
    "Text",
    "Transport",
    "TwilioStandIn",
    "flask_transport",
]

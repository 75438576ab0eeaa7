"""Messages out."""

import math

from twilio.base.values import unset
from twilio.rest import Client

from bridge.channel.failures import PictureRefused, Rejected
from bridge.channel.messages import Address, Outgoing, Sent
from bridge.channel.tappable import unmarked
from bridge.sms.api import call
from bridge.sms.errors import failure_for
from bridge.sms.numbers import number_of
from bridge.sms.urls import status_url, takes_callbacks

SHORTEST_VALIDITY, LONGEST_VALIDITY = 6, 36_000  # seconds in Twilio's queue


async def send(
    client: Client, to: Address, outgoing: Outgoing, *, number: str, public_url: str
) -> Sent:
    picture = outgoing.picture
    if picture and not picture.url:
        raise PictureRefused("sms_picture_not_served")
    if not picture and not outgoing.text.strip():
        raise Rejected("sms_empty")
    callback = status_url(public_url, outgoing.id) if takes_callbacks(public_url) else unset
    request = client.messages.create_async(
        to=number_of(to),
        from_=number,
        body=unmarked(outgoing.text) or unset,
        media_url=[picture.url] if picture else unset,
        status_callback=callback,
        validity_period=unset if outgoing.valid_for is None else _validity(outgoing.valid_for),
    )
    message = await call(request, with_picture=bool(picture))
    if message.error_code:
        raise failure_for(message.error_code, with_picture=bool(picture))
    return Sent(message_id=message.sid or "")


def _validity(seconds: float) -> int:
    return math.ceil(min(max(seconds, SHORTEST_VALIDITY), LONGEST_VALIDITY))

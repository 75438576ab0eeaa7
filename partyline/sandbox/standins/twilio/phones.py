"""A text's way from a phone to the product's webhook, and what Twilio makes of the answer."""

from dataclasses import replace
from xml.etree import ElementTree

from partyline.sandbox.standins.client import Client
from partyline.sandbox.standins.twilio import billing
from partyline.sandbox.standins.twilio.posting import post
from partyline.sandbox.standins.twilio.records import Answer, Media, Text
from partyline.sandbox.standins.twilio.world import ACCOUNT_SID, World, new_sid

KEYWORDS = {
    **dict.fromkeys(("stop", "stopall", "unsubscribe", "cancel"), "STOP"),
    **dict.fromkeys(("end", "quit", "revoke", "optout"), "STOP"),
    **dict.fromkeys(("start", "yes", "unstop"), "START"),
    **dict.fromkeys(("help", "info"), "HELP"),
}
OWN_REPLIES = {
    "STOP": "You are unsubscribed and will get no more texts from this number. START undoes this.",
    "START": "You are subscribed to this number again. Text HELP for help or STOP to leave.",
    "HELP": "Text STOP to unsubscribe. Message and data rates may apply.",
}
TAPBACKS = {
    "❤": "Loved",
    "👍": "Liked",
    "👎": "Disliked",
    "😂": "Laughed at",
    "‼": "Emphasized",
    "❓": "Questioned",
}
WRONG_TYPE, BAD_TWIML = 12300, 12100


def reaction(to: Text, emoji: str, *, android: bool) -> str:
    """The text that a phone sends for it."""
    if android:
        return f"\u200a\u200b{emoji}\u200b to “\u200a{to.body}\u200a”\u200a"
    verb = TAPBACKS.get(emoji.removesuffix("\ufe0f"), f"Reacted {emoji} to")
    return f"{verb} an image" if to.media else f"{verb} “{to.body}”"


def send(
    world: World, phone: str, body: str, media: tuple[Media, ...], missing: int, api_url: str
) -> dict[str, str]:
    """Twilio receives a text. Returns the webhook's form."""
    keyword = KEYWORDS.get(body.strip().lower())
    with world.changing() as state:
        text = world.show(new_sid("MM" if media else "SM"), phone, body, media, from_phone=True)
        shown = [text]
        world.charge(phone, billing.MMS_IN if media else billing.SEGMENT * text.segments)
        if media and (misses := missing or world.faults.misses()):
            state.misses[text.serial] = misses
        # An opt-in word from somebody who never left gets no reply.
        if keyword and (keyword != "START" or phone in state.opted_out):
            shown.append(world.show(new_sid("SM"), phone, OWN_REPLIES[keyword], automatic=True))
        if keyword == "STOP":
            state.opted_out.add(phone)
        elif keyword == "START":
            state.opted_out.discard(phone)
    for news in shown:
        world.announce(news)
    return _form(text, state.account.number, api_url)


async def forward(world: World, client: Client, form: dict[str, str]) -> Answer:
    account = world.state.account
    overridden = account.service and not account.service_defers
    answer = await post(world, client, account.service_url if overridden else account.sms_url, form)
    if answer.ok:
        answer = replace(answer, error=_objection(answer))
    world.record(answer)
    return answer


def _form(text: Text, number: str, api_url: str) -> dict[str, str]:
    form = {
        **dict.fromkeys(("MessageSid", "SmsSid", "SmsMessageSid"), text.sid),
        "AccountSid": ACCOUNT_SID,
        "From": text.phone,
        "To": number,
        "Body": text.body,
        "NumMedia": str(len(text.media)),
        "NumSegments": str(text.segments),
        "SmsStatus": "received",
        "ApiVersion": "2010-04-01",
        "AddedWithoutWarning": "1",  # as Twilio does with new fields
    }
    for side in ("From", "To"):
        form |= {side + place: "" for place in ("City", "State", "Zip", "Country")}
    folder = f"{api_url}/2010-04-01/Accounts/{ACCOUNT_SID}/Messages/{text.sid}/Media"
    for index, media in enumerate(text.media):
        form[f"MediaUrl{index}"] = f"{folder}/ME{text.serial:030x}{index:02x}"
        form[f"MediaContentType{index}"] = media.mime
    return form


def _objection(answer: Answer) -> int:
    """Stricter than Twilio, which would text back any words: ours go through the outbox."""
    if answer.content_type not in ("text/xml", "application/xml"):
        return 0 if answer.status == 204 else WRONG_TYPE
    try:
        twiml = ElementTree.fromstring(answer.body)
    except ElementTree.ParseError:
        return BAD_TWIML
    return 0 if twiml.tag == "Response" and not len(twiml) else BAD_TWIML

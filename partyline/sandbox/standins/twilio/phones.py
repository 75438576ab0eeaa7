"""A text's way from a phone to the product's webhook, and what Twilio makes of the answer."""

from dataclasses import replace
from xml.etree import ElementTree

from partyline.sandbox.standins.twilio import billing
from partyline.sandbox.standins.twilio.carrier import Carrier
from partyline.sandbox.standins.twilio.faults import Fault
from partyline.sandbox.standins.twilio.posting import post
from partyline.sandbox.standins.twilio.records import Answer, Media, Text
from partyline.sandbox.standins.twilio.wire import Wire
from partyline.sandbox.standins.twilio.world import World, new_sid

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
WRONG_TYPE, BAD_TWIML = 12300, 12100


class Phones:
    def __init__(self, world: World, wire: Wire, carrier: Carrier) -> None:
        self._world = world
        self._wire = wire
        self._carrier = carrier

    def send(
        self, phone: str, body: str, media: tuple[Media, ...], missing: int, api_url: str
    ) -> dict[str, str] | None:
        """Twilio receives a text. Returns the webhook's form, unless Twilio keeps it to itself."""
        world, keyword = self._world, KEYWORDS.get(body.strip().lower())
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
        if keyword == "HELP" and not state.account.forwards_help:
            return None
        form = self._form(text, api_url)
        if keyword and state.account.advanced_opt_out:
            form["OptOutType"] = keyword
        return form

    async def forward(self, form: dict[str, str]) -> Answer:
        world = self._world
        answer = await post(world, self._wire, world.state.account.sms_url, form)
        if answer.ok:
            answer = replace(answer, error=self._obey(answer))
        with world.changing() as state:
            state.counts.webhooks += 1
            world.remember(state.answers, answer)
        world.announce(answer)
        return answer

    def _obey(self, answer: Answer) -> int:
        """Send whatever the answer says to send. Returns the code of what is wrong with it."""
        replies: list[tuple[str, list[str]]] = []
        if answer.content_type == "text/plain":
            replies = [(answer.body, [])]
        elif answer.content_type in ("text/xml", "application/xml"):
            try:
                twiml = ElementTree.fromstring(answer.body)
            except ElementTree.ParseError:
                return BAD_TWIML
            if twiml.tag != "Response":
                return BAD_TWIML
            for verb in twiml.findall("Message"):
                urls = [media.text or "" for media in verb.findall("Media")]
                replies.append((verb.findtext("Body") or verb.text or "", urls))
        elif answer.status != 204:
            return WRONG_TYPE
        phone = answer.form["From"]
        for body, urls in replies:
            if (body or urls) and phone not in self._world.state.opted_out:
                self._carrier.accept(phone, body, urls, fault=Fault())
        return 0

    def _form(self, text: Text, api_url: str) -> dict[str, str]:
        setup = self._world.setup
        form = {
            **dict.fromkeys(("MessageSid", "SmsSid", "SmsMessageSid"), text.sid),
            "AccountSid": setup.account_sid,
            "From": text.phone,
            "To": setup.number,
            "Body": text.body,
            "NumMedia": str(len(text.media)),
            "NumSegments": str(text.segments),
            "SmsStatus": "received",
            "ApiVersion": "2010-04-01",
            "AddedWithoutWarning": "1",  # as Twilio does with new fields
        }
        for side in ("From", "To"):
            form |= {side + place: "" for place in ("City", "State", "Zip", "Country")}
        folder = f"{api_url}/2010-04-01/Accounts/{setup.account_sid}/Messages/{text.sid}/Media"
        for index, media in enumerate(text.media):
            form[f"MediaUrl{index}"] = f"{folder}/ME{text.serial:030x}{index:02x}"
            form[f"MediaContentType{index}"] = media.mime
        return form

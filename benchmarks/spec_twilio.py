"""Check our sends, and the stand-in's answers, against Twilio's OpenAPI file.

    python benchmarks/spec_twilio.py twilio_api_v2010.json

The file is in the twilio/twilio-oai repository. Checking both sides against it keeps the
stand-in from agreeing with a mistake of ours.
"""

import argparse
import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from email.utils import parsedate_to_datetime
from pathlib import Path
from typing import Any

from jsonschema import Draft4Validator, FormatChecker

from bridge.channel.failures import Failure
from bridge.channel.loop import Loop
from bridge.channel.messages import Outgoing, Picture
from bridge.channel.splitting import utf16_length
from bridge.sms.channel import SmsChannel
from partyline.sandbox.standins.twilio import Call, Fault, TwilioStandIn

Json = dict[str, Any]

SEND_PATH = "/2010-04-01/Accounts/{AccountSid}/Messages.json"
_SEND = re.compile(SEND_PATH.format(AccountSid="([^/]*)"))

FORMATS = FormatChecker(())
for _name, _check in {
    "uri": re.compile(r"https?://[\w\-.~:/?#\[\]@!$&'()*+,;=%]+", re.ASCII).fullmatch,
    "phone-number": re.compile(r"\+[1-9][0-9]{1,14}").fullmatch,
    "date-time-rfc-2822": parsedate_to_datetime,
}.items():
    FORMATS.checks(_name, raises=ValueError)(
        lambda value, check=_check: not isinstance(value, str) or bool(check(value))
    )


def problems(spec: Json, requests: Iterable[Call]) -> list[str]:
    """What is wrong with the sends among `TwilioStandIn.requests()`. Having none is wrong too."""
    operation = _json_schema(spec["paths"][SEND_PATH]["post"], spec)
    sends = [call for call in requests if call.method == "POST" and "/Messages" in call.path]
    found = [
        f"send {place}: {problem}"
        for place, call in enumerate(sends, 1)
        for problem in (*_in_request(operation, call), *_in_answer(operation, call))
    ]
    return found if sends else ["there is no send to check"]


def _in_request(operation: Json, call: Call) -> Iterator[str]:
    if not call.authorized:
        yield "no valid credentials"
    if path := _SEND.fullmatch(call.path):
        [account] = (each for each in operation["parameters"] if each["name"] == "AccountSid")
        yield from _violations("AccountSid", account["schema"], path[1])
    else:
        yield "unknown path"
    content = operation["requestBody"]["content"].get(call.content_type)
    if content is None:
        yield f"content type {call.content_type}"
        return
    schema = content["schema"] | {"additionalProperties": False}
    fields = {
        name: _typed(values, schema["properties"].get(name, {}))
        for name, values in call.form.items()
    }
    yield from _violations("request", _with_limits(schema), fields)
    if utf16_length("".join(call.form.get("Body", []))) > 1600:
        yield "request Body: over 1,600 units"


def _with_limits(schema: Json) -> Json:
    """Adds the rules that the file gives only in its descriptions."""
    limits = {"MediaUrl": {"maxItems": 10}, "ValidityPeriod": {"minimum": 1, "maximum": 36_000}}
    choices = [("From", "MessagingServiceSid"), ("Body", "MediaUrl", "ContentSid")]
    one_of_each = [{"anyOf": [{"required": [name]} for name in names]} for names in choices]
    return {"allOf": [schema, {"properties": limits}, *one_of_each]}


def _in_answer(operation: Json, call: Call) -> Iterator[str]:
    if call.status >= 300:  # the file does not describe errors
        return
    response = operation["responses"].get(str(call.status))
    if response is None:
        yield f"answered {call.status}"
        return
    schema = response["content"]["application/json"]["schema"]
    whole = {"additionalProperties": False, "required": list(schema["properties"])}
    yield from _violations("answer", schema | whole, call.answer)


def _violations(label: str, schema: Json, value: object) -> Iterator[str]:
    for error in Draft4Validator(schema, format_checker=FORMATS).iter_errors(value):
        yield f"{' '.join(map(str, [label, *error.path]))}: breaks {error.validator}"


def _typed(values: list[str], schema: Json) -> object:
    """A form field as the JSON value that it spells."""
    if schema.get("type") == "array" or len(values) > 1:
        return values
    if schema.get("type") in ("integer", "number", "boolean"):
        with suppress(ValueError):
            return json.loads(values[0])
    return values[0]


def _json_schema(node: Any, spec: Json) -> Any:
    """Follow references and spell out OpenAPI's `nullable`."""
    if isinstance(node, list):
        return [_json_schema(item, spec) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        target = spec
        for step in node["$ref"].split("/")[1:]:
            target = target[step]
        return _json_schema(target, spec)
    schema = {key: _json_schema(value, spec) for key, value in node.items()}
    if schema.get("nullable") and "type" in schema:
        schema["type"] = [schema["type"], "null"]
    return schema


def every_kind_of_send() -> list[Call]:
    public_url = "https://games.example/party"
    picture = Picture("image/gif", f"{public_url}/media/a1b2.gif", bytes)
    loop = Loop()
    with TwilioStandIn(manual=True) as twilio:
        channel = SmsChannel(
            loop,
            account_sid=twilio.account_sid,
            auth_token=twilio.auth_token,
            number=twilio.number,
            public_url=public_url,
            api_url=twilio.url,
        )
        long_parts = channel.split("A. A card with a party in it 🎉\n" * 80, with_picture=False)
        sends = [
            Outgoing("refused", "This one is answered 429."),
            Outgoing("text", "Round 1. Reply with a number."),
            Outgoing("an id with / & é", "Zoë wins 🎉"),
            Outgoing("picture", "", picture),
            Outgoing("both", "Send your best GIF!", picture, valid_for=44.5),
            Outgoing("stale", "Last call.", valid_for=-1),
            Outgoing("slow game", "Take your time.", valid_for=48 * 3600),
            *(Outgoing("part", part) for part in long_parts),
        ]
        twilio.inject(Fault(refuse=429))
        for outgoing in sends:
            with suppress(Failure):
                loop.run(channel.send("sms:+12025550101", outgoing))
        loop.close()
        return twilio.requests()


def planted_mistakes(good: Call) -> dict[str, Call]:
    """Spoiled copies of an accepted send, each of which `problems` must notice."""

    def sending(**fields: list[str]) -> Call:
        return replace(good, form={k: v for k, v in (good.form | fields).items() if v})

    return {
        "no recipient": sending(To=[]),
        "an address for a number": sending(To=["sms:+12025550101"]),
        "no sender": sending(From=[]),
        "nothing to send": sending(Body=[], MediaUrl=[]),
        "a misspelt field": sending(MediaURL=["https://games.example/a.gif"]),
        "a relative media address": sending(MediaUrl=["/media/a.gif"]),
        "a fractional validity": sending(ValidityPeriod=["44.5"]),
        "too long a validity": sending(ValidityPeriod=["36001"]),
        "too long a body": sending(Body=["🎉" * 801]),
        "JSON for a form": replace(good, content_type="application/json"),
        "no credentials": replace(good, authorized=False),
        "200 for 201": replace(good, status=200),
        "a number for a string": replace(good, answer=good.answer | {"num_segments": 1}),
        "an ISO date": replace(good, answer=good.answer | {"date_created": "2026-01-01T00:00Z"}),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description="Check our sends against Twilio's OpenAPI file.")
    parser.add_argument("spec", type=Path)
    path = parser.parse_args().spec
    try:
        spec = json.loads(path.read_bytes())
        spec["paths"][SEND_PATH]
    except (OSError, ValueError, LookupError, TypeError):
        parser.error(f"{path} is not a readable copy of Twilio's OpenAPI file in JSON")
    calls = every_kind_of_send()
    found = problems(spec, calls)
    mistakes = planted_mistakes(calls[-1])
    missed = [name for name, call in mistakes.items() if not problems(spec, [call])]
    print(f"{len(calls)} sends checked, {len(found)} problems", *found, sep="\n  ")
    noticed = len(mistakes) - len(missed)
    print(f"{noticed} of {len(mistakes)} planted mistakes noticed", *missed, sep="\n  missed: ")
    return 1 if found or missed else 0


if __name__ == "__main__":
    sys.exit(main())

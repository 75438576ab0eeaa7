"""Checks both sides of our Telegram traffic against a machine-readable Bot API spec.

    python benchmarks/spec_telegram.py api.json

The spec is `api.json` from https://github.com/PaulSonOfLars/telegram-bot-api-spec. It lists
methods, types and fields, but no errors or limits, so those are not checked.
"""

import argparse
import json
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from bridge.channel.loop import Loop
from bridge.channel.messages import Button, Event, Message, Outgoing, Picture, Sent
from bridge.telegram.channel import TelegramChannel
from partyline.sandbox.standins.telegram import Request, TelegramStandIn
from partyline.sandbox.standins.telegram.methods import Upload

Json = dict[str, Any]

PLAIN = {"Integer": (int,), "Float": (int, float), "String": (str,), "Boolean": (bool,)}
FIXED_VALUE = re.compile(r'always "(\w+)"|must be (\w+)$')
CALLED = {
    *("getMe", "getUpdates", "getFile", "getChatMember", "getWebhookInfo", "setWebhook"),
    *("deleteWebhook", "setMyCommands", "sendMessage", "sendPhoto", "sendAnimation"),
    *("editMessageText", "editMessageCaption", "editMessageMedia"),
    *("answerCallbackQuery", "setMessageReaction"),
}


def problems(spec: Json, requests: Iterable[Request], updates: Iterable[Json] = ()) -> list[str]:
    """Each way in which a stand-in's `requests()`, its answers or its `updates()` break `spec`."""
    found = [line for request in requests for line in _call(spec, request)]
    found += [line for update in updates for line in _value(spec, update, "Update", "Update")]
    return sorted(set(found))


def _call(spec: Json, request: Request) -> Iterator[str]:
    name = request.method
    if name == "download":
        return
    if name not in spec["methods"]:
        yield f"{name}: no such method"
        return
    method = spec["methods"][name]
    attached = re.findall(r"attach://(\w+)", str(request.parameters.get("media")))
    given = {key: value for key, value in request.parameters.items() if key not in attached}
    yield from _fields(spec, given, method, name)
    if request.answer.get("ok"):
        yield from _any_of(spec, request.answer["result"], method["returns"], f"{name} answer")


def _any_of(spec: Json, value: Any, kinds: list[str], path: str) -> list[str]:
    return min((list(_value(spec, value, kind, path)) for kind in kinds), key=len)


def _value(spec: Json, value: Any, kind: str, path: str) -> Iterator[str]:
    if kind.startswith("Array of ") and isinstance(value, list):
        for item in value:
            yield from _value(spec, item, kind.removeprefix("Array of "), f"{path}[]")
    elif kind in spec["types"] and kind != "InputFile" and isinstance(value, dict):
        if subtypes := spec["types"][kind].get("subtypes"):
            yield from _any_of(spec, value, subtypes, path)
        else:
            yield from _fields(spec, value, spec["types"][kind], path)
    elif type(value) not in ((Upload,) if kind == "InputFile" else PLAIN.get(kind, ())):
        yield f"{path}: {type(value).__name__} is not {kind}"


def _fields(spec: Json, value: Json, shape: Json, path: str) -> Iterator[str]:
    fields = {field["name"]: field for field in shape.get("fields", ())}
    for name in value.keys() - fields.keys():
        yield f"{path}.{name}: no such field"
    for name, field in fields.items():
        if name in value:
            yield from _any_of(spec, value[name], field["types"], f"{path}.{name}")
            fixed = name in ("type", "status") and FIXED_VALUE.search(field["description"])
            if fixed and value[name] not in fixed.groups():
                yield f"{path}.{name}: should be {fixed[1] or fixed[2]}"
        elif field["required"]:
            yield f"{path}.{name}: missing"


def exercise() -> tuple[list[Request], list[Json]]:
    """Has the channel make every call it knows, and people cause every kind of update."""
    loop = Loop()
    with TelegramStandIn(limits=False, privacy=False) as telegram:
        common: Json = {"token": telegram.token, "api_url": telegram.url}
        hooked = TelegramChannel(loop, **common, public_url="https://games.example", webhook=True)
        channel = TelegramChannel(loop, **common, long_poll=0)
        hooked.start()
        _play(loop, channel, telegram)
    loop.close()
    return telegram.requests(), telegram.updates()


def _play(loop: Loop, channel: TelegramChannel, telegram: TelegramStandIn) -> None:
    ana, ben, cy = (telegram.add_user(name) for name in ("Ana", "Ben", "Cy"))
    forum = telegram.add_group("Forum", ana, ben, forum=True)
    topic = telegram.add_topic(forum, "Games")
    room = f"telegram:{forum}/{topic}"
    link = channel.invitation("KQMXT").link
    buttons = ((Button(label="Go", words="go"), Button(label="Join", link=link)),)

    def send(to: str, **more: Any) -> Sent:
        more |= {"tag": "t", "mentions": (("Words", f"telegram:{ana}"),)}
        return loop.run(channel.send(to, Outgoing("id", "Words " * 12, **more)))

    loop.run(channel.check(fix=True, menu={"": {"new": "Open a table"}}))
    send(room, replaces=send(room).message_id, buttons=buttons)
    for mime in ("video/mp4", "image/png"):
        picture = Picture(mime, "", lambda: b"first")
        sent = send(room, picture=picture)
        send(room, replaces=sent.message_id, buttons=buttons)
        send(room, replaces=sent.message_id, picture=replace(picture, read=lambda: b"second"))
        send(room, picture=replace(picture, handle=sent.handle), buttons=buttons)

    prompt = telegram.bot_posts(forum)[-1]
    telegram.press(ben, prompt, "Go")
    telegram.press(ben, prompt, "Join")
    telegram.say(ben, "Some bard", reply_to=prompt, bold=["bard"])
    telegram.delete(prompt)
    telegram.press(ana, prompt, "Go")
    for kind in ("animation", "photo", "video", "video_note", "sticker", "document", "voice"):
        media = telegram.file(
            kind, b"bytes", name="name", thumbnail=b"" if kind == "voice" else b"t"
        )
        telegram.say(ana, "/card", chat=forum, topic=topic, media=media)
    for guise in ("admin", "channel", "linked_channel"):
        telegram.say(ana, "/go", chat=forum, guise=guise)

    events: list[Event] = []
    channel.poll(events.append, channel.poll(events.append, ""))
    for event in events:
        if isinstance(event, Message) and event.receipt:
            send(event.receipt, approving=event.sender == f"telegram:{ana}")
            for file in event.attachments:
                if file.source:
                    loop.run(channel.fetch(file, 1000))
    telegram.set_bot_status(forum, "administrator")
    for emoji, anonymously in (("🔥", False), ("👍", True)):
        telegram.react(ana, telegram.bot_posts(forum)[-1], emoji, anonymously=anonymously)
    channel.room_advice(room, asked=True)
    for person in (ana, ben, cy):
        channel.is_admin(room, f"telegram:{person}")
    telegram.block(ben)
    telegram.set_bot_status(telegram.migrate(telegram.add_group("Small", ana)), "left")


def _spoiled(requests: list[Request]) -> dict[str, Request]:
    """Mistakes that the check has to catch."""
    good = next(request for request in requests if request.method == "sendMessage")
    given, result = good.parameters, good.answer["result"]
    no_label = {"inline_keyboard": [[{"callback_data": "go"}]]}
    return {
        "an unknown method": replace(good, method="sendText"),
        "a misspelt parameter": replace(good, parameters=given | {"thread_id": 2}),
        "a missing parameter": replace(good, parameters={"text": "Words"}),
        "a wrong type": replace(good, parameters=given | {"message_thread_id": "two"}),
        "a button without a label": replace(good, parameters=given | {"reply_markup": no_label}),
        "a broken answer": replace(good, answer={"ok": True, "result": result | {"chat": {}}}),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description="Check our Telegram traffic against a spec.")
    parser.add_argument("spec", type=Path, help="the Bot API spec, as JSON")
    try:
        spec = json.loads(parser.parse_args().spec.read_bytes())
        version = spec["version"]
    except (OSError, ValueError, KeyError, TypeError) as problem:
        parser.error(f"that is not a readable Bot API spec ({problem})")
    requests, updates = exercise()
    found = problems(spec, requests, updates)
    worked = {request.method for request in requests if request.status == 200}
    found += [f"{method}: never exercised" for method in sorted(CALLED - worked)]
    spoiled = _spoiled(requests)
    missed = [name for name, request in spoiled.items() if not problems(spec, [request])]
    print(f"{version}: {len(requests)} calls of {len(CALLED)} methods, {len(updates)} updates")
    print(f"Problems: {len(found)}", *found, sep="\n  ")
    print(f"Planted mistakes caught: {len(spoiled) - len(missed)} of {len(spoiled)}")
    for name in missed:
        print(f"  missed {name}")
    return 1 if found or missed else 0


if __name__ == "__main__":
    sys.exit(main())

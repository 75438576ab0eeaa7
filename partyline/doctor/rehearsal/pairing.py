"""The operator writes first, with a code that shows which chat is theirs."""

import secrets

import typer
from yarl import URL

from bridge.work.rehearsal import WORD
from partyline.doctor.rehearsal.chat import Chat, Place
from partyline.printing import qr_code


def pair(chat: Chat) -> None:
    place, code = chat.place, str(100_000 + secrets.randbelow(900_000))
    chat.claim(code)
    invitation = chat.channel.invitation(code)
    bot = invitation.link and f"@{URL(invitation.link).name}"
    if place.room:
        # Under privacy mode only a command with the bot's name is sure to arrive.
        chat.console.instruct(f"Add the bot to a group, and send there: `/{WORD}{bot} {code}`")
    else:
        if invitation.link:
            typer.echo(qr_code(invitation.link))
        to = f"`{invitation.number}`" if invitation.number else f"{bot or 'the bot'} in private"
        scan = " Or scan this with your phone, and send what it offers." if invitation.link else ""
        chat.console.instruct(f"Send `{code}` to {to}.{scan}")
    while True:
        arrival = chat.receive("code", missing="The code did not arrive")
        if arrival.sender is None:
            chat.console.instruct("That was posted anonymously. Send it as yourself.")
        elif chat.services.channel(arrival.sender) is chat.channel and (
            bool(arrival.room) == place.room
        ):
            break
        else:
            chat.console.instruct(f"That came from another chat. This code is for {_the(place)}.")
    chat.person, chat.name = arrival.sender, arrival.name
    chat.address = arrival.room or arrival.sender
    chat.claim(arrival.sender, arrival.room)


def _the(place: Place) -> str:
    return f"the {place.title}" if place.channel.can.rooms else place.title

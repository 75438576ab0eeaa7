"""A forwarded message is somebody else's words, and so no command or move."""

from dataclasses import replace

from bridge.channel.links import find_link
from bridge.channel.messages import Message
from bridge.conversation.codes import JOIN_CODE, code_within
from bridge.work.unit import UnitOfWork
from engine.refusals import Refusal


class Forwarded(Refusal): ...


def without_words(work: UnitOfWork, message: Message) -> Message:
    """What is left is a file or a GIF's link or, in private, the code of an invitation."""
    code = code_within(message.text) or ""
    if message.room is None and len(code) == JOIN_CODE and code.isupper():
        stored = work.table(code)
        if not (message.attachments and (stored is None or stored.seated(message.sender))):
            return replace(message, text=f"join {code}", attachments=())
    link = find_link(message.text) or ""
    is_gif = not message.attachments and work.services.gif_hosts.allow(link)
    return replace(message, text=link if is_gif else "")

"""Answers for Twilio's A2P 10DLC and toll-free forms."""

import re
from contextlib import closing
from itertools import count

import typer
from pydantic import SecretStr

from bridge.channel.messages import Message
from bridge.channel.tappable import unmarked
from bridge.sms.numbers import address_of
from bridge.work.queued import QueuedMessage
from bridge.work.records import StoredTable
from partyline.embedded import memory_redis
from partyline.printing import heading, note, say
from partyline.program import Program
from partyline.settings import Settings, SetupError
from partyline.setup.questions import QUICK_TUNNELS

NO_ADDRESS = "https://YOUR-ADDRESS"
PLAYERS = {"Ana": "+15555550101", "Ben": "+15555550102", "Cy": "+15555550103"}


def print_registration(settings: Settings) -> None:
    if not (settings.twilio_from and settings.operator_name and settings.operator_contact):
        raise SetupError("Set up SMS first, with your name and contact: run `partyline setup`.")
    lasting = settings.public_url and QUICK_TUNNELS not in settings.public_url
    url = settings.public_url if lasting else NO_ADDRESS
    heading("Answers for US registration (A2P 10DLC or toll-free)")
    say(
        "These, and the pages that they name, are a starting point and not legal advice: read "
        "them, and change what is not true of you. Reviewers open the links, so keep Partyline "
        "running until they have decided."
    )
    if not lasting:
        note(
            "A quick tunnel's name changes at each start, so it will not do here. Get a lasting "
            "address (see docs/setup.md), give it to `partyline setup`, and use those answers."
        )
    for field, answer in answers(settings, url).items():
        typer.secho(f"\n{field}", fg="cyan")
        typer.echo(answer)  # unwrapped, to be copied
    say()
    say("`partyline setup --registration` prints these again.")


def answers(settings: Settings, url: str) -> dict[str, str]:
    name, contact = settings.operator_name, settings.operator_contact
    # Nothing is sent, since no worker runs. Telegram would be asked for the bot's name.
    alone = settings.model_copy(update={"public_url": url, "telegram_bot_token": SecretStr("")})
    with closing(Program(alone, memory_redis())) as program:
        text = program.services.wording(address_of("")).text
        number = program.services.channels["sms"].invitation("").number
        first, *samples = _samples(program)
    how = unmarked(text("opt-in-how", number=number))
    shown = " ".join(map(text, ("texts-consent", "texts-rates", "texts-stop")))
    return {
        "Brand": f"{name}, with Partyline as the brand or DBA name, since the texts use that",
        "Use case": "Sole Proprietor without a tax ID, else Low Volume Mixed. Toll-free: Events",
        "Description": f"Partyline is a free party-game service run by {name}. It writes only to "
        f"players who have texted it first. {text('texts-what')} There is no marketing, and there "
        "are no stakes or prizes.",
        "How people opt in (type: via text)": f"Players text us first. {url}/opt-in tells them: "
        f'"{how} {shown}" That page links to the terms ({url}/terms) and the privacy policy '
        f"({url}/privacy). Our first reply repeats the notice."
        + (f" {text('opt-in-optional')}" if settings.browser_seats else ""),
        "Proof of opt-in": f"{url}/opt-in",
        "Terms": f"{url}/terms",
        "Privacy policy": f"{url}/privacy",
        "Messages contain": "Links: yes. Phone numbers: yes. Lending: no. Age-gated content: "
        "no, provided that your tables keep to decks without it",
        "Opt-in keywords": "NEW, START",
        "Opt-in message, and sample 1": first,
        **{f"Sample {place}": sample for place, sample in enumerate(samples, 2)},
        "Help message (also set it in the Messaging Service's Opt-Out Management)": unmarked(
            text("texts-help-reply", name=name, contact=contact)
        ),
        "Opt-out message (likewise)": unmarked(text("stopped")),
    }


def _samples(program: Program) -> list[str]:
    """What a player is really sent as a game begins, with brackets round what varies."""
    store, ids = program.store, count()
    host, guest, third = PLAYERS
    seen = 0

    def text_from(name: str, words: str) -> None:
        program.inbox.receive(Message(f"sms:{next(ids)}", address_of(PLAYERS[name]), words))

    def heard() -> str:
        nonlocal seen
        [waiting] = store.outbox.read([address_of(PLAYERS[guest])])
        fresh, seen = waiting.messages[seen:], len(waiting.messages)
        return unmarked("\n".join(QueuedMessage.load(each).text for each in fresh))

    text_from(host, "new")
    text_from(host, host)
    [code] = store.names(StoredTable)
    text_from(third, f"{code} {third}")
    text_from(guest, f"{code} {guest}")
    samples = [heard()]
    for words in "go", "card When the pizza finally arrives":
        text_from(host, words)
        samples.append(heard())
    stored = store.get(StoredTable, code)
    assert stored
    marks = {stored.page: "[page]", code: "[code]"} | {name: f"[{name}]" for name in PLAYERS}
    varying = re.compile("|".join(rf"(?<!\w){re.escape(each)}(?![\w.]\w)" for each in marks))
    return [varying.sub(lambda found: marks[found[0]], sample) for sample in samples]

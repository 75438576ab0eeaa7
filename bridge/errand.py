"""The work on one event: records are read, changed in memory, and saved in one commit."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeVar

from bridge.art import SINGLE
from bridge.channel import Channel
from bridge.messages import Address, Button
from bridge.records import (
    JOB_LIFE,
    PERSON_LIFE,
    STRANGER,
    TABLE_LIFE,
    Contact,
    Job,
    Origin,
    PagePointer,
    Parcel,
    Person,
    RoomPointer,
    Sitting,
)
from bridge.services import Services
from bridge.speech import Art, Reader, Say
from engine.seats import SeatId
from engine.store import keys
from engine.store.transaction import Transaction

T = TypeVar("T")

MEDIA_LIFE = 8 * keys.DAY
LINGER = 600  # a picture outlives its round by this, for the messages still carrying it
TOAST_LIMIT = 200
STATUS_BUTTON = Button(label="Who's left?", words="status")

# An ack may shrink to a reaction or a toast, a refusal to a toast; a reply is always a message.
Tone = Literal["ack", "refusal", "reply"]


def run(services: Services, work: Callable[["Errand"], T]) -> T | None:
    def attempt(transaction: Transaction) -> T:
        errand = Errand(services, transaction)
        result = work(errand)
        errand.save()
        return result

    return services.store.transact(attempt)


class Errand:
    def __init__(self, services: Services, transaction: Transaction) -> None:
        self.services = services
        self.transaction = transaction
        self.now = transaction.now
        self.origin: Origin | None = None
        self._parcels: list[tuple[Address, Parcel]] = []
        self._sittings: dict[str, Sitting] = {}
        self._as_loaded: dict[str, tuple[int, set[str]]] = {}  # round and pictures
        self._people: dict[Address, Person] = {}
        self._drawing: dict[str, Job] = {}

    def sitting(self, code: str) -> Sitting | None:
        if code not in self._sittings and (stored := self.transaction.get(Sitting, code)):
            self.add(stored)
        sitting = self._sittings.get(code)
        return None if sitting is None or sitting.table.closed else sitting

    def add(self, sitting: Sitting) -> None:
        table = sitting.table
        self._sittings[table.code] = sitting
        self._as_loaded[table.code] = (table.round, table.media())

    def room_sitting(self, room: Address) -> Sitting | None:
        pointer = self.transaction.get(RoomPointer, room)
        sitting = self.sitting(pointer.code) if pointer else None
        return sitting if sitting and sitting.room == room else None

    def set_room(self, sitting: Sitting, room: Address | None) -> None:
        if sitting.room:
            self.transaction.delete(RoomPointer, sitting.room)
        sitting.room = room
        if room:
            self.transaction.put(room, RoomPointer(code=sitting.table.code), TABLE_LIFE)

    def person(self, address: Address) -> Person:
        if address not in self._people:
            self._people[address] = self.transaction.get(Person, address) or Person()
        return self._people[address]

    def sittings_of(self, address: Address) -> list[Sitting]:
        """Every table at which this person has or had a seat."""
        person = self.person(address)
        found = filter(None, map(self.sitting, person.tables))
        sittings = [sitting for sitting in found if sitting.seat_of(address)]
        person.tables = [sitting.table.code for sitting in sittings]
        return sittings

    def contacts_of(self, address: Address) -> list[Contact]:
        """This person's line to each of their tables."""
        contacts = (c for sitting in self.sittings_of(address) for c in sitting.contacts.values())
        return [contact for contact in contacts if contact.address == address]

    def erase_person(self, address: Address) -> None:
        self._people[address] = Person()  # a blank one is not saved
        self.transaction.delete(Person, address)

    def reader(self, sitting: Sitting, channel: Channel, seat: SeatId | None) -> Reader:
        table = sitting.table
        linked = seat is None and table.rules.has_secrets(table.options)
        link = channel.invitation(table.code, from_room=True).link if linked else ""
        return Reader(table, channel.traits, seat, self.now, link)

    def post(
        self, to: Address, says: Iterable[Say], sitting: Sitting | None = None, **fields: Any
    ) -> None:
        """Queue messages. `fields` are those of `Parcel`."""
        channel = self.services.channel(to)
        if channel is None:
            return
        says, last_part = list(says), fields.pop("last_part", False)
        for say in says:
            parcel = Parcel(text=say.text, queued_at=self.now, **fields)
            parcel.last_part = last_part and say is says[-1]
            if channel.traits.buttons:
                parcel.buttons = [row for row in say.buttons if row]
                # A reply is tied to its stage through the buttons of the message that it answers.
                if parcel.perishable and not any(b.words for row in say.buttons for b in row):
                    parcel.buttons.append([STATUS_BUTTON])
            if sitting:
                parcel.code, parcel.serial = sitting.table.code, sitting.table.timer.serial
                if say.art:
                    seat = sitting.seat_of(to)
                    parcel.media = self._commission(sitting, say.art, to)
                    parcel.without_art = say.without_art
                    parcel.as_link = seat is not None and sitting.contacts[seat].text_only
            self._parcels.append((to, parcel))

    def has_written(self, address: Address) -> bool:
        return any(to == address for to, _ in self._parcels)

    def withhold(self, address: Address) -> None:
        self._parcels = [(to, parcel) for to, parcel in self._parcels if to != address]

    def confirm(self, sitting: Sitting) -> None:
        """Something sent in private whose effect shows only in the room must not seem ignored."""
        origin = self.origin
        if not origin or origin.room or origin.pressed or not origin.sender:
            return
        seat = sitting.seat_of(origin.sender)
        if seat and sitting.contacts[seat].in_room and not self.has_written(origin.sender):
            self.post(origin.sender, [Say("Done. See the group.")])

    def answer(
        self,
        says: str | list[Say],
        sitting: Sitting | None = None,
        tone: Tone = "reply",
        *,
        secret: bool = False,
        **fields: Any,
    ) -> None:
        """Answer the message in hand in the least noisy way that its channel allows."""
        origin, says = self.origin, [Say(says)] if isinstance(says, str) else says
        if origin is None or not says:
            return
        brief = tone != "reply" and len(says) == 1 and len(says[0].text) <= TOAST_LIMIT
        if origin.pressed and brief and self.give_receipt(says[0].text, approving=tone == "ack"):
            return
        if origin.room and not origin.pressed and (tone == "ack" or secret):
            self.give_receipt("", approving=tone != "refusal")
            if not secret:
                return
        to = origin.sender if secret else origin.room or origin.sender
        if to is None:
            return
        seat = sitting.seat_of(origin.sender) if sitting else None
        if secret and origin.room and sitting:
            sitting.said.discard(f"unopened {seat}")  # if this cannot reach them, say why again
        if to == origin.room and tone == "refusal" and sitting and seat:
            says = [Say(f"{sitting.table.seat(seat).name}: {says[0].text}")]
        self.post(to, says, sitting, **fields)

    def give_receipt(self, text: str, *, approving: bool = True) -> bool:
        """A message has one receipt: a toast for a press, a reaction for anything else."""
        receipt = self.origin and self.origin.receipt
        if not receipt or self.has_written(receipt):
            return False
        self.post(receipt, [Say(text)], approving=approving, farewell=True)
        return True

    def start_job(self, name: str, job: Job) -> None:
        self.transaction.put(name, job, JOB_LIFE)
        self.transaction.ring("media", name, self.now)

    def retire_art(self, sitting: Sitting) -> None:
        self.services.store.media.keep_for(self.transaction, sitting.art, LINGER)
        sitting.art = set()

    def save(self) -> None:
        for to, parcel in self._parcels:
            self.transaction.post(to, parcel, parcel.not_before or self.now)
        for sitting in self._sittings.values():
            self._save_sitting(sitting)
        for address, person in self._people.items():
            if person != STRANGER:
                self.transaction.put(address, person, PERSON_LIFE)
        for name, job in self._drawing.items():
            self.start_job(name, job)

    def _commission(self, sitting: Sitting, art: Art, recipient: Address) -> str:
        """The name under which the picture will be found."""
        if art.painter == SINGLE and art.form == "mp4":
            return art.clips[0]  # clips are stored in this form
        name = keys.digest(f"{sitting.table.seed}{sitting.table.round}{art.model_dump_json()}")
        if name not in self._drawing:
            self._drawing[name] = self.transaction.get(Job, name) or Job(draw=art)
        self._drawing[name].waiting.add(recipient)
        sitting.art.add(name)
        return name

    def _save_sitting(self, sitting: Sitting) -> None:
        table, transaction, media = sitting.table, self.transaction, self.services.store.media
        round_loaded, pictures_loaded = self._as_loaded[table.code]
        pictures = set() if table.closed else table.media()
        media.keep_for(transaction, pictures_loaded - pictures, LINGER)
        if table.closed:
            self.retire_art(sitting)
            transaction.delete(Sitting, table.code)
            transaction.delete(PagePointer, sitting.page)
            transaction.write("DEL", keys.prompts(table.code))
            transaction.unschedule("deadlines", table.code)
            return
        if table.round != round_loaded:
            media.keep_for(transaction, pictures, MEDIA_LIFE)
        if transaction.put(table.code, sitting, TABLE_LIFE):
            transaction.schedule("deadlines", table.code, table.alarm())
            transaction.prolong(PagePointer, sitting.page, TABLE_LIFE)
            if sitting.room:
                transaction.prolong(RoomPointer, sitting.room, TABLE_LIFE)

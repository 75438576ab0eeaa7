"""The work on one event: records are read, changed in memory, and saved in one commit."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeVar

from bridge.channel.contract import Channel
from bridge.channel.messages import Address, Button
from bridge.language.speech import Art, Recipient, Reply
from bridge.work.records import (
    JOB_LIFE,
    PERSON_LIFE,
    STRANGER,
    TABLE_LIFE,
    Contact,
    Job,
    Origin,
    PagePointer,
    Person,
    QueuedMessage,
    RoomPointer,
    StoredTable,
)
from bridge.work.services import Services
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


def run(services: Services, change: Callable[["UnitOfWork"], T]) -> T | None:
    def attempt(transaction: Transaction) -> T:
        work = UnitOfWork(services, transaction)
        result = change(work)
        work.save()
        return result

    return services.store.transact(attempt)


class UnitOfWork:
    def __init__(self, services: Services, transaction: Transaction) -> None:
        self.services = services
        self.transaction = transaction
        self.now = transaction.now
        self.origin: Origin | None = None
        self._parcels: list[tuple[Address, QueuedMessage]] = []
        self._tables: dict[str, StoredTable] = {}
        self._as_loaded: dict[str, tuple[int, set[str]]] = {}  # round and pictures
        self._people: dict[Address, Person] = {}
        self._drawing: dict[str, Job] = {}

    def table(self, code: str) -> StoredTable | None:
        if code not in self._tables and (stored := self.transaction.get(StoredTable, code)):
            self.add(stored)
        stored = self._tables.get(code)
        return None if stored is None or stored.table.closed else stored

    def add(self, stored: StoredTable) -> None:
        table = stored.table
        self._tables[table.code] = stored
        self._as_loaded[table.code] = (table.round, table.media())

    def room_table(self, room: Address) -> StoredTable | None:
        pointer = self.transaction.get(RoomPointer, room)
        stored = self.table(pointer.code) if pointer else None
        return stored if stored and stored.room == room else None

    def set_room(self, stored: StoredTable, room: Address | None) -> None:
        if stored.room:
            self.transaction.delete(RoomPointer, stored.room)
        stored.room = room
        if room:
            self.transaction.put(room, RoomPointer(code=stored.table.code), TABLE_LIFE)

    def person(self, address: Address) -> Person:
        if address not in self._people:
            self._people[address] = self.transaction.get(Person, address) or Person()
        return self._people[address]

    def tables_of(self, address: Address) -> list[StoredTable]:
        """Every table at which this person has or had a seat."""
        person = self.person(address)
        found = filter(None, map(self.table, person.tables))
        tables = [stored for stored in found if stored.seat_of(address)]
        person.tables = [stored.table.code for stored in tables]
        return tables

    def contacts_of(self, address: Address) -> list[Contact]:
        """This person's line to each of their tables."""
        contacts = (c for stored in self.tables_of(address) for c in stored.contacts.values())
        return [contact for contact in contacts if contact.address == address]

    def erase_person(self, address: Address) -> None:
        self._people[address] = Person()  # a blank one is not saved
        self.transaction.delete(Person, address)

    def recipient(self, stored: StoredTable, channel: Channel, seat: SeatId | None) -> Recipient:
        table = stored.table
        linked = seat is None and table.rules.has_secrets(table.options)
        link = channel.invitation(table.code, from_room=True).link if linked else ""
        return Recipient(table, channel.traits, seat, self.now, link)

    def post(
        self, to: Address, says: Iterable[Reply], stored: StoredTable | None = None, **fields: Any
    ) -> None:
        """Queue messages. `fields` are those of `Parcel`."""
        channel = self.services.channel(to)
        if channel is None:
            return
        says, last_part = list(says), fields.pop("last_part", False)
        for say in says:
            queued = QueuedMessage(text=say.text, queued_at=self.now, **fields)
            queued.last_part = last_part and say is says[-1]
            if channel.traits.buttons:
                queued.buttons = [row for row in say.buttons if row]
                # A reply is tied to its stage through the buttons of the message that it answers.
                if queued.perishable and not any(b.words for row in say.buttons for b in row):
                    queued.buttons.append([STATUS_BUTTON])
            if stored:
                queued.code, queued.serial = stored.table.code, stored.table.timer.serial
                if say.art:
                    seat = stored.seat_of(to)
                    queued.media = self._commission(stored, say.art, to)
                    queued.without_art = say.without_art
                    queued.as_link = seat is not None and stored.contacts[seat].text_only
            self._parcels.append((to, queued))

    def has_written(self, address: Address) -> bool:
        return any(to == address for to, _ in self._parcels)

    def withhold(self, address: Address) -> None:
        self._parcels = [(to, queued) for to, queued in self._parcels if to != address]

    def confirm(self, stored: StoredTable) -> None:
        """Something sent in private whose effect shows only in the room must not seem ignored."""
        origin = self.origin
        if not origin or origin.room or origin.pressed or not origin.sender:
            return
        seat = stored.seat_of(origin.sender)
        if seat and stored.contacts[seat].in_room and not self.has_written(origin.sender):
            self.post(origin.sender, [Reply("Done. See the group.")])

    def answer(
        self,
        says: str | list[Reply],
        stored: StoredTable | None = None,
        tone: Tone = "reply",
        *,
        secret: bool = False,
        **fields: Any,
    ) -> None:
        """Answer the message in hand in the least noisy way that its channel allows."""
        origin, says = self.origin, [Reply(says)] if isinstance(says, str) else says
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
        seat = stored.seat_of(origin.sender) if stored else None
        if secret and origin.room and stored:
            stored.said.discard(f"unopened {seat}")  # if this cannot reach them, say why again
        if to == origin.room and tone == "refusal" and stored and seat:
            says = [Reply(f"{stored.table.seat(seat).name}: {says[0].text}")]
        self.post(to, says, stored, **fields)

    def give_receipt(self, text: str, *, approving: bool = True) -> bool:
        """A message has one receipt: a toast for a press, a reaction for anything else."""
        receipt = self.origin and self.origin.receipt
        if not receipt or self.has_written(receipt):
            return False
        self.post(receipt, [Reply(text)], approving=approving, farewell=True)
        return True

    def start_job(self, name: str, job: Job) -> None:
        self.transaction.put(name, job, JOB_LIFE)
        self.transaction.make_due("media", name, self.now)

    def retire_art(self, stored: StoredTable) -> None:
        self.services.store.media.keep_for(self.transaction, stored.art, LINGER)
        stored.art = set()

    def save(self) -> None:
        for to, queued in self._parcels:
            self.transaction.post(to, queued, queued.not_before or self.now)
        for stored in self._tables.values():
            self._save_table(stored)
        for address, person in self._people.items():
            if person != STRANGER:
                self.transaction.put(address, person, PERSON_LIFE)
        for name, job in self._drawing.items():
            self.start_job(name, job)

    def _commission(self, stored: StoredTable, art: Art, recipient: Address) -> str:
        """The name under which the picture will be found."""
        if art.painter == "single" and art.form == "mp4":
            return art.clips[0]  # clips are stored in this form
        name = keys.digest(f"{stored.table.seed}{stored.table.round}{art.model_dump_json()}")
        if name not in self._drawing:
            self._drawing[name] = self.transaction.get(Job, name) or Job(draw=art)
        self._drawing[name].waiting.add(recipient)
        stored.art.add(name)
        return name

    def _save_table(self, stored: StoredTable) -> None:
        table, transaction, media = stored.table, self.transaction, self.services.store.media
        round_loaded, pictures_loaded = self._as_loaded[table.code]
        pictures = set() if table.closed else table.media()
        media.keep_for(transaction, pictures_loaded - pictures, LINGER)
        if table.closed:
            self.retire_art(stored)
            transaction.delete(StoredTable, table.code)
            transaction.delete(PagePointer, stored.page)
            transaction.write("DEL", keys.prompts(table.code))
            transaction.unschedule("deadlines", table.code)
            return
        if table.round != round_loaded:
            media.keep_for(transaction, pictures, MEDIA_LIFE)
        if transaction.put(table.code, stored, TABLE_LIFE):
            transaction.schedule("deadlines", table.code, table.alarm())
            transaction.prolong(PagePointer, stored.page, TABLE_LIFE)
            if stored.room:
                transaction.prolong(RoomPointer, stored.room, TABLE_LIFE)

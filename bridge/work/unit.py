"""The work on one event: records are read, changed in memory, and saved in one commit."""

from collections.abc import Callable
from typing import TypeVar

from bridge.channel.messages import Address
from bridge.language.art import Art
from bridge.language.folders import ENGLISH
from bridge.language.recipient import Recipient, Wording
from bridge.work.clubs import Clubs
from bridge.work.queued import QueuedMessage
from bridge.work.recaps import Recaps
from bridge.work.records import (
    HELD,
    HELD_LIFE,
    JOB_LIFE,
    PERSON_LIFE,
    STRANGER,
    TABLE_LIFE,
    Contact,
    Job,
    Origin,
    PagePointer,
    Person,
    RoomPointer,
    StoredTable,
)
from bridge.work.services import Services
from engine.seats import SeatId
from engine.store import keys, news
from engine.store.transaction import Transaction
from engine.table import Table

T = TypeVar("T")

MEDIA_LIFE = 8 * keys.DAY
LINGER = 600  # a picture outlives its round by this, for the messages still carrying it
# Pictures fall due in the order of their messages, so that one is sent while the next is drawn.
DRAWINGS_APART = 0.0001


def run(services: Services, change: Callable[["UnitOfWork"], T]) -> T | None:
    def attempt(transaction: Transaction) -> T:
        work = UnitOfWork(services, transaction)
        result = change(work)
        work.save()
        return result

    return services.store.transact(attempt)


def look(services: Services) -> "UnitOfWork":
    """For a page, which only reads: it is never saved."""
    return UnitOfWork(services, Transaction(services.store.redis, services.store.now()))


class UnitOfWork:
    def __init__(self, services: Services, transaction: Transaction) -> None:
        self.services = services
        self.transaction = transaction
        self.now = transaction.now
        self.recaps = Recaps(transaction, services.store.media)
        self.clubs = Clubs(transaction, services.store.redis)
        self.origin: Origin | None = None
        self.moved = False
        self.searched = False
        self.answered_later = False  # by a job
        self.erased: Address | None = None
        self.queued: list[tuple[Address, QueuedMessage]] = []
        self._tables: dict[str, StoredTable] = {}
        self._as_loaded: dict[str, Table] = {}
        self._people: dict[Address, Person] = {}
        self._drawing: dict[str, Job] = {}

    def table(self, code: str) -> StoredTable | None:
        if code not in self._tables and (stored := self.transaction.get(StoredTable, code)):
            self.add(stored)
        stored = self._tables.get(code)
        return None if stored is None or stored.table.closed else stored

    def add(self, stored: StoredTable) -> None:
        self._tables[stored.table.code] = stored
        self._as_loaded[stored.table.code] = stored.table

    def changes(self) -> list[tuple[Table, Table]]:
        """Each table as it was read, and as it is now."""
        return [(self._as_loaded[code], stored.table) for code, stored in self._tables.items()]

    def undo(self) -> None:
        """Drop every change but the counts that limit a sender."""
        counts = {address: person.manners for address, person in self._people.items()}
        self.transaction.drop_writes()
        self.clubs = Clubs(self.transaction, self.services.store.redis)
        self.queued, self._tables, self._people, self._drawing = [], {}, {}, {}
        for address, manners in counts.items():
            self.person(address).manners = manners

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

    def seats_of(self, address: Address) -> list[tuple[StoredTable, SeatId]]:
        """Where this person is seated now, the table joined last at the end."""
        tables = self.tables_of(address)
        return [(stored, seat) for stored in tables if (seat := stored.seated(address))]

    def contacts_of(self, address: Address) -> list[Contact]:
        """This person's contact at each of their tables."""
        contacts = (c for stored in self.tables_of(address) for c in stored.contacts.values())
        return [contact for contact in contacts if contact.address == address]

    def erase_person(self, address: Address) -> None:
        self._people[address] = Person()  # a blank one is not saved
        self.erased = address
        self.transaction.delete(Person, address)
        self.transaction.unschedule("deadlines", f"{HELD}:{address}")
        self.transaction.count(keys.ERASURES)

    def wording(self, to: Address, stored: StoredTable | None = None) -> Wording:
        """As for a page, if one asked or takes the place of this person's messages."""
        services, page, origin = self.services, self.services.page_channel, self.origin
        seat = stored.seat_of(to) if stored else None
        asked = origin and origin.on_page and origin.sender == to
        on_page = asked or (stored and seat in stored.on_pages)
        can = page.can if page and on_page else services.can(to)
        return Wording(services.language(self.language(to, stored)), can)

    def language(self, to: Address, stored: StoredTable | None = None) -> str:
        """A room has its table's. A person has their own, or else that of the table in hand."""
        origin = self.origin
        if origin and to == origin.room:
            stored = self.room_table(to)
        if stored and to == stored.room:
            return stored.table.options.language
        if origin and to in (origin.sender, origin.room, origin.receipt):
            own, to = origin.language, origin.sender or ""
        elif stored and (seat := stored.seat_of(to)):
            own = stored.contacts[seat].language
        else:
            own = self.known(to).language
        if own:
            return own
        if stored := stored or next(reversed(self._tables.values()), None):
            return stored.table.options.language
        return self.known(to).usual_language or ENGLISH

    def speak(self, language: str) -> None:
        """Answer the sender in this language of their own, even if they are then forgotten."""
        if self.origin:
            self.origin = self.origin.model_copy(update={"language": language})

    def known(self, address: Address) -> Person:
        """Only to be read: `person` would have it saved."""
        return self._people.get(address) or self.transaction.get(Person, address) or STRANGER

    def recipient(self, stored: StoredTable, to: Address, seat: SeatId | None) -> Recipient:
        table, channel, wording = stored.table, self.services.channel(to), self.wording(to, stored)
        link = ""
        if channel and seat is None and table.has_secrets:
            link = channel.invitation(table.code, from_room=True).link
        learner = stored if to == stored.room else stored.contacts.get(seat or 0)
        return Recipient(
            wording.language,
            wording.can,
            table=table,
            seat=seat,
            now=self.now,
            private_link=link,
            explained=learner.explained if learner else {},
        )

    def queue(self, to: Address, queued: QueuedMessage) -> None:
        self.queued.append((to, queued))

    def has_written(self, address: Address) -> bool:
        return any(to == address for to, _ in self.queued)

    def withhold(self, address: Address) -> None:
        self.queued = [(to, queued) for to, queued in self.queued if to != address]

    def start_job(self, name: str, job: Job, *, ahead: float = 0) -> None:
        self.answered_later |= job.origin is not None
        self.transaction.put(name, job, JOB_LIFE)
        self.transaction.make_due("media", name, self.now - ahead)
        self.services.store.media.keep_for(self.transaction, job.stored_files, JOB_LIFE)

    def retire_art(self, stored: StoredTable) -> None:
        self.services.store.media.keep_for(self.transaction, stored.art, LINGER)
        stored.art = set()

    def save(self) -> None:
        for to, queued in self.queued:
            if queued.on_page:
                self._add_news(to, queued)
            else:
                self.transaction.post(to, queued, queued.not_before or self.now)
        for stored in self._tables.values():
            self._save_table(stored)
        self.clubs.records.save()
        for address, person in self._people.items():
            if person != STRANGER:
                self.transaction.put(address, person, PERSON_LIFE)
            if held := person.held:
                self.transaction.schedule("deadlines", f"{HELD}:{address}", held.at + HELD_LIFE)
        # Some messages may have been withheld.
        carried = {name for _, queued in self.queued for name in queued.pictures}
        for later, (name, job) in enumerate(reversed(self._drawing.items())):
            if name in carried:
                self.start_job(name, job, ahead=later * DRAWINGS_APART)

    def commission(
        self, stored: StoredTable, art: Art, recipient: Address, *, perishable: bool
    ) -> str:
        """The name under which the picture will be found."""
        if art.needs_no_drawing:
            return art.clips[0]
        name = keys.digest(f"{stored.table.seed}{stored.table.round}{art.model_dump_json()}")
        serial = stored.table.timer.serial if perishable else None
        if name not in self._drawing:
            self._drawing[name] = self.transaction.get(Job, name) or Job(
                draw=art, code=stored.table.code, serial=serial
            )
        job = self._drawing[name]
        job.waiting.add(recipient)
        job.serial = None if job.serial is None else serial
        stored.art.add(name)
        return name

    def _add_news(self, to: Address, queued: QueuedMessage) -> None:
        """A page's news needs no outbox: it is there, once, with the commit."""
        tone: news.Tone = queued.tone
        if tone == "reply" and (queued.talk or queued.weight == "news"):
            tone = "talk" if queued.talk else "news"
        item = news.Item(id=keys.token(), text=queued.text, tone=tone, code=queued.code)
        life = news.FAREWELL_LIFE if queued.farewell else news.LIFE
        self.services.store.news.add(self.transaction, to, [item], life)

    def _save_table(self, stored: StoredTable) -> None:
        table, transaction, media = stored.table, self.transaction, self.services.store.media
        loaded = self._as_loaded[table.code]
        pictures = set() if table.closed else table.media()
        # An entry that is replaced within its stage has been shown to nobody.
        replacing = loaded.uploads and table.current and table.timer.serial == loaded.timer.serial
        media.keep_for(transaction, loaded.media() - pictures, 0 if replacing else LINGER)
        self.recaps.follow(stored, loaded)
        self.clubs.follow(stored, loaded)
        if loaded.current and (table.first_stage != loaded.first_stage or not table.current):
            self.services.store.audience.erase(transaction, stored.ballot_of(loaded))
        if table.closed:
            self.retire_art(stored)
            transaction.delete(StoredTable, table.code)
            transaction.delete(PagePointer, stored.page)
            transaction.write("DEL", keys.prompts(table.code))
            transaction.unschedule("deadlines", table.code)
            transaction.publish(keys.table_topic(table.code))
            return
        new_day = table.active_at // keys.DAY != loaded.active_at // keys.DAY
        if new_day or (table.round, table.winners) != (loaded.round, loaded.winners):
            media.keep_for(transaction, pictures, MEDIA_LIFE)
        if transaction.put(table.code, stored, TABLE_LIFE):
            transaction.schedule("deadlines", table.code, table.alarm())
            transaction.publish(keys.table_topic(table.code))
            transaction.prolong(PagePointer, stored.page, TABLE_LIFE)
            if stored.room:
                transaction.prolong(RoomPointer, stored.room, TABLE_LIFE)

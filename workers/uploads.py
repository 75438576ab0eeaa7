"""A player's file becomes an entry or a deck, or is refused with the reason."""

from functools import partial
from typing import Any

from bridge.announce.announcing import act
from bridge.channel.failures import Rejected, TooLarge
from bridge.channel.loop import Loop
from bridge.channel.messages import Attachment, Phrase, channel_of
from bridge.decks.cards import MAX_BYTES
from bridge.decks.reading import ReadDeck
from bridge.decks.store import deck_name
from bridge.gifs.candidates import OWN
from bridge.language.reply import Reply
from bridge.media.formats import MAX_MEDIA_BYTES, Prepared, Rendered
from bridge.media.pool import MediaPool
from bridge.media.refusals import DownloadFailed, FileTooLarge, NoGifAtLink, UnusableMedia
from bridge.work import shares
from bridge.work.records import PERSON_LIFE, Job, Person, StoredTable
from bridge.work.replies import Content, answer, confirm
from bridge.work.searches import Offered
from bridge.work.services import Services
from bridge.work.unit import MEDIA_LIFE, UnitOfWork, run
from engine.actions.playing import PictureFailed, PictureReady
from engine.deck import Deck
from engine.refusals import NotNow, Refusal
from engine.store.media import StorageFull
from workers.fairness import decoding
from workers.fairness.awaiting import awaited_job, end_job, wants
from workers.fairness.turns import Turns

MAX_OWN_DECKS = 5
MEGABYTE = 1024 * 1024
OVER_SHARE = {
    "storage": "no-room",
    "sender_storage": "no-room-for-you",
    "table_storage": "no-room-for-the-table",
    "sender_decoding": "no-time-for-you",
    "table_decoding": "no-time-for-the-table",
}


class _Dropped(Exception):
    """Nobody awaits the file any more, and its job has been ended."""


class Uploads:
    def __init__(self, services: Services, loop: Loop, pool: MediaPool, turns: Turns) -> None:
        self._services = services
        self._media = services.store.media
        self._loop = loop
        self._pool = pool
        self._turns = turns

    def receive(self, name: str, job: Job) -> None:
        """Raises a `Failure` if the download is worth another try."""
        try:
            (self._receive_picture if job.code else self._receive_deck)(name, job)
        except Refusal as refusal:
            self.refuse(name, refusal)
        except (StorageFull, decoding.OverShare) as over:
            self.refuse(name, Phrase(OVER_SHARE[over.limit]))
            run(self._services, partial(shares.report, limit=over.limit))
        except _Dropped:
            pass

    def refuse(self, name: str, reason: Content) -> None:
        def change(work: UnitOfWork) -> None:
            job = end_job(work, name)
            if job and not job.code:
                answer(work, reason, tone="refusal", weight="news")
            elif job and (stored := _awaiting(work, job, name)):
                answer(work, reason, stored, "refusal", weight="news")
                act(work, stored, PictureFailed(name))

        run(self._services, change)

    def _decode(self, name: str, job: Job, function: str, *args: Any, **kwargs: Any) -> Any:
        """Much may have changed while it waited for its turn."""

        def may_go_on(work: UnitOfWork) -> bool:
            work.transaction.read_ahead((Job, name), (StoredTable, job.code), *decoding.debts(job))
            if awaited := awaited_job(work, name) is not None:
                decoding.check(work, job)
            return awaited

        with self._turns.take(job.owner, file_from=job.sender):
            if not run(self._services, may_go_on):
                raise _Dropped
            before = self._pool.cpu_used()
            try:
                return self._pool.run(function, *args, **kwargs)
            finally:
                if (seconds := self._pool.cpu_used() - before) > decoding.FREE_SECONDS:
                    run(self._services, partial(decoding.charge, job=job, seconds=seconds))

    def _download(self, job: Job, file: Attachment, limit: int) -> bytes:
        run(self._services, partial(decoding.check, job=job))
        # A page's file is with us already, whichever channel its sender is on.
        channel = self._services.page_channel if file.stored else self._services.channel(job.sender)
        try:
            if (file.size or 0) > limit:
                raise TooLarge("declared_size")
            if job.linked:
                fetching = self._services.gif_hosts.fetch(file.source, limit)
            elif channel:
                fetching = channel.fetch(file, limit)
            else:
                raise Rejected("channel_off")
            return self._loop.submit(fetching).result()
        except TooLarge:
            raise FileTooLarge(limit // MEGABYTE) from None
        except Rejected:
            raise (NoGifAtLink if job.linked else DownloadFailed) from None

    def _receive_picture(self, name: str, job: Job) -> None:
        file, prepared = self._best_of(name, job)
        notes = {"identity": file.identity, f"handle:{channel_of(job.sender)}": file.handle}
        clip = prepared.clip
        self._media.put(
            name,
            clip.mime,
            clip.data,
            MEDIA_LIFE,
            prepared.fingerprint,
            notes,
            sender=job.sender,
            table=job.code,
        )

        verdicts: dict[str, bool] = {}  # the commit may be tried again, with one more rival

        def change(work: UnitOfWork) -> None:
            work.transaction.read_ahead((Job, name), (StoredTable, job.code))
            if end_job(work, name) is None:
                return
            if stored := _awaiting(work, job, name):
                table = stored.table
                rivals = table.current.rivals(table) if table.current else []
                unjudged = [rival for rival in rivals if rival not in verdicts]
                if unjudged:
                    with self._turns.take(job.code):
                        verdicts.update(self._compare(file, prepared, unjudged))
                same = frozenset(rival for rival in rivals if verdicts[rival])
                _enter(work, stored, PictureReady(name, prepared.moving, same))
            else:
                self._media.keep_for(work.transaction, [name], 0)

        run(self._services, change)

    def _compare(self, file: Attachment, prepared: Prepared, rivals: list[str]) -> dict[str, bool]:
        """For each rival, whether it is the same GIF."""
        verdicts = dict.fromkeys(rivals, True)
        stored = self._media.read_fields_of(rivals, "identity", "fingerprint")
        unsure = {}
        for rival, (identity, fingerprint) in zip(rivals, stored, strict=True):
            if file.identity.startswith(OWN) or identity.decode().startswith(OWN):
                verdicts[rival] = False
            elif not identity or identity != file.identity.encode():
                unsure[rival] = fingerprint
        for with_clips in (False, True):  # which only entries that look alike need
            if not unsure:
                break
            clips = self._media.read_all(list(unsure)) if with_clips else [b""] * len(unsure)
            ours = prepared.fingerprint, prepared.clip.data if with_clips else b""
            others = list(zip(unsure.values(), clips, strict=True))
            alike = self._pool.run("bridge.media.matching.fingerprint:same_as", ours, others)
            found = dict(zip(unsure, alike, strict=True))
            verdicts.update((rival, bool(same)) for rival, same in found.items())
            unsure = {rival: unsure[rival] for rival in unsure if found[rival] is None}
        return verdicts

    def _best_of(self, name: str, job: Job) -> tuple[Attachment, Prepared]:
        """Of several attachments, the first that moves, else the first still."""
        stored = self._services.store.get(StoredTable, job.code)
        play = stored.table.current if stored else None
        compared = bool(stored and play and play.compares_pictures(stored.table))
        if job.picked:
            return self._picked(name, job, job.picked, compared=compared)
        usable, problem = [], UnusableMedia()
        for file in job.files:
            try:
                data = self._download(job, file, MAX_MEDIA_BYTES)
                prepared: Prepared = self._decode(
                    name, job, "bridge.media.prepare:prepare", data, fingerprint=compared
                )
            except UnusableMedia as unusable:
                problem = unusable
                continue
            if prepared.moving:
                return file, prepared
            usable.append((file, prepared))
        if not usable:
            raise problem
        return usable[0]

    def _picked(
        self, name: str, job: Job, picked: Offered, *, compared: bool
    ) -> tuple[Attachment, Prepared]:
        """It is a clip of ours already, and lacks at most a fingerprint."""
        mime, data = self._media.read_fields(picked.media, "mime", "data")
        if not data:
            raise DownloadFailed
        file = Attachment(source=picked.media, identity=picked.identity)
        if compared and not picked.identity.startswith(OWN):
            return file, self._decode(name, job, "bridge.media.prepare:prepare", data)
        return file, Prepared(Rendered(data, mime.decode()), mime == b"video/mp4", fingerprint=b"")

    def _receive_deck(self, name: str, job: Job) -> None:
        data = self._download(job, job.files[0], MAX_BYTES)
        code_page = self._services.wording(job.sender).language.about.code_page
        read = self._decode(
            name, job, "bridge.decks.reading:read_deck", data, job.files[0].name, code_page
        )
        stored = self._services.decks.keep(
            Deck(read.answers, read.prompts), PERSON_LIFE, job.sender
        )
        run(self._services, partial(self._add_deck, name, read, stored))

    def _add_deck(self, name: str, read: ReadDeck, stored: str, work: UnitOfWork) -> None:
        job = end_job(work, name)
        sender = job.origin.sender if job and job.origin else None
        channel = self._services.channel(sender) if sender else None
        if not (sender and channel and work.transaction.get(Person, sender)):
            self._media.keep_for(work.transaction, [stored], 0)
            return
        decks, title = work.person(sender).decks, deck_name(read.name)
        dropped = title if title in decks or len(decks) < MAX_OWN_DECKS else next(iter(decks))
        if dropped in decks:
            self._media.keep_for(work.transaction, [decks.pop(dropped)], 0)
        decks[title] = stored
        to = work.wording(sender)
        lines = [to.text(read.summary()), to.text("how-to-use-a-deck", name=title)]
        if dropped != title:
            lines.append(to.text("deck-dropped", most=MAX_OWN_DECKS, name=dropped))
        answer(work, [Reply("\n".join(lines))], weight="news")


def _awaiting(work: UnitOfWork, job: Job, name: str) -> StoredTable | None:
    """The table, if it still wants the file."""
    stored = work.table(job.code)
    return stored if stored and wants(stored, name) else None


def _enter(work: UnitOfWork, stored: StoredTable, ready: PictureReady) -> None:
    try:
        act(work, stored, ready)
        confirm(work, stored)
    except Refusal as refusal:
        seat = stored.seat_of(work.origin.sender) if work.origin else None
        meant = not isinstance(refusal, NotNow) or (work.origin and work.origin.addressed)
        if meant or (seat and stored.first_hint(seat)):
            answer(work, refusal, stored, "refusal", weight="news")
        act(work, stored, PictureFailed(ready.media))

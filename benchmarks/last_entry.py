"""Last entry in to board out: eight filmed entries, real media work, a group and two phones."""

import argparse
import random
import time
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.boards import ENTRIES, filmed
from benchmarks.cast import phone_numbers, table_of
from benchmarks.figures import OURSELVES, Yardstick, cpu_seconds, listed, resident_megabytes, spread
from bridge.telegram.addresses import Chat
from engine.store import prompts
from partyline.sandbox.standins.twilio import Media
from tests.support.processes import Deployment
from tests.support.programs import until

PHONES, MMS_BOARDS = 2, 2


class Table:
    """A Boss and eight entrants."""

    def __init__(self, site: Deployment, phones: list[str]) -> None:
        self.site, self.phones, telegram = site, phones, site.telegram
        names = ["".join(letters).title() for letters in product("bdf", "aeo")]
        self.boss, *self.users = map(telegram.add_user, names[: 1 + ENTRIES - PHONES])
        self.group = telegram.add_group("Friends", self.boss)
        self.say(self.boss, "/new")
        self.code = until(lambda: table_of(site.store, Chat(self.boss).address)).table.code
        for user in self.users:
            self.say(user, "/join")
        for phone, name in zip(phones, names[-PHONES:], strict=True):
            site.twilio.text(phone, f"{self.code} {name}")
        self.say(self.boss, "/go")
        until(self.prompted)
        self.say(self.boss, "/draw")
        until(self.prompted)

    def say(self, user: int, text: str = "", **more: object) -> None:
        self.site.telegram.say(user, text, chat=self.group, **more)
        self.site.telegram.settle()

    def prompted(self) -> bool:
        """Whether the current stage's prompts are all out."""
        serial = self.site.table(self.code).timer.serial
        return prompts.read(self.site.redis, self.code).all_out(serial)

    def boards_out(self, since: float) -> tuple[float, float] | None:
        """When the group's board and the phones' last were sent, if all have been."""
        in_group = [p.at for p in self.site.telegram.bot_posts(self.group) if p.media]
        sent = (each for phone in self.phones for each in self.site.twilio.accepted(phone))
        on_phones = [each.at for each in sent if each.media_urls]
        boards = sum(at > since for at in (*in_group, *on_phones))
        return (in_group[-1], max(on_phones)) if boards == 1 + MMS_BOARDS * PHONES else None

    def play(self, files: list[bytes]) -> tuple[float, float]:
        telegram = self.site.telegram
        for phone in self.phones:
            self.site.twilio.text(phone, media=[Media(files.pop(), "video/mp4")])
        for user in self.users[1:]:
            self.say(user, media=telegram.file("animation", files.pop()))
        until(lambda: len(self.site.table(self.code).play.stage.entries) == ENTRIES - 1, 60)
        time.sleep(0.3)  # their acknowledgements go out
        last, began = telegram.file("animation", files.pop()), time.time()
        self.say(self.users[0], media=last)
        in_group, on_phones = until(lambda: self.boards_out(began), 60)
        return in_group - began, on_phones - began


def entries(folder: Path | None) -> list[bytes]:
    if folder is None:
        return [filmed(seed, 3) for seed in range(ENTRIES)]
    # Files whose names start alike may be the same GIF, which would not reach the board.
    paths = {path.name.split("-")[0]: path for path in sorted(folder.glob("*.mp4"))}
    return [path.read_bytes() for path in paths.values()]


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clips", type=Path, help="a folder of .mp4 files; default: generated")
    parser.add_argument("--rounds", type=int, default=10)
    options = parser.parse_args(argv)
    files, numbers = entries(options.clips), phone_numbers()
    if len(files) < ENTRIES:
        parser.error(f"the folder needs at least {ENTRIES} different .mp4 files")
    with TemporaryDirectory() as folder, Deployment(folder, latency=0.1) as site:
        site.start("web", "worker")

        yardstick = Yardstick()

        def a_round(seed: int) -> tuple[float, float]:
            yardstick.measure()
            table = Table(site, [next(numbers) for _ in range(PHONES)])
            return table.play(random.Random(seed).sample(files, ENTRIES))

        a_round(-1)  # the media children load
        used = cpu_seconds(site)
        in_group, on_phones = zip(*map(a_round, range(1, options.rounds + 1)), strict=True)
        each = {name: cpu / options.rounds for name, cpu in (cpu_seconds(site) - used).items()}
        resident = resident_megabytes(site)
    ours = sum(each.values()) - each[OURSELVES]
    print("\nLast entry in to board out")
    print(f"  Telegram: {spread(in_group)}")
    print(f"  MMS, both boards to both phones: {spread(on_phones)}")
    print(f"  CPU seconds a round, with seating in place of voting: {listed(each, '.2f')}")
    print(f"  rounds a minute on one core: {60 / ours:.0f}")
    print(f"  {yardstick}")
    print(f"  resident MB: {listed(resident)}")


if __name__ == "__main__":
    main()

"""What a round of GIFs costs in CPU and in waiting, beside an earlier version and FFmpeg.

Both versions run as real processes and get the same files in turn. Neither gets a file twice.
"""

import argparse
import re
import shutil
import subprocess
import time
from collections import Counter, defaultdict, deque
from contextlib import ExitStack
from io import BytesIO
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import av

from benchmarks import plain_ffmpeg
from benchmarks.cast import phone_numbers
from benchmarks.figures import OURSELVES, Yardstick, cpu_seconds, listed, peak_megabytes
from benchmarks.footage import Footage
from bridge.media.codecs.videos import DECODER_LIMITS, UNSMOOTHED
from bridge.media.formats import EXTENSIONS
from engine.store import keys
from partyline.sandbox.standins.twilio import Media
from tests.support.processes import ROOT, Deployment
from tests.support.programs import until

EACH_WAY = 4  # entries from Telegram, and as many by MMS
MMS_BOARDS = 2
TODAY = "today"
PATIENCE = 120
LOOKS_APART = 0.08  # or our own questions would show in Redis's CPU
FROM_PHONES = {
    "1080p H.264": ((1920, 1080), "libx264"),
    "1080p HEVC": ((1920, 1080), "libx265"),
    "4K H.264": ((3840, 2160), "libx264"),
    "4K HEVC": ((3840, 2160), "libx265"),
}
PHONE_FILES = 3  # of each kind
NUMBERS = phone_numbers()


class Table:
    """A Boss and eight entrants. It reads no stored record, for those differ between versions."""

    def __init__(self, site: Deployment) -> None:
        self.site, telegram = site, site.telegram
        names = ("".join(letters).title() for letters in product("bdf", "aeo"))
        self.boss, *self.users = (telegram.add_user(next(names)) for _ in range(1 + EACH_WAY))
        self.phones = [next(NUMBERS) for _ in range(EACH_WAY)]
        self.group = telegram.add_group("Friends", self.boss)
        self.say(self.boss, "/new")
        code = re.search("[A-Z]{5}", until(lambda: telegram.bot_posts(self.group))[0].text)[0]
        for user in self.users:
            self.say(user, "/join")
        for phone in self.phones:
            site.twilio.text(phone, f"{code} {next(names)}")
        self.say(self.boss, "/go")
        self.settle()

    def say(self, user: int, text: str = "", animation: bytes = b"") -> None:
        telegram = self.site.telegram
        media = telegram.file("animation", animation) if animation else None
        telegram.say(user, text, chat=self.group, media=media)
        telegram.settle()

    def settle(self) -> None:
        """Until nothing is left to fetch, draw or send."""
        queues = [keys.agenda("media"), keys.agenda("sends")]
        until(lambda: time.sleep(LOOKS_APART) or not self.site.redis.exists(*queues), PATIENCE)
        self.site.twilio.settle()

    def draw(self) -> None:
        self.say(self.boss, "/draw")
        self.settle()

    def enter(self, mp4s: list[bytes], gifs: list[bytes], last_by_mms: bool) -> float:
        """The seconds from the last entry until the group and every phone are sent the boards."""
        entries = [*zip(self.phones, gifs, strict=True), *zip(self.users, mp4s, strict=True)]
        last = entries.pop(0 if last_by_mms else -1)
        for entry in entries:
            self._send(*entry)
        self.settle()
        began = time.time()
        self._send(*last)
        self.settle()
        sent = [post.at for post in self.site.telegram.bot_posts(self.group) if post.media]
        for phone in self.phones:
            sent += [each.at for each in self.site.twilio.accepted(phone) if each.media_urls]
        if sum(at > began for at in sent) != 1 + MMS_BOARDS * EACH_WAY:
            raise SystemExit(f"A board is missing.\n{self.site.logs()}")
        return max(sent) - began

    def _send(self, player: int | str, clip: bytes = b"", text: str = "") -> None:
        if isinstance(player, str):
            self.site.twilio.text(player, text, [Media(clip, "image/gif")] if clip else [])
        else:
            self.say(player, text, clip)

    def vote(self) -> None:
        """All for entry 1. Its owner may not, so one after another tries 2 until somebody wins."""
        telegram, entrants = self.site.telegram, [*self.users, *self.phones]
        board = telegram.bot_posts(self.group)[-1]
        for player in (self.boss, *entrants):
            self._send(player, text="1")
        for player in entrants:
            self._send(player, text="2")
            self.settle()
            if any(post.media for post in telegram.bot_posts(self.group, after=board.id)):
                return
        raise SystemExit(f"Nobody won.\n{self.site.logs()}")

    def save_pictures(self, stem: Path) -> None:
        telegram, twilio = self.site.telegram, self.site.twilio
        posts = [post.media for post in telegram.bot_posts(self.group) if post.media]
        pictures = [Media(telegram.read(each), each.mime) for each in posts]
        pictures += [each for text in twilio.received(self.phones[0]) for each in text.media]
        for index, picture in enumerate(pictures):
            Path(f"{stem}-{index}.{EXTENSIONS[picture.mime]}").write_bytes(picture.data)


def cpu_since(site: Deployment, before: Counter[str]) -> Counter[str]:
    used = cpu_seconds(site) - before
    del used[OURSELVES]
    return used


def rounds(
    sites: dict[str, Deployment], footage: Footage, seconds: int, options: argparse.Namespace
) -> None:
    cpu, waits, others = defaultdict(Counter), defaultdict(list), Counter()
    yardstick, count = Yardstick(), options.rounds
    for number in range(count + 1):  # the first only loads the media children
        mp4s = [footage.from_telegram(seconds if number else 1) for _ in range(EACH_WAY)]
        gifs = [footage.by_mms(seconds if number else 1) for _ in range(EACH_WAY)]
        for name, site in sorted(sites.items(), reverse=number % 4 < 2):
            yardstick.measure()
            table, before = Table(site), cpu_seconds(site)
            table.draw()
            wait = table.enter(mp4s, gifs, last_by_mms=number % 2 == 0)
            table.vote()
            if number:
                cpu[name] += cpu_since(site, before)
                waits[name].append(wait)
            if number and options.keep:
                table.save_pictures(options.keep / f"{name}-{seconds}s-{number}")
        if number and options.ffmpeg:
            others += plain_ffmpeg.costs(options.ffmpeg, [*mp4s, *gifs], seconds)

    print(f"\n{count} rounds of eight entries of {seconds} s; {yardstick}")
    for name in sites:
        each = {process: used / count for process, used in cpu[name].items()}
        print(f"  {name}: CPU a round {sum(each.values()):.2f} s ({listed(each, '.2f')})")
        print(f"    last entry to boards: median {median(waits[name]):.2f} s", end=", ")
        print(f"worst {max(waits[name]):.2f} s")
    if len(sites) > 1:
        print(f"  today, as a share: CPU {share({n: cpu[n].total() for n in sites})}", end=", ")
        print(f"wait {share({name: median(waits[name]) for name in sites})}")
    for what, used in others.items():
        print(f"  ffmpeg, {what}: CPU {used / count:.2f} s")


def from_phones(sites: dict[str, Deployment], footage: Footage) -> None:
    print(f"\nCPU of all processes for one entry of 10 s from a phone, the mean of {PHONE_FILES}")
    for label, (size, codec) in FROM_PHONES.items():
        cpu, refused, decoding = dict.fromkeys(sites, 0.0), Counter(), 0.0
        tables = {name: Table(site) for name, site in sites.items()}
        for table in tables.values():
            table.draw()
        for index in range(PHONE_FILES):
            data = footage.from_a_phone(size, codec)
            decoding += decoding_alone(data) / PHONE_FILES
            for name, table in tables.items():
                before, posts = cpu_seconds(table.site), table.site.telegram.bot_posts(table.group)
                table.say(table.users[index], animation=data)
                table.settle()
                cpu[name] += cpu_since(table.site, before).total() / PHONE_FILES
                refused[name] += len(table.site.telegram.bot_posts(table.group, after=posts[-1].id))
        print(f"  {label}: {listed(cpu, '.2f')} s; share {share(cpu)}; decoding {decoding:.2f} s")
        if refused.total():
            print(f"    refused, and so given up before the end: {listed(+refused)}")


def decoding_alone(data: bytes) -> float:
    """Seconds of CPU, leaving out all that can be left out."""
    with av.open(BytesIO(data)) as container:
        stream = container.streams.video[0]
        stream.codec_context.options = DECODER_LIMITS | UNSMOOTHED | {"skip_frame": "noref"}
        began = time.thread_time()
        deque(container.decode(stream), maxlen=0)
        return time.thread_time() - began


def share(figures: dict[str, float]) -> str:
    return f"{figures[TODAY] / next(iter(figures.values())):.2f}"


def unpacked(revision: str, folder: Path) -> Path:
    archive = folder / "source.tar"
    subprocess.run(["git", "archive", "--output", archive, revision], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder / "source")
    return folder / "source"


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clips", type=Path, help="a folder of .mp4 files; default: generated")
    parser.add_argument("--against", metavar="COMMIT", help="a version to run beside today's")
    parser.add_argument("--ffmpeg", default=shutil.which("ffmpeg"), help="the program, if wanted")
    parser.add_argument("--rounds", type=int, default=6, help="of each length")
    parser.add_argument("--seconds", type=int, nargs="*", default=[3, 10], help="entries' lengths")
    parser.add_argument("--no-phones", action="store_true", help="leave out 1080p and 4K")
    parser.add_argument("--keep", type=Path, help="a folder for the pictures that were sent")
    options = parser.parse_args(argv)
    footage = Footage(options.clips)
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        sites = {}
        for name in filter(None, (options.against, TODAY)):
            folder = Path(stack.enter_context(TemporaryDirectory()))
            source = ROOT if name == TODAY else unpacked(name, folder)
            sites[name] = stack.enter_context(Deployment(folder, latency=0.1, source=source))
            sites[name].start("web", "worker")
        for seconds in options.seconds:
            rounds(sites, footage, seconds, options)
        if not options.no_phones:
            from_phones(sites, footage)
        print("\nThe most that any process held, in MB")
        for name, site in sites.items():
            print(f"  {name}: {listed(peak_megabytes(site))}")


if __name__ == "__main__":
    main()

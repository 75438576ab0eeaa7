"""`partyline up` plays Winning GIF to the end, with the clips in PARTYLINE_TEST_CLIPS if set."""

import os
import re
from pathlib import Path

from partyline.sandbox.standins.twilio import Media
from tests.support.clips import clip, pictures_in
from tests.support.programs import until

PATIENCE = 90


def clips():
    """Lists of different MP4s and different GIFs."""
    if folder := os.environ.get("PARTYLINE_TEST_CLIPS"):
        return [
            # Files whose names start alike may show the same thing.
            list({p.name.split("-")[0]: p.read_bytes() for p in sorted(files)}.values())
            for files in (Path(folder).glob("*.mp4"), Path(folder).glob("*.gif"))
        ]
    return [clip(seed, "mp4") for seed in range(4)], [clip(seed) for seed in range(4, 8)]


class OnTelegram:
    def __init__(self, site, name, user, group, files):
        self.telegram, self.name, self.user, self.group = site.telegram, name, user, group
        self.files = files

    def say(self, text):
        return self.telegram.say(self.user, text, chat=self.group)

    def command(self, text):
        self.say(f"/{text}")

    def send_gif(self):
        file = self.telegram.file("animation", self.files.pop())
        post = self.telegram.say(self.user, chat=self.group, media=file)
        until(lambda: self.telegram.current(post).reaction, PATIENCE)

    def sees(self, pattern):
        def found():
            return [p for p in self.telegram.bot_posts(self.group) if re.search(pattern, p.text)]

        return until(found, PATIENCE)[-1]


class OnPhone:
    def __init__(self, site, name, number, files):
        self.twilio, self.name, self.number, self.files = site.twilio, name, number, files

    def say(self, text):
        assert self.twilio.text(self.number, text).ok

    command = say

    def send_gif(self):
        seen = self.twilio.thread(self.number)[-1].serial
        assert self.twilio.text(self.number, media=[Media(self.files.pop(), "image/gif")]).ok
        self.sees("Got it", after=seen)

    def sees(self, pattern, after=0):
        def found():
            texts = self.twilio.received(self.number, after=after)
            return [text for text in texts if re.search(pattern, text.body)]

        return until(found, PATIENCE)[-1]


def all_see(players, pattern):
    return [player.sees(pattern) for player in players]


def vote(site, code, voters, winner, runner_up):
    table = site.table(code)
    for voter in voters:
        choice = runner_up if voter is winner else winner
        voter.say(str(table.play.stage.number_of(table.find(choice.name))))


def test_a_mixed_table_plays_through_a_kill_and_a_forfeit(deploy):
    site = deploy("up", webhook=False)
    [up], telegram, (videos, gifs) = site.processes, site.telegram, clips()
    users = {name: telegram.add_user(name) for name in ("Ana", "Ben")}
    group = telegram.add_group("Friends", *users.values())
    ana, ben = (OnTelegram(site, name, user, group, videos) for name, user in users.items())
    dana, eli = (
        OnPhone(site, name, f"+1202555010{n}", gifs) for n, name in enumerate(("Dana", "Eli"), 1)
    )
    everybody = [ana, ben, dana, eli]

    ana.command("new gif points 2")
    lobby = ana.sees("Table [A-Z]{5}")
    code = re.search("Table ([A-Z]{5})", lobby.text)[1]
    telegram.press(ben.user, lobby, "Join")
    ana.sees("Seated: Ana and Ben")
    dana.say(f"{code} Dana")
    eli.say(f"{code} Eli")
    ana.command("go")

    all_see(everybody, "Round 1. Ana is the Boss")
    ana.command("card When the build is green")
    all_see(everybody, "Round 1: .When the build is green")
    ben.send_gif()
    dana.send_gif()
    up.kill()
    up.start()
    until(up.serving, PATIENCE)
    eli.send_gif()
    in_group, _, on_phone, _ = all_see(everybody, "Vote for the best.*1 to 3")
    assert len(pictures_in(telegram.read(in_group.media))) > 1
    [board] = on_phone.media
    assert board.mime == "image/gif" and len(board.data) <= 600_000
    assert len(pictures_in(board.data)) > 1
    vote(site, code, everybody, winner=dana, runner_up=ben)
    all_see(everybody, "(Dana wins|You win) round 1 with 3 votes")

    ben.sees("Round 2. Ben is the Boss")
    ben.command("speed 10")
    ben.command("draw")
    asked = ana.sees("Round 2, speed round")
    for phone in (dana, eli):
        phone.sees("Round 2, speed round")
        phone.send_gif()
    closed, *_ = all_see(everybody, r"Round 2: .*\nVote for the best.*1 or 2")
    assert closed.at - asked.at >= 10
    vote(site, code, [ben, dana, eli], winner=dana, runner_up=eli)
    all_see(everybody, "Out of time: Ana")
    all_see(everybody, "Scores: Dana 2, Ana 0, Ben 0, Eli 0")
    all_see(everybody, "(Dana wins|You win) the game!")

    assert up.stop() == 0
    assert dana.number not in site.logs()

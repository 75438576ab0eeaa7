"""`partyline up` plays Winning GIF to the end, with the clips in PARTYLINE_TEST_CLIPS if set."""

import os
from pathlib import Path

from benchmarks.cast import table_of
from partyline.sandbox.friends.lines import PhoneLine, TelegramLine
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


class Player:
    def __init__(self, site, name, line, files):
        self.site, self.name, self.line, self.files = site, name, line, files
        self.place = "group" if line.room else "private"

    @property
    def stored(self):
        return table_of(self.site.store, self.line.address)

    @property
    def seat(self):
        return self.stored.seat_of(self.line.address)

    def prompted(self):
        """Wait until they are awaited and their screen says so."""

        def found():
            stored = self.stored
            shown = self.line.shows_prompt(self.site.store, stored, self.place)
            return shown and self.seat in stored.table.awaited and stored

        return until(found, PATIENCE)

    def move(self, words):
        self._act(lambda stored: self.line.choose(words, stored, self.place))

    def send_gif(self):
        self._act(lambda stored: self.line.send(self.files.pop(), stored, self.place))

    def _act(self, act):
        before = self.prompted()
        act(before)

        def taken():
            table = self.stored.table
            return table.timer.serial != before.table.timer.serial or self.seat not in table.awaited

        until(taken, PATIENCE)

    @property
    def screen(self):
        if self.line.room:
            return self.site.telegram.bot_posts(self.line.group)
        return self.site.twilio.received(self.line.number)


def vote(voters, winner, runner_up):
    stage = voters[0].prompted().table.play.stage
    for voter in voters:
        choice = runner_up if voter is winner else winner
        if voter.seat in voter.stored.table.awaited:  # a forced vote may not be waited for
            voter.move(str(stage.number_of(choice.seat)))


def test_a_mixed_table_plays_through_a_kill_and_a_forfeit(deploy):
    site = deploy("up", webhook=False, media_children=2)
    [up], telegram, (videos, gifs) = site.processes, site.telegram, clips()
    users = {name: telegram.add_user(name) for name in ("Ana", "Ben")}
    group = telegram.add_group("Friends", *users.values())
    ana, ben = (Player(site, n, TelegramLine(telegram, users[n], group), videos) for n in users)
    dana, eli = (
        Player(site, name, PhoneLine(site.twilio, f"+1202555010{n}"), gifs)
        for n, name in enumerate(("Dana", "Eli"), 1)
    )

    ana.line.say("new gif points 2", "group")
    code = until(lambda: ana.stored, PATIENCE).table.code
    for guest in (ben, dana, eli):
        guest.line.say("join" if guest is ben else f"{code} {guest.name}", guest.place)
        until(lambda guest=guest: guest.stored, PATIENCE)
    ana.line.say("go", "group")

    ana.move("card When the build is green")
    ben.send_gif()
    dana.send_gif()
    assert any("When the build is green" in text.body for text in dana.screen)
    up.kill()
    up.start()
    until(up.serving, PATIENCE)
    eli.send_gif()
    ana.prompted()
    in_group = [post.media for post in ana.screen if post.media][-1]
    assert len(pictures_in(telegram.read(in_group))) > 1
    boarded = ana.stored.table.timer.opened_at
    [[board]] = until(
        lambda: [t.media for t in dana.screen if t.media and t.at > boarded], PATIENCE
    )
    assert board.mime == "image/gif" and len(board.data) <= 600_000
    assert len(pictures_in(board.data)) > 1
    vote([ana, ben, dana, eli], winner=dana, runner_up=ben)

    ben.prompted()
    ben.line.say("speed 10", "group")
    ben.line.say("draw", "group")
    asked = ana.prompted().table.timer.opened_at
    dana.send_gif()
    eli.send_gif()
    voting = ben.prompted().table
    assert voting.timer.opened_at - asked >= 10
    assert voting.play.stage.number_of(ana.seat) is None
    vote([ben, dana, eli], winner=dana, runner_up=eli)

    ended = until(lambda: ana.stored.table.result and ana.stored, PATIENCE)
    assert ended.table.winners == [dana.seat]
    assert {(s.seat, s.points) for s in ended.table.scores if s.points} == {(dana.seat, 2)}
    for phone in (dana, eli):  # the recap's link comes with the end
        until(lambda phone=phone: site.public_url in phone.screen[-1].body, PATIENCE)
    until(lambda: site.public_url in ana.screen[-1].text, PATIENCE)

    assert up.stop() == 0
    assert dana.line.number not in site.logs()

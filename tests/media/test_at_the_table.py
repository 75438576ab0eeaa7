import re

import numpy as np
from PIL import Image, ImageColor

from bridge.work.records import Job
from tests.support.clips import footage, pictures_in, shrunk, still, video
from workers.fairness.intake import Intake


def test_a_vote_on_a_photo_card_shows_the_card(party):
    ana, ben, dana, eli = party.table()
    ana.send(still(Image.new("RGB", (320, 240), (0, 255, 0))), "photo")
    for seed, player in enumerate((ben, dana, eli)):
        player.gif(seed)
    [board] = dana.last.media
    green = np.abs(np.asarray(pictures_in(board.data)[0], int) - (0, 255, 0)).max(axis=2) < 60
    assert green.sum() > 150 * 110


def test_an_entry_from_before_the_rule_was_turned_on_is_still_compared(party):
    ana, ben, dana, _ = party.table()
    ana.say("/set samegif off")
    ana.say("/draw")
    ben.gif(1)
    [entry] = party.stage.entries.values()
    assert not party.program.services.store.media.read(entry.media, "fingerprint")
    ana.say("/set samegif on")
    dana.send(shrunk(1))
    assert party.stage.entries[3].same_as == {entry.media}


def test_each_entry_is_one_colour_on_the_boards_and_the_page(party):
    ana, *entrants = party.table()
    ana.say("/draw")
    greys = dict(zip(entrants, (110, 170, 230), strict=True))
    for player, grey in greys.items():
        player.send(video([Image.new("L", (160, 120), grey)] * 2))
    client = party.app.test_client()
    page, styles = (client.get(f"/t/{at}").text for at in (party.stored.page, "assets/tints.css"))
    in_group = party.telegram.read(party.group.last.media)
    for data in (in_group, entrants[-1].last.media[0].data):
        board = np.asarray(pictures_in(data)[0], int)
        for player, grey in greys.items():
            tint = re.search(rf'"(tint-\d+)">.*"label">{party.number_of(player)}<', page)[1]
            colour = ImageColor.getrgb(re.search(rf"{tint} .*(#\w+)", styles)[1])
            tile = np.abs(board - grey).max(axis=2) < 12
            top, left = ((tile.sum(axis) > 100).argmax() for axis in (1, 0))
            assert np.abs(board[top - 10, left + 4] - colour).max() < 25  # on its tab


def test_a_phones_boards_fall_due_in_the_order_in_which_they_are_sent(party, monkeypatch):
    ana, *entrants = party.table(friends="Ana", phones="Ben Cy Dana Eli Fay Gus Hal Ida Jo")
    ana.say("/draw")
    for seed, player in enumerate(entrants[1:]):
        player.send(still(Image.new("RGB", (160, 120), (30 * seed, 0, 0))), "image/jpeg")
    store, due, take = party.program.services.store, {}, Intake.take

    def noting(intake):
        for name, at in store.agenda.due("media", 10).items():
            if (art := store.get(Job, name).draw) and art.form == "gif":
                due[art.details["numbers"][0]] = at
        return take(intake)

    monkeypatch.setattr(Intake, "take", noting)
    entrants[0].gif(1)
    first, second, third = (due[number] for number in sorted(due))
    assert first < second < third


def test_a_large_video_is_the_same_gif_as_a_small_copy(party):
    ana, ben, dana, _ = party.table()
    ana.say("/draw")
    film = footage(1)
    large = [picture.resize((1600, 1600 * picture.height // picture.width)) for picture in film]
    ben.send(video(large, preset="ultrafast"))
    [entry] = party.stage.entries.values()
    dana.send(video(film), "video/mp4")
    assert party.stage.entries[3].same_as == {entry.media}

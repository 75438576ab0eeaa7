import numpy as np
from PIL import Image

from tests.support.clips import pictures_in, shrunk, still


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

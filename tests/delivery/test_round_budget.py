"""The messages that one round may take."""

from partyline.sandbox.standins.twilio import billing


def test_a_phone_that_breaks_a_tie_among_eight_stays_within_the_budget(party):
    boss, *entrants = map(party.phone, ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"])
    boss.say("new")
    boss.say("Ana")
    for player in entrants:
        player.say(f"{party.stored.table.code} {player.name}")
    boss.say("go")
    read = len(boss.messages)
    boss.say("draw")
    for seed, player in enumerate(entrants):
        player.gif(seed)
    first, second, third, fourth = map(party.number_of, entrants[:4])
    for player, choice in zip(
        [boss, *entrants], [third, *[second, first] * 3, fourth], strict=True
    ):
        player.say(choice)
    assert "a tie between" in boss.last.body
    assert boss.last.media
    boss.say(first)

    assert "Ben wins round 1" in boss.last.body
    texts = [message.body for message in boss.messages[read:] if not message.media]
    assert len(boss.messages[read:]) - len(texts) == 3
    assert sum(billing.measure(text)[0] for text in texts) == 4


def test_a_tie_among_entries_that_shared_one_board_needs_no_second_picture(party):
    boss, *entrants = map(party.phone, ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"])
    boss.say("new")
    boss.say("Ana")
    for player in entrants:
        player.say(f"{party.stored.table.code} {player.name}")
    boss.say("go")
    boss.say("draw")
    for seed, player in enumerate(entrants[:4]):
        player.gif(seed)
    party.time_out()
    first, second, third = map(party.number_of, entrants[:3])
    for player, choice in zip([boss, *entrants[:4]], [third, *[second, first] * 2], strict=True):
        player.say(choice)
    if "a tie between" not in boss.last.body:
        party.time_out()

    assert "a tie between" in boss.last.body
    assert not boss.last.media

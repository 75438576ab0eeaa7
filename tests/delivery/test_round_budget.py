"""The messages that one round may take."""

from bridge.language.recipient import VARIANTS
from partyline.sandbox.standins.twilio import billing


def test_every_wording_of_a_gif_round_of_eight_is_within_the_budget(party):
    players = party.table(friends="Ana Ben Cleo Dana", phones="Eli Femi Gus Hana")
    group, phones = party.group, players[4:]
    for number in range(VARIANTS + 1):
        boss = players[number]
        entrants = [player for player in players if player is not boss]
        read = {screen: len(screen.messages) for screen in (group, *phones)}
        boss.say("draw" if boss in phones else "/draw")
        for seed, player in enumerate(entrants):
            player.gif(seed)
        party.all_vote_for(entrants[number], players)

        assert party.stored.table.round == number + 2
        assert len(group.messages[read[group] :]) <= 4
        for phone in phones:
            sent = phone.messages[read[phone] :]
            texts = [billing.measure(message.body) for message in sent if not message.media]
            assert len(sent) - len(texts) <= 3
            assert sum(segments for segments, _ in texts) <= 4
            assert {billing.measure(message.body)[1] for message in sent} == {"GSM-7"}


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

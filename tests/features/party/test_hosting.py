"""A party's captions are short and say what was exciting. Hints and detail are personal."""

from unittest.mock import patch

import pytest

from bot.game.guests import Guest
from bot.game.state import Phase
from bot.service.matches import formats
from db import profiles
from tests.support.party import Party
from tests.support.table import labels_of

NAMES = ["Ada", "Ben", "Cleo", "Dov"]


@pytest.fixture
async def party(world):
    return await (await Party.gather(world, NAMES)).start()


def news(party):
    return party.screen.text.splitlines()[1:-1]


async def race(party, *finders, gap=1):
    right, _, _ = await party.to_race()
    for finder in finders:
        await party.world.wait(gap)
        await party.press(finder, right)
    await party.until(Phase.REVEAL)


async def test_the_reveal_says_what_was_exciting_only_when_it_was(party):
    ada, ben, cleo, dov = party.players

    await race(party, ada, ben, gap=0.21)
    assert news(party) == ["⚡ First: Ada, in 0.21 s"]
    await race(party, ada, cleo, gap=0.2)
    assert news(party) == ["📸 Photo finish! Ada was first by a hair."]
    await party.play_round(wrong=[ada, dov])
    assert news(party) == ["🙈 That flip fooled everybody!"]
    await party.play_round(wrong=[ada])
    assert news(party) == []
    await party.play_round(finders=[dov], namers=[dov, ada])
    assert news(party) == ["📈 Dov climbs to no. 2"]
    await party.play_round(finders=[dov])
    assert news(party) == ["👑 Dov takes the lead!"]
    await party.play_round(finders=[dov])
    assert news(party)[0].startswith("⚡ First: Dov")


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["won", "silence", "stopped", "ban", "no winner"])
async def test_no_caption_is_over_35_words(world, ending):
    party = await Party.gather(world, [f"{name} Nowak" for name in NAMES])
    ada, ben, cleo, dov = party.players
    said = set()
    world.tg.observers.append(lambda call: call.message and said.add(call.message.text))
    await party.start()
    if ending != "no winner":
        await party.play_round(finders=[dov, cleo], namers=[ben], wrong=[ada])
        await party.play_round(finders=[cleo, dov], namers=[ben, cleo, dov])

    if ending == "stopped":
        await party.say(ada, "/stop")
    elif ending == "ban":
        await party.play_round(finders=[dov])
        world.tg.ban(dov, party.group)
    finders = [ada] if ending in ("won", "ban") else []
    await party.play_out(finders=finders, wrong=[] if ending == "silence" else [ben])

    assert len(said) > 8
    assert [text for text in said if len(text.split()) > 35] == []


async def test_a_newcomer_reads_little_and_gets_one_round_of_hints_in_their_first_game(world):
    party, read = await Party.gather(world, NAMES), []
    ada, ben, *_ = party.players
    world.tg.observers.append(lambda call: call.message and read.append(call.message.text))

    async def toasts(user):
        right, _, hidden = await party.to_race()
        told = [await party.press(user, right)]
        await party.until(Phase.VOTE)
        told += [await party.press(user, label) for label in labels_of(hidden)]
        await party.until(Phase.REVEAL)
        return [tap.text.partition("💡 ")[2][:16] for tap in told]

    await party.start()
    hints = ["Next, pick the c", "", "Next, study the "]
    assert await toasts(ada) == hints
    before_the_race = read[: next(n for n, text in enumerate(read) if "which tile" in text)]
    assert len(" ".join(dict.fromkeys(before_the_race)).split()) < 50
    assert await toasts(ada) == ["", "", ""]

    await party.say(ada, "/stop")
    await party.start()
    assert await toasts(ada) == ["", "", ""]
    assert await toasts(ben) == hints


async def test_a_crowd_of_newcomers_costs_one_read_and_later_taps_none(world):
    party = await (await Party.gather(world, 30)).start()

    with patch.object(profiles, "have_played", wraps=profiles.have_played) as reads:
        await party.play_round(finders=party.players, namers=party.players)

    assert reads.call_count == 1


@pytest.mark.both_databases
async def test_details_read_out_the_picture_from_a_few_rows_and_cost_no_call(world):
    party = await (await Party.gather(world, 30)).start()
    first, second, third, *rest = party.players
    await party.play_round(finders=[third, first], namers=[first, second], wrong=rest)
    calls = len(world.tg.calls)

    with patch.object(formats, "load", wraps=formats.load) as load:
        told = await party.press(rest[0], "Details")

    assert told.show_alert and told.text.splitlines() == [
        "1. Guest 0: 6 (+4)",
        "2. Guest 2: 5 (+3)",
        "3. Guest 1: 4 (+2)",
        "⚡ First: Guest 2, in 0.00 s",
        "Found the tile: 2 of 30. Named the cookie: 2.",
    ]
    assert sum(call.args[0] is Guest for call in load.call_args_list) == 4
    assert {call.chat_id for call in world.tg.calls[calls:]} == {None}


async def test_my_score_ends_with_a_true_award_and_the_month_s_points(world):
    party = await (await Party.gather(world, 6)).start()
    quick, steady, namer, lucky, trier, late = party.players
    right, wrong, hidden = await party.to_race()
    for user, label in ((quick, right), (steady, right), (lucky, right), (trier, wrong)):
        await world.wait(1)
        await party.press(user, label)
    await party.until(Phase.VOTE)
    await party.press(namer, *labels_of(hidden))
    await party.until(Phase.REVEAL)
    right, wrong, _ = await party.to_race()
    await world.wait(2)
    await party.together([(steady, right), (trier, wrong), (late, wrong)])
    await party.until(Phase.REVEAL)
    await party.say(quick, "/stop")

    told = [(await party.my_score(user)).splitlines() for user in party.players]

    assert [lines[0] for lines in told] == [
        "⚡ Yours was the quickest find of the party: 1.00 s!",
        "🎯 You found the tile in every round!",
        "🍪 A memory for cookies! You named 1 in full.",
        "🎯 Sharp eyes! Tiles that you found: 1.",
        "👏 You played every round!",
        "Your score: 1. Your place: 5 of 6.",
    ]
    assert told[1][-1] == "Your party points this month: 7."


@pytest.mark.parametrize("size", [3, 5])
async def test_it_is_played_on_the_group_s_size_of_board(world, size):
    party = await Party.gather(world, NAMES)
    await party.say(party.players[0], "/settings")
    await world.sql("UPDATE groups SET size = :size", size=size)
    await party.start()

    for _ in range(2):
        await party.play_round(finders=party.players[:1], namers=party.players[:2])

    assert len(world.watcher.faces(party.screen)) == size * size
    assert await party.scores() == [12, 6]

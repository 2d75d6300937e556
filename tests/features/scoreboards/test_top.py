"""/top."""

import pytest

from tests.features.scoreboards.quick import QuickGame, win
from tests.features.scoreboards.reading import leaders
from tests.support.table import Table
from tests.support.world import DAY


def names(message):
    return [name for _, name, _, _ in leaders(message)]


@pytest.mark.real_pictures
async def test_a_group_without_games_is_invited_to_play(world):
    table = await Table.gather(world, 2)

    top = await table.say(table.players[0], "/top text")
    assert "Nobody is on this board yet" in top.text
    await world.tap(table.players[0], top, "Champions")

    assert "No champion yet" in top.text


async def test_the_leaders_are_in_the_picture_and_in_its_caption(world):
    table = await Table.gather(world, 2)
    await win(table, table.players[1])

    top = await table.say(table.players[0], "/top text")

    assert leaders(top) == [(1, "Iwona", "1053?", 1), (2, "Krysia", "947?", 0)]
    assert "Kitchen" in top.text and "2 players" in top.text and "provisional" in top.text
    assert [(r.player.name, r.figures, r.is_asker) for r in world.watcher.scene(top).rows] == [
        ("Iwona", ("1053?", "1", "1"), False),
        ("Krysia", ("947?", "0", "1"), True),
    ]


async def test_buttons_switch_one_message_between_months_and_modes(world):
    table = await Table.gather(world, 4)
    krysia, iwona, michal, basia = table.players
    await win(table, krysia, [krysia, iwona])
    await win(table, michal, [michal, basia], "long")
    await world.restart(down_for=31 * DAY)
    await win(table, basia, [basia, iwona])
    top, seen = await table.say(krysia, "/top text"), []

    for label in ("This month", "Long", "All time", "Live", "Live"):
        await world.tap(krysia, top, label)
        seen.append((top.text.splitlines()[1], names(top)))

    assert seen == [
        ("February 2027 · live games", ["Basia", "Iwona"]),
        ("February 2027 · long games", []),
        ("All time · long games", ["Michał", "Basia"]),
        *[("All time · live games", ["Krysia", "Basia", "Iwona"])] * 2,
    ]
    assert [label for label in top.labels if "✓" in label] == ["✓ All time", "✓ Live"]
    assert world.posts(table.group) == [top]


async def test_a_group_that_plays_only_long_games_sees_those_first(world):
    table = await Table.gather(world, 2)
    await win(table, table.players[1], mode="long")

    assert names(await table.say(table.players[0], "/top text")) == ["Iwona", "Krysia"]


@pytest.mark.slow
@pytest.mark.both_databases
async def test_each_past_month_keeps_its_champion(world):
    table = await Table.gather(world, 2)
    for month in range(13):
        await win(table, table.players[month % 2])
        if month < 12:
            await world.restart(down_for=31 * DAY)
            await world.wait(10)
    top = await table.say(table.players[0], "/top text")

    await world.tap(table.players[0], top, "Champions")
    crowned = [line for line in top.text.splitlines() if "👑" in line]
    await world.tap(table.players[0], top, "Older months")
    crowned += [line for line in top.text.splitlines() if "👑" in line]

    assert len(crowned) == 12
    assert crowned[0] == "December 2027: 👑 Iwona · 1 win"
    assert crowned[-1] == "January 2027: 👑 Krysia · 1 win"
    assert "Older months" not in top.labels


async def test_people_with_the_same_record_share_a_place_and_a_crown(world):
    table = await Table.gather(world, 3)
    await QuickGame(table).shared_by_the_second_and_third().store(announce=False)
    await world.restart(down_for=31 * DAY)

    top = await table.say(table.players[0], "/top text")
    assert [place for place, *_ in leaders(top)] == [1, 1, 3]
    await world.tap(table.players[0], top, "Champions")

    assert "Iwona" in top.text and "Michał" in top.text


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.real_pictures
async def test_among_five_hundred_players_the_asker_finds_their_own_place(world):
    crowd = [world.tg.add_user(f"{number:03} " + "W" * 60) for number in range(500)]
    table = await Table.gather(world, crowd)
    for first in range(0, 500, 8):
        await win(table, crowd[first + 1], crowd[first : first + 8])
    # Two more defeats put them alone in last place.
    await win(table, crowd[1], crowd[1:3])
    await win(table, crowd[3], crowd[2:4])

    top = await table.say(crowd[2], "/top text")

    shown = world.watcher.scene(top).rows
    assert len(shown) <= 11 and len(leaders(top)) <= 11
    assert (shown[-1].player.number, shown[-1].is_asker) == (500, True)
    assert leaders(top)[-1][:2] == (500, "002 " + "W" * 19 + "…")
    assert "500 players" in top.text


@pytest.mark.both_databases
async def test_each_group_has_its_own_board_and_the_private_chat_offers_the_askers(world):
    kitchen = await Table.gather(world, 2)
    krysia, iwona = kitchen.players
    office = await Table.gather(world, [krysia, "Olek"], "Office")
    await win(kitchen, iwona)
    await win(office, krysia)

    top = await world.whisper(krysia, "/top text")
    assert names(top) == ["Krysia", "Olek"]
    office_button = top.button("Office").data
    await world.tap(krysia, top, "Kitchen")
    assert names(top) == ["Iwona", "Krysia"]

    theirs = await world.whisper(iwona, "/top text")
    tap = await world.tap_data(iwona, theirs, office_button)
    assert "no finished game" in tap.text
    assert names(theirs) == ["Iwona", "Krysia"]


async def test_a_new_name_is_shown_once_its_owner_plays_again(world):
    table = await Table.gather(world, 2)
    await win(table, table.players[1])
    table.players[1].first_name = "<b>Iwonka & co"

    await table.open()

    assert names(await table.say(table.players[0], "/top text")) == ["<b>Iwonka & co", "Krysia"]


async def test_namesakes_can_tell_which_line_is_their_own(world):
    table = await Table.gather(world, ["Anna", "Anna"])
    await win(table, table.players[1])

    top = await table.say(table.players[0], "/top text")

    assert [row.is_asker for row in world.watcher.scene(top).rows] == [False, True]


async def test_the_board_is_the_same_after_a_restart(world):
    table = await Table.gather(world, 2)
    await win(table, table.players[1])
    before = await table.say(table.players[0], "/top text")

    await world.restart(down_for=DAY)

    after = await table.say(table.players[0], "/top text")
    assert after.text == before.text
    await world.tap(table.players[0], after, "This month")
    assert "January 2027" in after.text and names(after) == ["Iwona", "Krysia"]


@pytest.mark.parametrize("how", ["leave", "ban"])
async def test_whoever_has_left_a_group_sees_only_their_own_record_until_they_return(world, how):
    table = await Table.gather(world, ["Krysia", "Iwona", "Newcomer"])
    krysia, iwona, newcomer = table.players
    await win(table, iwona, [krysia, iwona])
    earlier = await world.whisper(iwona, "/top text")
    getattr(world.tg, how)(iwona, table.group)
    await win(table, newcomer, [krysia, newcomer])

    await world.tap(iwona, earlier, "This month")
    for top in (earlier, await world.whisper(iwona, "/top text")):
        assert "no longer in this group" in top.text and "Wins: 1" in top.text
        assert "Newcomer" not in top.text + repr(world.watcher.scene(top))

    world.tg.join(iwona, table.group)
    assert "Newcomer" in names(await world.whisper(iwona, "/top text"))


async def test_a_board_is_not_shown_in_private_if_telegram_cannot_say_who_is_in_the_group(world):
    table = await Table.gather(world, 2)
    await win(table, table.players[1])
    await world.wait(3 * 60)
    world.tg.fail("getChatMember")

    top = await world.whisper(table.players[1], "/top text")

    assert "could not check" in top.text and "Wins: 1" in top.text and names(top) == []

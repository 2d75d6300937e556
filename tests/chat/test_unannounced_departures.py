"""Telegram is asked about a game's possible winners, because large groups announce no departure."""

from unittest.mock import patch

import pytest

from bot.game.state import Phase, Presence
from db import members
from tests.features.table.long.steps import long_game
from tests.features.table.people.steps import round_without
from tests.support.party import Party
from tests.support.table import Table, labels_of
from tests.support.world import DAY, HOUR, MINUTE


def asked_about(world):
    return [
        int(call.params["user_id"]) for call in world.tg.calls if call.method == "getChatMember"
    ]


async def presence_of(table, user):
    game = await table.game()
    return game.players[game.seat_of(user.id)].presence


async def winners(table):
    game = await table.game()
    return [game.players[seat].user_id for seat in game.outcome.winners]


async def party_with_a_leader(world, players=4):
    party = await (await Party.gather(world, players)).start()
    *others, leader = party.players
    await party.play_round(finders=[leader], namers=party.players)
    return party, leader, others


async def close_to_winning(world, command):
    """Play until Iwona has 14 of the 16 points."""
    table = await (await Table.gather(world, 4)).start(command)
    iwona, play = (
        table.players[1],
        table.play_round if command == "/play" else table.play_long_round,
    )
    while (await table.scores())[1] < 14:
        await play(iwona)
    return table, iwona


@pytest.mark.parametrize(
    ("banned", "presence"),
    [(True, Presence.REMOVED), pytest.param(False, Presence.LEFT, marks=pytest.mark.slow)],
)
@pytest.mark.slow
async def test_a_leader_who_has_gone_does_not_win_a_party(world, banned, presence):
    party, leader, others = await party_with_a_leader(world)

    world.tg.remove_unannounced(leader, party.group, banned)
    await party.play_out(wrong=others)

    assert await presence_of(party, leader) is presence
    assert f"{leader.first_name} wins" not in party.screen.text


@pytest.mark.slow
async def test_nor_a_party_that_ends_early_in_silence(world):
    party, leader, _ = await party_with_a_leader(world)

    world.tg.remove_unannounced(leader, party.group)
    await party.play_out()

    assert (await party.game()).round == 3 and leader.id not in await winners(party)


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["refuses", "is too slow"])
async def test_if_telegram_will_not_say_the_leader_wins(world, fault, caplog):
    caplog.set_level("INFO")
    party, leader, others = await party_with_a_leader(world)
    how = {"status": 400} if fault == "refuses" else {"status": 200, "hold": 20}
    world.tg.fail("getChatMember", times=None, **how)

    await party.play_out(wrong=others)

    assert "Cannot tell who is in a group" in caplog.text and await winners(party) == [leader.id]


@pytest.mark.slow
async def test_somebody_who_taps_without_having_joined_the_group_can_win(world):
    party, leader, others = await party_with_a_leader(world)
    world.tg.remove_unannounced(leader, party.group, banned=False)

    await party.play_out(finders=[leader], wrong=others)

    assert leader.id in asked_about(world) and await winners(party) == [leader.id]


@pytest.mark.slow
async def test_of_a_crowd_only_five_are_asked_about(world):
    party, leader, others = await party_with_a_leader(world, 60)

    await party.play_out(wrong=others[:10])

    assert leader.id in asked_about(world) and len(set(asked_about(world))) == 5
    assert len(asked_about(world)) <= 10


async def test_a_crowd_is_noted_together_and_its_later_taps_cost_nothing(world):
    party = await (await Party.gather(world, 20)).start()
    right, _, hidden = await party.to_race()

    with patch.object(members, "differing", wraps=members.differing) as reads:
        await party.together([(player, right) for player in party.players])
        await party.until(Phase.VOTE)
        await party.together([(player, labels_of(hidden)[0]) for player in party.players])

    assert [len(*call.args[1].values()) for call in reads.call_args_list] == [20]
    assert await world.sql("SELECT count(*) FROM members WHERE present") == [(20,)]
    assert asked_about(world) == []


@pytest.mark.slow
async def test_a_live_game_asks_only_about_whoever_can_reach_the_target(world):
    table, iwona = await close_to_winning(world, "/play")
    assert asked_about(world) == []
    world.tg.remove_unannounced(iwona, table.group)

    await table.to_race()

    assert asked_about(world) == [iwona.id]
    assert await presence_of(table, iwona) is Presence.REMOVED


@pytest.mark.slow
async def test_a_banned_player_cannot_win_a_long_game_from_their_private_chat(world):
    table, iwona = await close_to_winning(world, "/longgame")
    await table.flip()
    await world.wait(HOUR)
    world.tg.remove_unannounced(iwona, table.group)

    await table.press_private(iwona, "Take my turn")

    assert await presence_of(table, iwona) is Presence.REMOVED


@pytest.mark.slow
@pytest.mark.parametrize("restart", [False, True])
async def test_nor_when_the_round_ends_by_its_deadline(world, restart):
    table, iwona = await close_to_winning(world, "/longgame")
    await table.visit(iwona, "B3", 2, labels_of(await table.flip()))
    await world.jump(((await table.game()).clock.due - world.clock.now()) / 1000 - 10 * MINUTE)
    world.tg.remove_unannounced(iwona, table.group)
    if restart:
        await world.restart(down_for=MINUTE)

    await world.jump(HOUR)

    assert await presence_of(table, iwona) is Presence.REMOVED


@pytest.mark.slow
@pytest.mark.parametrize("in_comments", [False, True])
async def test_only_a_game_among_a_channels_comments_keeps_a_non_member(world, in_comments):
    table = await long_game(world, 3)
    iwona = table.players[1]
    if in_comments:
        await table.say(iwona, "/board", reply_to=world.tg.channel_post(table.group, "A game?"))
    card = await table.say(iwona, "/daily")
    world.tg.remove_unannounced(iwona, table.group, banned=False)
    await world.wait(DAY / 4)

    await world.follow(iwona, card.buttons[0][0].url)

    assert await presence_of(table, iwona) is (Presence.PLAYING if in_comments else Presence.LEFT)


async def test_banning_a_bystander_does_not_bring_an_away_admin_back(world):
    table, bystander = await (await Table.gather(world)).start(), world.tg.add_user("Olek")
    world.tg.join(bystander, table.group)
    for _ in range(2):
        await round_without(table, table.players[0])
    assert (await table.game()).players[0].away

    world.tg.ban(bystander, table.group)
    await world.settle()

    assert (await table.game()).players[0].away

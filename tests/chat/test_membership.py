"""The bot or a player comes or goes, or the bot lacks a right."""

import pytest

from bot.game.state import Phase, Presence
from tests.features.scoreboards.quick import win
from tests.features.scoreboards.reading import leaders
from tests.support.polyglot import choose
from tests.support.table import Table


@pytest.mark.parametrize(("code", "hello"), [("en", "Hello!"), ("pl", "Cześć!")])
async def test_a_group_added_through_the_button_is_greeted_once(world, code, hello):
    user = await world.person("Ola", language_code=code)
    welcome = world.last(world.tg.private(user))

    group = world.tg.open_link(user, welcome.buttons[-1][0].url)
    await world.settle()
    world.tg.repeat_update()
    await world.restart()
    world.tg.set_bot_status(group, "administrator", user)
    world.tg.join(world.tg.add_user("Newcomer"), group)
    await world.settle()

    (greeting,) = world.posts(group)
    assert hello in greeting.text and greeting.picture and len(greeting.labels) == 3


async def test_a_bot_that_is_removed_and_added_again_greets_again(world):
    table = await Table.gather(world, 1, with_bot=False)

    for act in (world.tg.add_bot, world.tg.remove_bot, world.tg.add_bot):
        act(table.group, table.players[0])
        await world.settle()

    assert ["Hello!" in post.text for post in world.posts(table.group)] == [True, True]


@pytest.mark.parametrize(
    ("going", "presence"), [("leave", Presence.LEFT), ("ban", Presence.REMOVED)]
)
async def test_the_game_moves_on_when_the_flipper_goes_from_the_group(world, going, presence):
    table = await (await Table.gather(world, 3)).start()
    await table.play_round(table.players[1])
    await table.all_ready()
    flipper = await table.flipper()

    getattr(world.tg, going)(flipper, table.group)
    await world.wait(3)

    game = await table.game()
    assert (game.phase, game.players[1].presence) == (Phase.POINT, presence)
    assert "B3" in table.screen.labels
    assert world.watcher.boards_in(world.tg.private(flipper)) == []


async def test_a_long_game_moves_on_when_its_flipper_is_banned(world):
    table = await (await Table.gather(world, 3)).start("/longgame")

    world.tg.ban(table.players[0], table.group)
    await world.settle()

    assert all("Take my turn" in table.private(user).labels for user in table.players[1:])


async def test_removing_the_bot_ends_its_games_and_keeps_scores_and_settings(world):
    table = await Table.gather(world, 2)
    admin = table.players[0]
    await choose(table, "10 points")
    await win(table, admin)
    before = leaders(await table.say(admin, "/top text"))
    await table.start()
    await table.all_ready()

    world.tg.remove_bot(table.group, admin)
    await world.settle()
    calls = len(world.tg.calls)
    await world.wait(600)

    assert [call for call in world.tg.calls[calls:] if call.chat_id is not None] == []
    assert (await table.game()).outcome.termination == "chat_unreachable"
    assert world.watcher.boards_in(world.tg.private(admin)) == []
    world.tg.add_bot(table.group, admin)
    assert leaders(await table.say(admin, "/top text")) == before != []
    assert "10 points" in (await table.open()).text


async def test_without_the_right_to_send_photos_the_bot_asks_once_and_then_goes_on(world):
    table = await Table.gather(world, 2)
    world.tg.allow_photos(table.group, False)

    await table.say(table.players[0], "/play")
    await world.wait(120)
    (request,) = world.posts(table.group)
    world.tg.allow_photos(table.group, True)
    await world.wait(60)

    assert "not allowed to send photos" in request.text
    assert world.showing(table.group, "Join").photo


@pytest.mark.slow
async def test_losing_photos_in_a_round_costs_nobody_their_turn(world):
    table = await (await Table.gather(world, 2)).start()
    await table.play_round(table.players[1])
    await table.all_ready()
    world.tg.allow_photos(table.group, False)

    await table.flip()
    await world.wait(120)
    assert "not allowed to send photos" in world.last(table.group).text
    world.tg.allow_photos(table.group, True)
    for _ in range(60):
        if "B3" not in table.screen.labels:
            await world.wait(1)

    assert "You have B3" in (await table.press(table.players[0], "B3")).text
    assert await table.scores() == [2, 6]


async def test_a_game_that_never_gets_its_photos_ends_and_says_why(world):
    table = await (await Table.gather(world, 2)).start()
    world.tg.allow_photos(table.group, False)

    await table.all_ready()
    await world.wait(11 * 60)

    assert "could not post its board" in world.last(table.group).text


async def test_the_leaderboard_comes_as_text_where_photos_are_forbidden(world):
    table = await Table.gather(world, 2)
    await win(table, table.players[1])
    world.tg.allow_photos(table.group, False)

    top = await table.say(table.players[0], "/top text")

    assert (top.photo, [name for _, name, _, _ in leaders(top)]) == (None, ["Iwona", "Krysia"])

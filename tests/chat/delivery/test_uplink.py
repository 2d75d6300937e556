"""Pictures over a slow link."""

import pytest

from bot.chat.delivery.uplink import FEWEST, MOST, Uplink
from tests.chat.delivery.crowd import PICTURE_BYTES, harm_done, play_over, rounds_played
from tests.features.table.live.steps import Log, live_game
from tests.support.world import MINUTE


@pytest.mark.slow
async def test_more_games_than_the_link_can_carry_play_slowly_and_the_log_says_why(world, caplog):
    timed_out = await play_over(world, games=6, mbit=0.15, seconds=4 * MINUTE)

    assert await harm_done(world) == (0, 0)
    assert len(await rounds_played(world)) == 6
    assert timed_out == 0
    warnings = [message for message in caplog.messages if message.startswith("Play is slow")]
    assert 1 <= len(warnings) <= 4


@pytest.mark.slow
async def test_a_picture_that_takes_longer_than_the_usual_timeout_arrives(world):
    timed_out = await play_over(world, games=1, mbit=0.03, seconds=5 * MINUTE)

    assert await harm_done(world) == (0, 0)
    assert await rounds_played(world)
    assert timed_out == 1


@pytest.mark.slow
async def test_a_race_overtakes_other_pictures_and_words_wait_for_none(world):
    table = await live_game(world, 2)
    await table.all_ready()
    await table.flip()
    others = [await world.person(f"Other {number}") for number in range(12)]
    group = world.tg.add_group("Den", others)
    await world.settle()
    for other in others[1:]:
        world.tg.tap(other, world.last(world.tg.private(other)), "Practise now")
    world.tg.uplink.mbit, world.tg.uplink.picture_bytes = 0.5, PICTURE_BYTES
    log = Log(world)
    await world.wait(1)

    asked = world.tg.say(others[0], group, "/help")
    await world.wait(0.001)
    assert world.last(group).id > asked.id

    await world.until(lambda: world.showing(table.group, "Pass"))
    assert len(log.to(kinds="editMessageMedia")) <= 6
    await world.settle()
    assert len(log.to(kinds="editMessageMedia")) == 12


@pytest.mark.parametrize(
    ("seconds_for", "at_once"),
    [(lambda n: 0.3, MOST), (lambda n: 2.0, MOST), (lambda n: 8.0 * n, FEWEST)],
    ids=["fast link", "fast link and slow Telegram", "slow link"],
)
def test_the_number_at_once_follows_the_link(seconds_for, at_once):
    uplink, now = Uplink(), 0.0
    for _ in range(20):
        together, began = uplink.at_once, now
        for _ in range(together):
            uplink.began(began)
        now += seconds_for(together)
        for _ in range(together):
            uplink.ended(began, now, PICTURE_BYTES)

    assert uplink.at_once == at_once


def test_the_log_gives_the_speed_of_the_link_while_it_was_in_use(caplog):
    uplink = Uplink()
    for began in (0, 100):
        uplink.began(began)
        uplink.ended(began, began + 4, PICTURE_BYTES)

    uplink.kept_players_waiting(5000, now=0)

    assert "waited 5 s" in caplog.text and "0.20 Mbit/s" in caplog.text

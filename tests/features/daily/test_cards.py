"""A group's card, and its daily board."""

import asyncio
from itertools import pairwise

import pytest

from bot.features.daily.usecases import rankings
from tests.features.daily.steps import go_to
from tests.support.party import Party
from tests.support.puzzle import PLAY, Solver, solve
from tests.support.table import Table
from tests.support.world import DAY, MINUTE


def cards_in(world, group):
    return [post for post in world.posts(group) if PLAY in post.labels]


def ranking(card):
    return card.text.split("\n\n")[1].splitlines()


def edits_in(world, group):
    return [c for c in world.tg.calls if c.method.startswith("edit") and c.chat_id == group.id]


async def with_a_card(world, players=3, **options):
    table = await Table.gather(world, players, **options)
    return table, await table.say(table.players[0], "/daily")


@pytest.mark.slow
@pytest.mark.both_databases
async def test_it_ranks_those_who_came_by_it_and_nobody_else(world):
    table, card = await with_a_card(world, ["Basia", "Krysia", "<b>&{0}", "Michał"])
    basia, krysia, odd, michal = table.players
    assert ranking(card) == ["The ranking will appear here. Play to get on it!"]

    await solve(world, krysia)
    await solve(world, odd, seconds=2, card=card)
    await solve(world, michal, {1: "shape"}, card=card)
    await Solver(world, basia).begin(card)
    await world.wait(MINUTE)
    assert ranking(card) == ["🥇 <b>&{0}: 20 · 10.0 s", "🥈 Michał: 19 · 5.0 s"]

    await world.follow(krysia, card.button(PLAY).url)
    await world.wait(MINUTE)
    assert ranking(card)[0] == "🥇 Krysia: 20 · 5.0 s"


@pytest.mark.slow
async def test_one_attempt_counts_wherever_they_have_played_written_or_come_by_a_card(world):
    played, first = await with_a_card(world, 2)
    anna = played.players[0]
    await (await played.start()).play_out(anna)
    _, second = await with_a_card(world, ["Olek", anna], title="Den")
    _, third = await with_a_card(world, [anna], title="Club")
    _, fourth = await with_a_card(world, ["Ewa", anna], title="Work")

    await solve(world, anna, card=second)
    await world.wait(MINUTE)

    assert ["Krysia" in it.text for it in (first, second, third, fourth)] == [True] * 3 + [False]


@pytest.mark.slow
async def test_results_cost_an_edit_a_minute_and_the_list_stays_short(world, monkeypatch):
    monkeypatch.setattr(rankings, "LEADERS", 3)
    table, card = await with_a_card(world, 5)
    began = world.clock.now()

    for player in table.players:
        await solve(world, player, seconds=0.1, card=card)
    await world.wait(10 * MINUTE)

    moments = [began / 1000, *(call.at for call in edits_in(world, table.group))]
    assert min(b - a for a, b in pairwise(moments)) >= MINUTE - 0.01
    assert len(moments) - 1 == 3
    assert len(ranking(card)) == 4 and ranking(card)[-1] == "…and 2 more."


@pytest.mark.slow
async def test_asking_again_moves_the_card_and_both_links_work(world):
    table, first = await with_a_card(world, forum=True, thread_id=7)
    for _ in range(5):
        world.tg.say(table.players[1], table.group, "/daily", thread_id=9)
    await world.settle()

    await solve(world, table.players[2], card=first)
    await world.wait(MINUTE)

    (card,) = cards_in(world, table.group)
    assert card.thread_id == 9 and "Michał" in card.text


@pytest.mark.slow
async def test_it_is_of_the_groups_date_and_keeps_that_dates_ranking(world):
    table, _ = await with_a_card(world)
    krysia, iwona, _ = table.players
    await world.sql("UPDATE groups SET zone = 'Pacific/Auckland'")
    card = await table.say(krysia, "/daily")
    assert "puzzle 377" in card.text

    result = await solve(world, krysia, card=card)
    assert "puzzle 377" in result.text

    await go_to(world, "2027-01-13 12:00+00:00")
    assert "puzzle 379" in (await solve(world, iwona, card=card)).text
    assert ranking(card) == ["🥇 Krysia: 20 · 5.0 s"]


async def test_it_names_whoever_asks_for_it_after_finishing_in_private(world):
    table = await Table.gather(world)
    await solve(world, table.players[0])

    card = await table.say(table.players[0], "/daily")

    assert ranking(card) == ["🥇 Krysia: 20 · 5.0 s"]


@pytest.mark.both_databases
async def test_it_changes_language_with_its_group(world):
    table, card = await with_a_card(world)
    admin = table.players[0]

    await world.tap_data(admin, await table.say(admin, "/settings"), "m:group:language:pl")
    await world.wait(3)

    assert card.labels == ["Rozwiąż zagadkę dnia"]


@pytest.mark.slow
async def test_an_edit_that_is_due_survives_a_kill_and_failed_calls(world):
    table, card = await with_a_card(world)
    await solve(world, table.players[1], card=card)
    assert "Iwona" not in card.text

    await world.kill()
    world.tg.fail("editMessageText", times=3)
    await world.start()
    await world.wait(2 * MINUTE)

    assert "Iwona" in card.text and cards_in(world, table.group) == [card]


@pytest.mark.slow
async def test_a_result_that_comes_while_it_is_on_its_way_is_not_missed(world):
    table, old = await with_a_card(world)
    solver = await Solver(world, table.players[1]).begin(old)
    await solver.play_out()
    world.tg.delete_message(old)
    await world.wait(2 * MINUTE)
    assert cards_in(world, table.group) == [], "a card that was deleted stays away"
    await solve(world, table.players[2])

    world.tg.fail("sendMessage", table.group.id, status=200, hold=3)
    world.tg.say(table.players[0], table.group, "/daily")
    await asyncio.sleep(1)
    await world.follow(table.players[2], old.button(PLAY).url)
    await world.wait(2 * MINUTE)

    (card,) = cards_in(world, table.group)
    assert len(ranking(card)) == 2


@pytest.mark.slow
@pytest.mark.both_databases
@pytest.mark.parametrize("notices", ["to,from", "from"])
async def test_it_follows_an_upgrade(world, notices):
    table, old = await with_a_card(world, supergroup=False)
    await solve(world, table.players[0], card=old)
    await world.wait(MINUTE)

    supergroup = world.tg.upgrade(table.group, notices)
    await solve(world, table.players[1], seconds=2, card=old)
    await world.wait(2 * MINUTE)

    (card,) = cards_in(world, supergroup)
    assert ranking(card) == ["🥇 Krysia: 20 · 5.0 s", "🥈 Iwona: 20 · 10.0 s"]


async def test_one_that_is_asked_for_just_before_an_untold_upgrade_arrives_once(world):
    table, _ = await with_a_card(world, supergroup=False)

    world.tg.say(table.players[0], table.group, "/daily")
    supergroup = world.tg.upgrade(table.group, "none")
    await world.wait(5)

    assert len(cards_in(world, supergroup)) == 1


@pytest.mark.slow
@pytest.mark.both_databases
async def test_erasure_takes_them_off_the_cards_and_out_of_every_table(world):
    table, card = await with_a_card(world)
    krysia, iwona, _ = table.players
    for player in (krysia, iwona):
        await solve(world, player, card=card)
    await world.wait(DAY)
    await Solver(world, krysia).begin()

    await world.whisper(krysia, "/forgetme")
    await Solver(world, krysia).press("Yes, erase me")
    await world.wait(MINUTE)

    assert ranking(card) == ["🥇 Iwona: 20 · 5.0 s"]
    for name in ("puzzle_attempts", "members"):
        assert await world.sql(f"SELECT user_id FROM {name}") == [(iwona.id,)]
    assert [game["chat_id"] for game in await world.export(every_mode=True)] == [iwona.id]
    assert world.watcher.boards_in(world.tg.private(krysia)) == []


@pytest.mark.slow
async def test_whoever_leaves_the_group_leaves_its_card(world):
    table, card = await with_a_card(world, 2)
    krysia, iwona = table.players
    await (await table.start()).play_out(krysia)
    await solve(world, iwona)
    await world.wait(MINUTE)
    assert "Iwona" in card.text

    onlooker = world.tg.add_user("Onlooker")
    for user in (iwona, onlooker):
        world.tg.leave(user, table.group)
    await world.wait(MINUTE + 1)

    assert "Iwona" not in card.text
    stored = await world.sql("SELECT user_id FROM members ORDER BY user_id")
    assert stored == [(krysia.id,), (iwona.id,)]


@pytest.mark.slow
@pytest.mark.parametrize("played_before", [False, True])
async def test_whoever_leaves_in_mid_game_is_not_put_back_by_its_end(world, played_before):
    table, card = await with_a_card(world)
    krysia, _, michal = table.players
    if played_before:
        await (await table.start()).play_out(krysia)
    await (await table.start()).play_round(michal)

    world.tg.leave(michal, table.group)
    await world.settle()
    await table.play_out(krysia)
    for player in (michal, krysia):
        await solve(world, player)
    await world.wait(MINUTE)

    assert "Krysia" in card.text and "Michał" not in card.text


@pytest.mark.slow
@pytest.mark.both_databases
async def test_a_party_counts_as_playing_there_even_for_somebody_who_once_left(world):
    party = await Party.gather(world)
    returner, guest, _, onlooker = party.players
    card = await party.say(guest, "/daily")
    await solve(world, returner, card=card)
    world.tg.leave(returner, party.group)
    world.tg.join(returner, party.group)
    await world.settle()

    await (await party.start()).play_out(finders=[returner, guest])
    for user in (guest, onlooker):
        await solve(world, user)
    await world.wait(MINUTE)

    assert [f"Guest {n}" in card.text for n in (0, 1, 3)] == [True, True, False]


@pytest.mark.parametrize("payload", ["daily_", "daily_00", "daily_zz", "daily_" + "f" * 58])
async def test_a_made_up_link_joins_no_group(world, payload):
    table, _ = await with_a_card(world)

    reply = await world.whisper(table.players[1], f"/start {payload}")

    assert PLAY in reply.labels
    assert await world.sql("SELECT user_id FROM members") == [(table.players[0].id,)]


@pytest.mark.slow
async def test_old_cards_are_pruned_and_attempts_are_kept(world):
    table, card = await with_a_card(world)
    await solve(world, table.players[0], card=card)

    await world.restart(down_for=8 * DAY)

    assert await world.sql("SELECT id FROM puzzle_cards") == []
    assert "Puzzles: 1" in (await table.say(table.players[0], "/me text")).text
    assert "puzzle 384" in (await solve(world, table.players[1], card=card)).text


@pytest.mark.slow
@pytest.mark.both_databases
async def test_the_board_adds_up_the_week_and_the_month(world):
    await world.restart(down_for=20 * DAY)
    table, card = await with_a_card(world)
    krysia, iwona, _ = table.players
    await solve(world, krysia, card=card)
    await world.restart(down_for=7 * DAY)  # From the last Sunday of January to the next.
    await solve(world, krysia, {1: "shape"})
    await solve(world, iwona, card=await table.say(iwona, "/daily"))
    await world.wait(DAY)
    await solve(world, krysia, {1: "pass"})

    top = await table.say(iwona, "/top text")
    assert ranking(top) == ["🥇 Krysia: 18 · 24.0 s"]
    await world.tap(iwona, top, "This month")

    assert ranking(top) == ["🥇 Krysia: 37 · 29.0 s", "🥈 Iwona: 20 · 5.0 s"]
    assert "Krysia: 18" in (await world.whisper(iwona, "/top text")).text
    assert "Streak: 3 days\nBest streak: 3 days\nPuzzles: 3\nBest score: 20\nAverage: 19.0" in (
        (await table.say(krysia, "/me text")).text
    )


@pytest.mark.slow
async def test_with_an_allow_list_only_a_listed_groups_card_lets_people_in(world):
    ours, card = await with_a_card(world, 1)
    _, unlisted = await with_a_card(world, 1, title="Den")
    await world.restart(allowed_chats=frozenset({ours.group.id}))
    newcomer, link = world.tg.add_user("Olek"), card.button(PLAY).url
    world.tg.join(newcomer, ours.group)

    for other in (unlisted.button(PLAY).url, link + "0"):
        await world.follow(newcomer, other)
        assert "This bot is private" in world.last(world.tg.private(newcomer)).text
    await solve(world, newcomer, card=card)
    await world.wait(MINUTE)

    assert ranking(card) == ["🥇 Olek: 20 · 5.0 s"]

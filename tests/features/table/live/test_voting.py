"""The ballot, in the group and in private."""

import pytest

from tests.features.table.live.steps import Log, live_game, stack_the_deck
from tests.support.listening import listener
from tests.support.table import Table


async def test_each_half_can_be_changed_on_either_ballot_until_voting_ends(world, monkeypatch):
    stack_the_deck(monkeypatch)
    table = await live_game(world, 2)
    krysia, iwona = table.players
    await table.to_vote()
    late_change = table.screen.button("Red").data
    assert [len(row) for row in table.screen.buttons] == [2, 2, 2, 2, 1]
    assert "you sit this round out" in (await table.press(krysia, "Heart")).text

    assert (await table.press(iwona, "Star")).text == "Your vote: star, no colour yet."
    assert (await table.press_private(iwona, "Blue")).text == "Your vote: blue star."
    await world.wait(1.9)
    assert (await table.press(iwona, "Heart")).text == "Your vote: blue heart."
    await world.wait(0.1)

    assert "Iwona: 4 (+2)" in await table.details()
    assert (await world.tap_data(iwona, table.screen, late_change)).text == "Voting has closed."
    assert await table.scores() == [2, 4]


async def test_half_a_vote_counts_at_the_deadline(world, monkeypatch):
    stack_the_deck(monkeypatch)
    table = await live_game(world)
    krysia, iwona, _ = table.players
    await table.to_vote()

    await table.press(iwona, "Blue")
    await world.wait(25)

    assert "Iwona: 3 (+1) · passed, blue ✓" in await table.details()
    await table.say(krysia, "/stop")
    (game,) = await world.export()
    assert game["rounds"][0]["votes"] == [{"user_id": iwona.id, "shape": None, "colour": "blue"}]


async def test_the_vote_resolves_at_once_when_the_last_voter_leaves(world):
    table = await live_game(world)
    _, iwona, michal = table.players
    await table.to_vote(finder=iwona)
    await table.press(iwona, "Heart", "Blue")

    await table.say(michal, "/leave")

    assert "Study again" in table.screen.text
    assert "Michał: 2 (0) · passed · left" in await table.details()


async def test_a_private_ballot_names_the_group_and_links_to_a_supergroup(world):
    table = await live_game(world, 2)
    await table.to_vote()

    ballot = table.private(table.players[1])
    assert "Go back to Kitchen" in ballot.text
    assert ballot.button("Back to Kitchen").url.endswith(f"/{table.screen.id}")


async def test_a_basic_group_is_named_without_a_link(world):
    table = await live_game(world, 2, supergroup=False)
    await table.to_vote()

    ballot = table.private(table.players[1])
    assert "Go back to Kitchen" in ballot.text
    assert "Back to Kitchen" not in ballot.labels


def with_ballots(table):
    chats = [(player, table.private(player)) for player in table.players]
    return [player for player, message in chats if message and "Which cookie" in message.text]


async def after_a_round(world):
    """Michał has voted in the group, and Basia half in private."""
    table = await live_game(world, 4)
    _, iwona, michal, basia = table.players
    await table.to_vote()
    assert with_ballots(table) == [iwona, michal, basia]
    await table.press_private(basia, "Heart")
    for voter in (iwona, michal, basia):
        await table.press(voter, "Star", "Red")
    assert with_ballots(table) == [iwona, michal, basia]
    await world.wait(2)
    return table


async def test_everybody_is_sent_a_ballot_until_they_vote_in_the_group_alone(world):
    table = await after_a_round(world)
    krysia, _, _, basia = table.players

    await table.to_vote()

    assert with_ballots(table) == [krysia, basia]


@pytest.mark.slow
async def test_where_somebody_votes_is_remembered_for_their_next_live_game(world):
    table = await after_a_round(world)
    krysia, iwona, michal, basia = table.players
    await table.say(krysia, "/stop")

    other = await Table.gather(world, [iwona, krysia, michal, basia], title="Office")
    await other.start()
    await other.to_vote()

    assert with_ballots(other) == [krysia, basia]


@pytest.mark.slow
async def test_the_groups_button_brings_a_ballot_which_keeps_coming_once_it_is_used(world):
    table = await after_a_round(world)
    _, iwona, michal, _ = table.players
    await table.to_vote()
    assert "you sit this round out" in (await table.press(iwona, "Vote in private")).text
    button = table.screen.button("Vote in private").data

    await world.follow(michal, (await table.press(michal, "Vote in private")).url)

    assert (await table.press_private(michal, "Blue", "Heart")).text == "Your vote: blue heart."
    await world.wait(25)
    assert (await world.tap_data(michal, table.screen, button)).text == "Voting has closed."
    await table.play_round()
    await table.to_vote()
    assert michal in with_ballots(table) and iwona not in with_ballots(table)


@pytest.mark.slow
async def test_opening_the_game_from_games_brings_a_ballot_only_during_a_vote(world):
    table = await after_a_round(world)
    krysia, iwona, michal, basia = table.players

    async def open_the_game(player):
        games = await world.whisper(player, "/games")
        await world.tap(player, games, games.labels[0])
        return world.last(world.tg.private(player)).text

    assert "Which cookie" not in await open_the_game(michal)
    await table.to_vote()
    assert "Which cookie" not in await open_the_game(iwona)
    assert with_ballots(table) == [krysia, basia]

    assert "Which cookie" in await open_the_game(michal)
    assert (await table.press_private(michal, "Blue", "Heart")).text == "Your vote: blue heart."


async def test_somebody_who_never_started_the_bot_can_vote_in_private(world):
    nela = world.tg.add_user("Nela")
    table = await live_game(world, ["Krysia", nela])
    await table.to_vote()

    await world.follow(nela, (await table.press(nela, "Vote in private")).url)

    assert (await table.press_private(nela, "Blue", "Heart")).text == "Your vote: blue heart."


async def test_a_listener_is_always_sent_a_ballot_and_word_of_their_flip(world):
    iwona = await listener(world)
    table = await live_game(world, ["Krysia", iwona])
    await table.play_round()
    log = Log(world)

    await table.play_round()
    assert "Flipped. You sit this round out." in log.sends(iwona)[-1].message.text
    await table.to_vote()

    assert with_ballots(table) == [iwona]

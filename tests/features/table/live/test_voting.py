"""The ballot, in the group and in private."""

from tests.features.table.live.steps import Log, live_game, stack_the_deck


async def test_each_half_can_be_changed_on_either_ballot_until_voting_ends(world, monkeypatch):
    stack_the_deck(monkeypatch)
    table = await live_game(world, 2)
    krysia, iwona = table.players
    await table.to_vote()
    late_change = table.screen.button("Red").data
    assert [len(row) for row in table.screen.buttons] == [2, 2, 2, 2]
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


async def test_private_steps_name_the_group_and_link_to_a_supergroup(world):
    table = await live_game(world, 2)
    await table.to_vote()

    for player in table.players:
        message = world.last(world.tg.private(player))
        assert "Go back to Kitchen" in message.text
        assert message.button("Back to Kitchen").url.endswith(f"/{table.screen.id}")


async def test_a_basic_group_is_named_without_a_link(world):
    table = await live_game(world, 2, supergroup=False)
    log = Log(world)
    await table.to_vote()

    for player in table.players:
        sent = log.sends(player)[-1]
        assert "Go back to Kitchen" in sent.message.text
        assert "Back to Kitchen" not in sent.message.labels
    assert [len(log.sends(player)) for player in table.players] == [2, 1]

"""A party from /party to its podium."""

import pytest

from bot.game.state import Phase, Termination
from tests.support.party import COVER, RACE, REVEAL, STUDY, VOTE, Party
from tests.support.table import labels_of


@pytest.fixture
async def party(world):
    return await (await Party.gather(world, ["Ada", "Ben", "Cleo", "Dov"])).start()


async def test_it_starts_at_once_and_teaches_the_game_in_two_lines(party):
    assert len(party.world.watcher.faces(party.screen)) == 16
    assert len(party.screen.text.splitlines()) == 2
    assert "No need to join" in party.screen.text
    assert await party.scores() == []


@pytest.mark.parametrize("pace", [1, 3])
async def test_the_first_round_runs_in_full_and_relaxed_triples_all_but_the_cover(world, pace):
    party = await Party.gather(world, 2)
    if pace == 3:
        await world.tap(party.players[0], await party.say(party.players[0], "/settings"), "Relaxed")
    await party.start()

    for phase, seconds, presses in (
        (Phase.STUDY, STUDY * pace, ["My score"]),
        (Phase.FLIP, COVER, []),
        (Phase.POINT, RACE * pace, ["A1"]),
        (Phase.VOTE, VOTE * pace, ["Heart", "Blue"]),
        (Phase.REVEAL, REVEAL * pace, ["My score"]),
    ):
        if presses:
            await party.together([(user, label) for user in party.players for label in presses])
        else:
            assert not world.last(party.group).buttons
        await world.wait(seconds - 0.001)
        assert (await party.game()).phase is phase
        await world.wait(0.001)
    assert (await party.game()).round == 2


async def test_every_finder_scores_and_the_earliest_of_one_batch_is_first(party):
    ada, ben, cleo, dov = party.players

    await party.play_round(finders=[cleo, ada], namers=[ada], wrong=[ben], guessers=[dov])

    assert await party.scores() == [5, 6, 1, 2]
    text = await party.details()
    assert "First: Cleo" in text
    assert "Found the tile: 2 of 4. Named the cookie: 1." in text
    assert "1. Ada: 6 (+4)\n2. Cleo: 5 (+3)\n3. Dov: 2 (0)" in text
    assert (await party.my_score(ben)).endswith("That is −1.\nYour score: 1. Your place: 4 of 4.")
    assert "did not point" in await party.my_score(dov)


async def test_the_reveal_says_who_climbed(world):
    party = await (await Party.gather(world, 6)).start()
    first, second, third, *rest, last = party.players
    await party.play_round(
        finders=[first, second, third], namers=[first, second, third], wrong=[last], guessers=rest
    )
    await party.play_round(namers=[third])
    assert "Guest 2 takes the lead!" in party.screen.text

    await party.play_round(finders=[last])

    assert "Guest 5 climbs to no. 4" in party.screen.text


async def test_a_first_move_enters_in_any_round_with_two_points(party):
    ada, ben, cleo, _ = party.players
    await party.play_round(finders=[ada])
    reveal, my_score = party.screen, party.screen.button("My score").data
    _, wrong, hidden = await party.to_race()
    await party.press(ben, wrong)
    assert "You're in, with 2 points" in (await party.world.tap_data(ben, reveal, my_score)).text

    await party.until(Phase.VOTE)
    await party.press(cleo, *labels_of(hidden))
    await party.until(Phase.REVEAL)

    assert await party.scores() == [5, 1, 4]
    assert "Your place: 3 of 3" in await party.my_score(ben)


async def test_toasts_give_nothing_away(party):
    ada, ben, *_ = party.players
    study = party.screen.button("My score").data
    right, wrong, hidden = await party.to_race()

    found, missed = await party.together([(ada, right), (ben, wrong)])
    asked = [(await party.world.tap_data(u, party.screen, study)).text for u in (ada, ben)]

    assert found.text.replace(right, wrong) == missed.text
    assert asked[0] == asked[1]
    assert (await party.press(ben, right)).text == "You have already pointed."
    await party.until(Phase.VOTE)
    assert "One player found it" in party.screen.text
    assert (await party.press(ada, *labels_of(hidden))).text.startswith("Your vote:")


async def test_a_late_tap_costs_nothing(party):
    ada, ben, *_ = party.players
    await party.play_round(guessers=[ada])
    _, wrong, _ = await party.to_race()
    late = party.screen.button(wrong).data
    await party.until(Phase.VOTE)

    for user in (ada, ben):
        assert "You lose nothing" in (await party.world.tap_data(user, party.screen, late)).text
    await party.until(Phase.REVEAL)
    assert await party.scores() == [2]
    assert "pointed too late" in await party.my_score(ada)


@pytest.mark.slow
async def test_it_ends_on_a_podium_after_seven_rounds_and_can_be_played_again(party):
    ada, ben, cleo, dov = party.players

    await party.play_out(finders=[ben, ada], namers=[cleo], wrong=[dov])

    podium = party.screen
    assert "Ben wins with 23 points" in podium.text
    # Ada and Cleo both have 16, and Ada has the finds.
    assert await party.ranking() == "1. Ben: 23\n2. Ada: 16\n3. Cleo: 16\n4. Dov: 0"
    assert party.world.watcher.scene(podium).kind == "podium"
    assert party.world.posts(party.group) == [podium]
    assert "Your place: 4 of 4" in await party.my_score(dov)

    await party.world.tap(dov, podium, "Play again")
    joined = await party.world.tap(ada, podium, "Play again")
    assert "Party! Study the board" in party.world.last(party.group).text
    assert "just pick a tile" in joined.text and joined.url is None


async def test_equal_scores_and_finds_go_to_the_quicker(party):
    ada, ben, cleo, _ = party.players
    for seconds in ((1, 2), (3, 0.5)):
        right, _, _ = await party.to_race()
        await party.press(cleo, right)
        for user, wait in sorted(zip((ada, ben), seconds, strict=True), key=lambda pair: pair[1]):
            await party.world.wait(wait - (0 if wait == min(seconds) else min(seconds)))
            await party.press(user, right)
        await party.until(Phase.REVEAL)

    assert "2. Ben: 6 (+2)\n3. Ada: 6 (+2)" in await party.details()


@pytest.mark.parametrize(
    ("players", "note"), [(3, "ended early"), (2, "It takes 3 players to count as a win")]
)
async def test_two_rounds_running_with_no_tap_end_it(party, players, note):
    ada = party.players[0]
    await party.play_round(finders=[ada])
    await party.play_round()
    await party.play_round(wrong=party.players[:players])

    await party.play_out()

    assert (await party.game()).round == 5
    assert note in party.screen.text


async def test_a_party_that_nobody_plays_says_so(party):
    await party.until(Phase.ENDED)

    game = await party.game()
    assert (game.round, game.outcome.termination) == (2, Termination.TOO_FEW_PLAYERS)
    assert "nobody tapped for two rounds" in party.screen.text


@pytest.mark.slow
async def test_only_the_full_export_has_it(party):
    ada, ben, cleo, _ = party.players
    await party.play_out(finders=[ben, ada], namers=[ada], wrong=[cleo])

    (game,) = await party.world.export(every_mode=True)

    assert await party.world.export() == []
    assert (game["mode"], game["winners"], len(game["rounds"])) == ("party", [ada.id], 7)
    assert [player["score"] for player in game["players"]] == [23, 30, 0]
    assert game["rounds"][0]["flipper"] is None
    assert [c["user_id"] for c in game["rounds"][0]["pointed"]] == [ben.id, ada.id, cleo.id]


async def test_somebody_who_enters_just_before_a_stop_does_not_outrank_the_players(party):
    ada, ben, *_ = party.players
    await party.play_round(wrong=[ben])
    right, _, _ = await party.to_race()
    await party.press(ada, right)

    await party.say(ada, "/stop")

    assert party.screen.text.endswith("1. Ben: 1")
    assert await party.my_score(ada) == "You did not play in this party."


@pytest.mark.slow
async def test_a_win_on_the_tie_break_says_so(party):
    ada, ben, cleo, _ = party.players
    await party.play_round(finders=[ada], namers=[ben])
    await party.play_round(finders=[ada], namers=[ben])
    await party.play_round(namers=[ben])

    await party.play_out(wrong=[cleo])

    assert await party.scores() == [8, 8, 0]
    assert "Ada wins" in party.screen.text and "A tie goes to more finds" in party.screen.text

"""A real SIGKILL in each phase, judged by the chaos experiment's referee."""

import json

from tests.chaos.stage import staged


def scores(folder):
    export = json.loads((folder / "export.jsonl").read_text())
    return [player["score"] for player in export["players"]]


async def test_a_live_game_survives_a_kill_in_every_phase(database_url, tmp_path):
    async with staged(tmp_path, database_url, "live", players=4) as stage:
        krysia, iwona, michal, basia = stage.players
        await stage.gather()
        await stage.crash()

        await stage.press(krysia, "lobby", "Start")
        for player in (krysia, iwona):
            await stage.press(player, "study", "Ready")
        await stage.crash()
        assert await stage.press(michal, "study", "Ready") == "Ready! Waiting for Basia."
        await stage.press(basia, "study", "Ready")

        await stage.screen("flip", krysia)
        await stage.crash()
        shape, colour = await stage.flip("B3")
        await stage.crash()

        await stage.press(iwona, "race", "B3")
        await stage.crash()
        assert (await stage.press(basia, "race", "B3")).startswith("Iwona has B3")
        await stage.press(michal, "race", "A1")

        for player in (iwona, michal):
            await stage.press(player, "vote", shape, colour)
        await stage.crash()
        await stage.press(basia, "vote", shape, colour)

        await stage.screen("reveal")
        await stage.crash()
        verdict = await stage.stop_and_judge()
    assert verdict.faults == {}
    assert scores(tmp_path) == [2, 6, 3, 4]


async def test_a_long_game_survives_a_kill_in_every_step_of_a_visit(database_url, tmp_path):
    async with staged(tmp_path, database_url, "long", players=4) as stage:
        krysia, iwona, *others = stage.players

        async def everyone(kind, *labels):
            for player in (iwona, *others):
                await stage.press(player, kind, *labels, private=True)

        await stage.gather()
        await stage.press(krysia, "lobby", "Start")
        shape, colour = await stage.flip("B3")
        await stage.crash()
        await everyone("invite", "Take my turn")
        await stage.crash()
        await everyone("look", "Ready")
        await stage.crash()

        await stage.press(iwona, "race", "B3", private=True)
        await stage.crash()
        for player in others:
            await stage.press(player, "race", "Pass", private=True)
            await stage.press(player, "vote", shape, colour, private=True)
        await stage.crash()
        await stage.press(iwona, "vote", shape, colour, private=True)

        await stage.screen("flip", iwona)
        verdict = await stage.stop_and_judge()
    assert verdict.faults == {}
    assert scores(tmp_path) == [2, 6, 4, 4]

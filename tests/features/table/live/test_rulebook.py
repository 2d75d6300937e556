"""The rulebook's example, as the players see it and as it is exported."""

from tests.features.table.live.steps import B3, BLUE_HEART, GREEN_STAR, live_game, stack_the_deck


async def test_the_rulebook_example_from_the_study_to_the_export(world, monkeypatch):
    stack_the_deck(monkeypatch)
    table = await live_game(world, 4)
    krysia, iwona, michal, basia = table.players
    assert "Study the board" in table.screen.text
    assert world.watcher.faces(table.screen)[B3] == BLUE_HEART

    await table.all_ready()
    assert "Round 1: eyes closed!\nKrysia flips" in table.screen.text
    assert table.private(krysia).labels == [c + r for r in "1234" for c in "ABCD"]
    assert (await table.press_private(krysia, "B3")).text == "You flipped B3."

    await world.wait(3)
    assert "which tile changed?" in table.screen.text
    assert "Right +2, wrong −1. Ends in 20 s." in table.screen.text
    assert world.watcher.faces(table.screen)[B3] == GREEN_STAR
    await world.wait(1.84)
    assert (await table.press(iwona, "B3")).text == "You have B3, in 1.84 s."
    await world.wait(0.5)
    await table.press(michal, "D1")
    assert (await table.press(basia, "Pass")).text == "You pass. You lose nothing."

    assert "✅ Iwona  ❌ Michał" in table.screen.text
    assert "Which cookie was on B3 before?" in table.screen.text
    assert world.watcher.scene(table.screen).marked == B3
    await table.press(iwona, "Heart", "Red")
    await table.press_private(michal, "Heart", "Blue")
    await table.press(basia, "Square", "Yellow")
    await world.wait(2)

    assert (await table.details()).splitlines() == [
        "Under B3: blue heart",
        "Krysia: 2 · flipped",
        "Iwona: 5 (+3) · B3 1.84 s ✓, heart ✓, red ✗",
        "Michał: 3 (+1) · D1 2.34 s ✗, heart ✓, blue ✓",
        "Basia: 2 (0) · passed, square ✗, yellow ✗",
    ]
    assert "Iwona flips next" in table.screen.text
    reveal = world.watcher.scene(table.screen)
    assert (reveal.hidden, reveal.faces[B3]) == (BLUE_HEART, GREEN_STAR)
    assert [row.gain for row in reveal.rows] == [0, 3, 1, 0]

    await table.say(krysia, "/stop")
    (game,) = await world.export()
    assert (game["version"], game["chat_id"], game["mode"]) == (1, table.group.id, "live")
    assert (game["game_id"], game["finished_at"]) == (table.id, "2027-01-11T12:00:07Z")
    assert [(player["name"], player["score"]) for player in game["players"]] == [
        ("Krysia", 2),
        ("Iwona", 5),
        ("Michał", 3),
        ("Basia", 2),
    ]
    assert game["rounds"] == [
        {
            "flipper": krysia.id,
            "tile": "B3",
            "hidden": {"shape": "heart", "colour": "blue"},
            "pointed": [
                {"user_id": iwona.id, "tile": "B3", "ms": 1840},
                {"user_id": michal.id, "tile": "D1", "ms": 2340},
            ],
            "votes": [
                {"user_id": iwona.id, "shape": "heart", "colour": "red"},
                {"user_id": michal.id, "shape": "heart", "colour": "blue"},
                {"user_id": basia.id, "shape": "square", "colour": "yellow"},
            ],
        }
    ]

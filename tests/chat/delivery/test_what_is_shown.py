"""What the apps make of our messages: open pictures, screenshots and links."""

import pytest

from bot.chat import names
from tests.features.table.live.steps import live_game, lower_the_target
from tests.features.table.long.steps import long_game
from tests.support.table import Table

TAPPABLE = ["shop.example.com", "/leave", "@channel", "https://a.b/c", "me@mail.example"]


async def a_live_game(world):
    table = await live_game(world)
    await table.play_out(table.players[1])


async def a_long_game(world):
    table = await long_game(world)
    await table.play_long_out(table.players[2])


async def practice(world):
    player = await world.person("Ania")
    table = Table(world, world.tg.private(player), [player])
    await world.tap(player, world.last(table.group), "Practise now")
    table.id = world.last(table.group).button("Ready").data.split(":")[1]
    for labels in (["Ready"], ["Pass"], ["Heart", "Blue"], ["Ready"], ["B3"], ["Ready"]):
        await world.until(lambda first=labels[0]: world.showing(table.group, first))
        await table.press(player, *labels)


@pytest.mark.parametrize("play", [a_live_game, a_long_game, practice])
async def test_boards_go_by_deletion_and_nothing_else_is_protected(world, monkeypatch, play):
    if play is not practice:
        lower_the_target(monkeypatch)
    boards, covered = set(), []

    def look(call):
        if (message := call.message) and not message.deleted:
            if world.watcher.faces(message):
                boards.add(message)
            elif message in boards:
                covered.append(message.text)

    world.tg.observers.append(look)
    await play(world)

    assert covered == []
    assert sum(board.deleted for board in boards) >= 2
    protected = {call.message for call in world.tg.calls if call.params.get("protect_content")}
    assert [m.text for m in protected - boards if "eyes closed" not in m.text.lower()] == []


@pytest.mark.slow
@pytest.mark.parametrize("title", TAPPABLE[:3])
async def test_names_and_titles_stay_inert_and_nothing_gets_a_preview(world, monkeypatch, title):
    lower_the_target(monkeypatch)
    linked, previews = set(), set()

    def look(call):
        if (message := call.message) is not None:
            previews.add(message.preview)
            text = message.text.encode("utf-16-le")
            for e in message.entities:
                if e["type"] in ("url", "email", "mention", "bot_command"):
                    part = text[2 * e["offset"] : 2 * (e["offset"] + e["length"])]
                    linked.add(part.decode("utf-16-le"))

    world.tg.observers.append(look)
    # Our own texts name /leave, so a command of nobody's stands in for it.
    title, *people = (name.replace("leave", "quit") for name in (title, *TAPPABLE[1:], TAPPABLE[0]))
    table = await live_game(world, people[:2] + people[-2:], title=title)
    await table.say(table.players[2], "/stop")
    await table.play_out(table.players[1])
    await table.start("/longgame")
    for command in ("/top text", "/me text", "/games", "/settings", "/kick", "/leave"):
        await table.say(table.players[3], command)
        await world.whisper(table.players[0], command)

    assert "/stop" in linked
    assert [text for text in linked if any(w in text for w in ("example", "quit", "channel"))] == []
    assert previews == {None}


@pytest.mark.parametrize("name", [*TAPPABLE, "10.0.0.1", "#cookies", "$COOK", "żółw.pl", "a /b"])
def test_a_name_that_looks_like_a_link_gains_only_invisible_breaks(name):
    assert names.shown(name) != name == names.shown(name).replace("\u2060", "")


@pytest.mark.parametrize(
    "name",
    ["Michał", "J.R.R. Tolkien", "Anna K.", "AC/DC", "M@x", "#1 fan", "Ke$ha", "v2.0", "So...so"],
)
def test_an_ordinary_name_is_untouched(name):
    assert names.shown(name) == name

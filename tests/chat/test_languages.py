"""Which language each chat gets."""

import pytest

from bot.art import glyphs
from bot.chat.handlers.routes import CommandRoute, routes_of
from bot.chat.wording import LANGUAGES, language_names, words_in
from bot.playground.methods.profile import command_menu
from tests.support.polyglot import choose
from tests.support.table import Table


async def mixed_table(world, *codes):
    names = ("Krysia", "Iwona", "Michał")
    users = [await world.person(n, language_code=c) for n, c in zip(names, codes, strict=False)]
    return await Table.gather(world, users)


async def test_a_private_chat_follows_the_persons_telegram_language(world):
    user, greetings = world.tg.add_user("Ola"), []

    for user.language_code in ("pl", "de", "pl-PL", None):
        greetings.append(await world.whisper(user, "/start"))

    assert ["Witaj" in greeting.text for greeting in greetings] == [True, False, True, True]
    assert world.watcher.scene(greetings[0]).legend == ("niebieski", "czerwony", "żółty", "zielony")


async def test_a_chosen_language_overrides_telegrams_until_it_is_given_up(world):
    user = await world.person("Ola")
    menu = await world.whisper(user, "/settings")

    await world.tap(user, menu, "🌐 English")
    assert "✓ As in Telegram" in menu.labels
    tap = await world.tap(user, menu, "Polski")
    assert (tap.text, "Twoje ustawienia" in menu.text) == ("Zapisane.", True)
    await world.restart()
    assert "Jak grać" in (await world.whisper(user, "/rules")).text

    await world.tap(user, menu, "🌐 Polski")
    assert [label for label in menu.labels if "✓" in label] == ["✓ Polski"]
    await world.tap(user, menu, "Jak w Telegramie")
    assert "How to play" in (await world.whisper(user, "/rules")).text


async def test_a_group_keeps_the_language_of_whoever_first_called_the_bot(world):
    table = await mixed_table(world, "en", "pl")

    await table.say(table.players[1], "/help")

    assert "Kto zagra" in (await table.say(table.players[0], "/play")).text


async def test_an_admin_changes_the_groups_language(world):
    table = await Table.gather(world, 2)

    menu = await choose(table, "🌐 English", "Polski")

    assert "Ustawienia grupy" in menu.text and "🌐 Polski" in menu.labels
    top = await table.say(table.players[1], "/top text")
    assert world.watcher.scene(top).title == "Ogółem · gry na żywo"
    assert "Welcome" in (await world.whisper(table.players[0], "/start")).text


async def test_the_chooser_names_each_language_in_its_own_words_and_leads_back(world):
    table = await Table.gather(world, 2)
    admin, member = table.players
    menu = await choose(table)
    assert "Polski" not in menu.labels
    assert "admins" in (await world.tap(member, menu, "🌐 English")).text

    await world.tap(admin, menu, "🌐 English")

    names = [label.removeprefix("✓ ") for label in menu.labels[:-1]]
    assert names == list(language_names().values()) and len(set(names)) == len(LANGUAGES)
    assert {"✓ English", "Polski"} <= set(menu.labels)
    assert "admins" in (await world.tap(member, menu, "Polski")).text
    await world.tap(admin, menu, "‹ Back")
    assert "Group settings" in menu.text


async def test_language_buttons_posted_on_the_main_menus_still_work(world):
    table = await Table.gather(world, 2)
    admin = table.players[0]
    group, own = await choose(table), await world.whisper(admin, "/settings")

    await world.tap_data(admin, group, "m:group:language:pl")
    await world.tap_data(admin, own, "m:own:language:pl")

    assert "Ustawienia grupy" in group.text and "Twoje ustawienia" in own.text


async def test_an_open_lobby_changes_language_at_once_as_the_menu_promises(world):
    table = await Table.gather(world, 2)
    await table.open()

    await choose(table, "🌐 English", "Polski")

    assert "Dołącz" in table.screen.labels


async def test_a_running_game_goes_on_in_the_new_language(world):
    table = await Table.gather(world, 2)
    menu = await choose(table, "🌐 English")
    await (await table.start()).all_ready()

    await world.tap(table.players[0], menu, "Polski")
    await table.flip()
    await world.wait(3)

    assert "co się zmieniło?" in table.screen.text
    assert world.watcher.scene(table.screen).title == "Który kafelek się zmienił?"


async def test_each_player_has_their_own_language_in_private(world):
    table = await mixed_table(world, "en", "pl", "en")
    _, iwona, michal = table.players
    await table.start()
    await table.to_vote()

    polish = await table.press_private(iwona, "Gwiazdka", "Niebieski")
    english = await table.press_private(michal, "Star", "Blue")

    assert (polish.text, english.text) == (
        "Twój głos: niebieska gwiazdka.",
        "Your vote: blue star.",
    )
    assert "Which cookie" in table.screen.text


@pytest.mark.publishes
async def test_command_menus_are_translated_and_fit_their_chat(world):
    table = await mixed_table(world, "en", "pl", "ja")

    def menus(chat_of):
        found = [command_menu(world.tg, user, chat_of(user)) for user in table.players]
        return [{entry["command"]: entry["description"] for entry in menu} for menu in found]

    await world.until(lambda: len(world.tg.commands) == 2 * len(LANGUAGES))
    in_group, in_private = menus(lambda _: table.group), menus(world.tg.private)

    for english, polish, other in (in_group, in_private):
        assert other == english and polish.keys() == english.keys()
        assert all(polish[command] != english[command] for command in english)
    assert "play" in in_group[0].keys() - in_private[0].keys()
    assert in_group[0].keys() | in_private[0].keys() == routes_of(CommandRoute).keys() - {"resume"}


@pytest.mark.parametrize(("code", "language"), [("pt", "pt-br"), ("es-419", "es"), ("tlh", "en")])
async def test_a_new_group_gets_the_nearest_language(world, code, language):
    table = await mixed_table(world, code, "pl")

    lobby = await table.say(table.players[0], "/play")

    assert words_in(language).text("button-join") in lobby.labels


async def test_a_group_keeps_its_language_through_a_restart_and_other_callers(world):
    table = await mixed_table(world, "uk", "de", "ar")
    await table.say(table.players[0], "/help")

    await world.restart()
    await table.say(table.players[2], "/help")

    assert words_in("uk").text("button-join") in (await table.say(table.players[1], "/play")).labels


@pytest.mark.real_pictures
@pytest.mark.parametrize("language", ["ar", "hi"])
async def test_without_shaping_a_picture_is_the_english_one_under_a_translated_caption(
    world, monkeypatch, language
):
    monkeypatch.setattr(glyphs, "can_shape", lambda: False)
    theirs, english = [
        await Table.gather(world, [await world.person("Ola", language_code=code)])
        for code in (language, "en")
    ]

    for command in ("/rules", "/top text", "/play"):
        ours, plain = [await table.say(table.players[0], command) for table in (theirs, english)]
        assert world.watcher.scene(plain) and ours.photo == plain.photo, command
    assert glyphs.needs_shaping(ours.text)

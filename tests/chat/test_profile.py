"""The bot's own descriptions, photo and menus."""

import pytest

from bot.art.pictures import avatar
from bot.chat.wording import LANGUAGES, Words, words_in
from bot.playground.methods import METHODS
from bot.playground.methods.profile import command_menu
from tests.playground.support import picture
from tests.support.world import HOUR, MINUTE

pytestmark = pytest.mark.publishes


def writes(world, since=0):
    return [call.method for call in world.tg.calls[since:] if call.method.startswith("setMy")]


async def written_by_a_restart(world):
    before = len(world.tg.calls)
    await world.restart()
    return writes(world, before)


@pytest.fixture
def new_release(monkeypatch):
    def release():
        text = Words.text

        def reworded(self, key, /, **arguments):
            return text(self, key, **arguments) + "!" * (key in ("about-long", "command-play"))

        monkeypatch.setattr(Words, "text", reworded)
        monkeypatch.setattr(avatar, "EDITION", avatar.EDITION + "b")

    return release


@pytest.mark.slow
@pytest.mark.both_databases
async def test_it_is_set_in_each_language_and_only_once(world):
    tg = world.tg
    for language in LANGUAGES:
        code, words = language[:2].replace("en", ""), words_in(language)
        assert tg.descriptions[code] == words.text("about-long")
        assert tg.short_descriptions[code] == words.text("about-short")
    assert [photo.content for photo in tg.profile_photos] == [avatar.paint()]

    assert await written_by_a_restart(world) == []


@pytest.mark.slow
async def test_a_new_release_replaces_only_what_it_has_changed(world, new_release):
    new_release()

    assert sorted(set(await written_by_a_restart(world))) == [
        "setMyCommands",
        "setMyDescription",
        "setMyProfilePhoto",
    ]
    assert all(text.endswith("!") for text in world.tg.descriptions.values())
    assert await written_by_a_restart(world) == []


async def test_what_the_host_set_beforehand_is_left_alone(unstarted):
    tg = unstarted.tg
    tg.descriptions[""], tg.short_descriptions["pl"] = "Our club's bot", "Bot klubu"
    tg.profile_photos.append(theirs := tg.files.picture(picture(), {}))

    await unstarted.start()

    assert tg.descriptions == {"": "Our club's bot"} and tg.profile_photos == [theirs]
    assert tg.short_descriptions["pl"] == "Bot klubu"
    assert tg.short_descriptions[""] == words_in("en").text("about-short")


@pytest.mark.slow
async def test_what_the_host_changes_or_removes_later_is_left_alone(world, new_release):
    tg = world.tg
    tg.descriptions[""], tg.short_descriptions["pl"] = "Our club's bot", ""
    tg.profile_photos.insert(0, theirs := tg.files.picture(picture(), {}))
    new_release()

    await world.restart()

    # Our translations would have hidden the host's text from their readers.
    translated = [language[:2] for language in LANGUAGES if language != "en"]
    assert tg.descriptions == {"": "Our club's bot"} | dict.fromkeys(translated, "")
    assert tg.short_descriptions["pl"] == "" and tg.profile_photos[0] is theirs


@pytest.mark.slow
async def test_a_text_whose_reply_was_lost_is_still_known_as_ours(unstarted, new_release):
    unstarted.tg.fail("setMyDescription", apply=True, drop=True)
    await unstarted.start()
    assert list(unstarted.tg.descriptions) == [""]
    new_release()

    await unstarted.restart()

    assert [text[-1] for text in unstarted.tg.descriptions.values()] == ["!"] * len(LANGUAGES)


@pytest.mark.slow
async def test_a_long_wait_is_kept_across_restarts_and_holds_up_nothing_else(unstarted):
    tg = unstarted.tg
    tg.fail("setMyDescription", retry_after=20 * HOUR)
    await unstarted.start()
    assert tg.short_descriptions and tg.profile_photos

    await unstarted.restart()
    await unstarted.wait(19 * HOUR)
    assert writes(unstarted).count("setMyDescription") == 1

    await unstarted.wait(HOUR + MINUTE)
    assert len(tg.descriptions) == len(LANGUAGES)


@pytest.mark.slow
async def test_other_failures_back_off(unstarted):
    fault = unstarted.tg.fail("getMyCommands", times=None)
    await unstarted.start()

    await unstarted.wait(HOUR)

    assert fault.hits == 6


@pytest.mark.parametrize("status", [400, 404])
@pytest.mark.slow
async def test_a_server_that_refuses_a_method_is_asked_once(unstarted, status, caplog):
    fault = unstarted.tg.fail("setMyProfilePhoto", status=status, times=None)
    await unstarted.start()
    await unstarted.wait(HOUR)

    assert fault.hits == 1 and "profile photo cannot be set" in caplog.text
    assert unstarted.last(unstarted.tg.private(await unstarted.person("Ania")))


@pytest.mark.slow
async def test_a_photo_that_cannot_be_read_back_is_not_sent_at_every_start(unstarted, monkeypatch):
    async def none(*_):
        return {"total_count": 0, "photos": []}

    monkeypatch.setitem(METHODS, "getUserProfilePhotos", none)
    await unstarted.start()
    await unstarted.restart()

    assert len(unstarted.tg.profile_photos) == 1


async def test_a_regions_wording_goes_under_the_two_letters_that_telegram_takes(world):
    user = world.tg.add_user("Bia", "pt-br")
    menu = command_menu(world.tg, user, world.tg.private(user))

    assert menu[0]["description"] == words_in("pt-br").text("command-start")
    assert "pt" in world.tg.descriptions and "pt-br" not in world.tg.descriptions


async def test_a_game_opens_while_the_languages_are_still_being_published(unstarted):
    tg = unstarted.tg
    tg.latency, tg.flood_limits = 0.5, True
    user = tg.add_user("Ania")
    group = tg.add_group("Kitchen", [user], [user])
    unstarted.begin(pacing=True)

    tg.say(user, group, "/play")
    await unstarted.until(lambda: unstarted.showing(group, "Join"))
    assert len(tg.commands) < len(LANGUAGES)

    await unstarted.wait(90)
    assert len(tg.commands) == 2 * len(tg.descriptions) == 2 * len(LANGUAGES)
    assert [call.method for call in tg.calls if call.status == 429] == []


@pytest.mark.slow
async def test_after_a_wait_only_the_languages_that_are_left_are_written(unstarted):
    tg = unstarted.tg
    tg.latency = 0.1
    unstarted.begin()
    await unstarted.until(lambda: len(tg.commands) == 9)
    tg.fail("setMyCommands", retry_after=10 * MINUTE)

    await unstarted.wait(MINUTE)
    assert len(tg.commands) < 2 * len(LANGUAGES)
    await unstarted.wait(11 * MINUTE)
    await unstarted.settle()

    assert (
        writes(unstarted).count("setMyCommands") == len(tg.commands) + 1 == 2 * len(LANGUAGES) + 1
    )


@pytest.mark.slow
async def test_a_first_start_is_paced_and_a_later_one_skips_what_is_current(unstarted):
    def profile_calls(since):
        return [call.method for call in unstarted.tg.calls[since:] if "My" in call.method]

    await unstarted.start(pacing=True)
    await unstarted.wait(10)
    assert "" in unstarted.tg.descriptions and len(profile_calls(0)) <= 30
    await unstarted.wait(MINUTE)
    assert len(unstarted.tg.descriptions) == len(LANGUAGES)
    before = len(unstarted.tg.calls)

    await unstarted.restart()
    await unstarted.wait(10)

    assert sorted(profile_calls(before)) == ["getMyDescription", "getMyShortDescription"]

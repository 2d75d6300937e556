import pytest

from bot.playground import Chat, Telegram, User
from tests.playground.support import Api, Clock, Json, at, keyboard, picture

UPLOAD = {"type": "photo", "media": "attach://board"}


async def test_a_wrong_token_is_unauthorized(tg: Telegram, api: Api) -> None:
    async with api.session.get(f"{tg.url}/bot1:wrong/getMe") as response:
        assert response.status == 401


async def test_an_unknown_method_is_a_violation(tg: Telegram, api: Api) -> None:
    assert await api.refusal("sendCookie") == "404 Not Found"
    assert len(tg.violations) == 1


async def test_form_fields_are_decoded_by_name(tg: Telegram, api: Api, group: Chat) -> None:
    form = {"chat_id": str(group.id), "text": "12", "protect_content": "true"}
    async with api.session.post(api.url("SENDMESSAGE"), data=form):
        pass
    assert tg.calls[-1].params == {"chat_id": group.id, "text": "12", "protect_content": True}
    assert (group.messages[0].protected, group.messages[0].silent) == (True, False)


async def test_text_can_become_a_photo_but_not_the_reverse(
    tg: Telegram, api: Api, group: Chat
) -> None:
    message = await api.send(group, protect_content=True)
    assert "no caption" in await api.refusal("editMessageCaption", **at(message), caption="a")
    await api.ok("editMessageMedia", **at(message), media=UPLOAD, board=picture())
    assert (message.photo, message.protected) == (picture(), True)
    assert tg.calls[-1].file_names == ["board.jpg"]
    assert "no text" in await api.refusal("editMessageText", **at(message), text="a")


async def test_a_reaction_is_set_and_cleared(tg: Telegram, api: Api, group: Chat) -> None:
    message = await api.send(group)
    await api.ok("setMessageReaction", **at(message), reaction=[{"type": "emoji", "emoji": "👀"}])
    assert message.reaction == "👀"
    await api.ok("setMessageReaction", **at(message))
    assert message.reaction is None
    tg.delete_message(message)
    assert "message to react not found" in await api.refusal("setMessageReaction", **at(message))


async def test_an_omitted_caption_or_keyboard_is_erased(api: Api, group: Chat) -> None:
    await api.ok(
        "sendPhoto", chat_id=group.id, photo=picture(), caption="a", reply_markup=keyboard(["A1"])
    )
    message = group.messages[0]
    await api.ok("editMessageReplyMarkup", **at(message), reply_markup=keyboard(["B2"]))
    assert (message.text, message.labels) == ("a", ["B2"])
    await api.ok("editMessageMedia", **at(message), media=UPLOAD, board=picture())
    assert (message.text, message.labels) == ("", [])


async def test_only_a_fresh_upload_modifies_an_identical_message(api: Api, group: Chat) -> None:
    sent = await api.ok("sendPhoto", chat_id=group.id, photo=picture())
    same = {"type": "photo", "media": sent["photo"][-1]["file_id"]}
    message = group.messages[0]
    assert "not modified" in await api.refusal("editMessageMedia", **at(message), media=same)
    await api.ok("editMessageMedia", **at(message), media=UPLOAD, board=picture())


async def test_file_ids_work_until_forgotten(tg: Telegram, api: Api, group: Chat) -> None:
    sent = await api.ok("sendPhoto", chat_id=group.id, photo=picture(kind="PNG"))
    largest = sent["photo"][-1]
    assert (largest["width"], largest["height"]) == (960, 720)
    await api.ok("sendPhoto", chat_id=group.id, photo=largest["file_id"])
    assert group.messages[1].photo == picture(kind="PNG")
    tg.forget_files()
    refusal = await api.refusal("sendPhoto", chat_id=group.id, photo=largest["file_id"])
    assert "wrong file identifier" in refusal


@pytest.mark.parametrize(
    ("photo", "problem"),
    [
        pytest.param(b"\xff\xd8 not a picture", "IMAGE_PROCESS_FAILED", id="garbage"),
        pytest.param(picture((2100, 100)), "PHOTO_INVALID_DIMENSIONS", id="narrow"),
        pytest.param("attach://missing", "media not found", id="missing"),
    ],
)
async def test_bad_photos_are_refused(api: Api, group: Chat, photo: object, problem: str) -> None:
    assert problem in await api.refusal("sendPhoto", chat_id=group.id, photo=photo)


@pytest.mark.parametrize(
    "button",
    [
        {"text": "a", "callback_data": "ż" * 33},
        {"text": "a", "callback_data": ""},
        {"text": "", "callback_data": "a"},
        {"text": "a", "callback_data": "a", "style": "pink"},
        {"text": "a", "url": "nowhere"},
    ],
)
async def test_bad_buttons_are_refused(tg: Telegram, api: Api, group: Chat, button: Json) -> None:
    markup = {"inline_keyboard": [[button]]}
    refusal = await api.refusal("sendMessage", chat_id=group.id, text="a", reply_markup=markup)
    assert (refusal[:3], len(tg.violations)) == ("400", 1)


async def test_a_long_row_is_cut_and_listed(tg: Telegram, api: Api, group: Chat) -> None:
    message = await api.send(group, reply_markup=keyboard(list("abcdefghijklm")))
    assert (len(message.labels), len(tg.violations)) == (12, 1)


async def test_after_48_hours_a_message_can_only_be_edited(
    api: Api, clock: Clock, group: Chat
) -> None:
    young, old = await api.send(group), await api.send(group)
    await clock.skip(48 * 3600 - 1)
    await api.ok("deleteMessage", **at(young))
    await clock.skip(1)
    assert "can't be deleted" in await api.refusal("deleteMessage", **at(old))
    await api.ok("editMessageText", **at(old), text="Covered")
    assert (young.deleted, group.messages) == (True, [old])


async def test_a_deleted_message_is_not_found(tg: Telegram, api: Api, group: Chat) -> None:
    message = await api.send(group)
    tg.delete_message(message)
    assert tg.pending_updates == 0
    assert "to edit not found" in await api.refusal("editMessageText", **at(message), text="a")
    assert "to delete not found" in await api.refusal("deleteMessage", **at(message))
    reply = {"chat_id": group.id, "text": "a", "reply_parameters": {"message_id": message.id}}
    assert "to be replied not found" in await api.refusal("sendMessage", **reply)


async def test_peoples_messages_are_not_the_bots_to_change(
    tg: Telegram, api: Api, group: Chat, ania: User
) -> None:
    message = tg.say(ania, group, "/play")
    assert "can't be edited" in await api.refusal("editMessageText", **at(message), text="a")
    assert "can't be deleted" in await api.refusal("deleteMessage", **at(message))


class TestWithoutHistory:
    @pytest.fixture
    def unstarted(self, clock: Clock) -> Telegram:
        return Telegram(now=clock, keep_history=False)

    async def test_calls_pictures_and_old_taps_are_not_kept(
        self, tg: Telegram, api: Api, clock: Clock, group: Chat, ania: User
    ) -> None:
        await api.ok("sendPhoto", chat_id=group.id, photo=picture())
        tg.tap_data(ania, group.messages[0], "old")
        await clock.skip(151)
        fresh = tg.tap_data(ania, group.messages[0], "fresh")
        assert (tg.calls, group.messages[0].photo, list(tg.taps.values())) == ([], b"", [fresh])

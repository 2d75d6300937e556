"""The profile photo. It is the same in every language."""

import asyncio

from telegram import Bot, InputProfilePhotoStatic

from bot.art.pictures import avatar
from bot.chat.profile.notes import Notes
from bot.chat.telegram.fields import required


async def publish_photo(bot_id: int, bot: Bot, notes: Notes) -> None:
    """Set the profile photo, unless the host has chosen another.

    Telegram recompresses photos, so we recognise ours by its file id. If the reply with that id
    was lost, the photo is treated as the host's and left alone.
    """
    edition, _, ours = (await notes.read("photo")).partition(" ")
    if edition == avatar.EDITION or await _current_photo_id(bot, bot_id) != ours:
        return
    await bot.set_my_profile_photo(InputProfilePhotoStatic(await asyncio.to_thread(avatar.paint)))
    await notes.write("photo", f"{avatar.EDITION} {await _current_photo_id(bot, bot_id)}")


async def _current_photo_id(bot: Bot, bot_id: int) -> str:
    reply = await bot.do_api_request("getUserProfilePhotos", {"user_id": bot_id, "limit": 1})
    photos = required(reply, "photos", list)
    return required(photos[0][-1], "file_unique_id", str) if photos and photos[0] else ""

"""The description, shown in an empty chat, and the short one, shown on the bot's profile."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from telegram import Bot

from bot.chat.profile.notes import Notes, edition_of
from bot.chat.telegram.fields import optional
from bot.chat.wording import DEFAULT_LANGUAGE, LANGUAGES, fixed_texts
from bot.chat.wording.languages import base_of


@dataclass(frozen=True, slots=True)
class Description:
    field: str
    method: str
    key: str

    def written_in(self, language: str) -> str:
        return fixed_texts(language, [self.key])[self.key]


LONG = Description("description", "MyDescription", "about-long")
SHORT = Description("short_description", "MyShortDescription", "about-short")


async def publish_text(
    text: Description, bot: Bot, notes: Notes, other_languages: AsyncIterator[str]
) -> None:
    general = await _read(text, bot, None)
    wanted = text.written_in(DEFAULT_LANGUAGE)
    ours = await _set_unless_edited(text, bot, notes, None, general, wanted)
    edition = edition_of(ours or general, [text.written_in(language) for language in LANGUAGES])
    if await notes.read(f"{text.field} edition") == edition:
        return
    await notes.write(f"{text.field} edition", "")
    async for language in other_languages:
        code = base_of(language)
        shown = await _read(text, bot, code)
        # Telegram may answer with the general text for a language that has none.
        shown = "" if shown in (general, wanted) else shown
        # Our translation would hide the host's general text from that language's readers.
        translation = text.written_in(language) if ours else ""
        await _set_unless_edited(text, bot, notes, code, shown, translation)
    await notes.write(f"{text.field} edition", edition)


async def _read(text: Description, bot: Bot, code: str | None) -> str:
    reply = await bot.do_api_request(f"get{text.method}", {"language_code": code})
    return optional(reply, text.field, str) or ""


async def _set_unless_edited(
    text: Description, bot: Bot, notes: Notes, code: str | None, shown: str, wanted: str
) -> bool:
    """Set the text. If the host has changed or removed it, leave it alone and return False."""
    name = f"{text.field} {code or 'general'}"
    written = await notes.read(name)
    if shown != wanted:
        if shown != written and not (shown and shown == await notes.read(f"{name} sent")):
            return False
        # Record the text first, because the call may succeed even if its reply is lost.
        await notes.write(name, shown)
        await notes.write(f"{name} sent", wanted)
        await bot.do_api_request(f"set{text.method}", {text.field: wanted, "language_code": code})
    if wanted != written or shown != wanted:
        await notes.write(name, wanted)
    return True

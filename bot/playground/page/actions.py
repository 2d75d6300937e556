"""What the page's controls do."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import TypeVar

from bot.playground.crowd import MOST_PEOPLE, Crowd
from bot.playground.errors import Json
from bot.playground.links import bot_link
from bot.playground.methods.messages import MAX_TEXT
from bot.playground.model import ANSWER_WINDOW, Chat, User
from bot.playground.people import People

T = TypeVar("T")
Skip = Callable[[float], Awaitable[None]]

MAX_NAME, MAX_TITLE = 64, 128
MAX_SKIP = 366 * 24 * 3600


class RefusedError(Exception):
    """Its text is shown to the person at the page."""


class Actions:
    def __init__(self, tg: People, skip: Skip, crowd: Crowd, languages: Mapping[str, str]) -> None:
        self.languages = dict(languages)
        self._tg = tg
        self._crowd = crowd
        self._skip = skip
        # By player id, the deep link to follow once they tap START in a chat not yet opened.
        self._waiting_links: dict[int, str] = {}

    async def perform(self, name: str, form: Json) -> Json:
        """The reply may name a `player` to act as, a `chat` to show, or a tap's answer."""
        tg = self._tg
        player = tg.users.get(_field(form, "player", int))
        if player is None:
            raise RefusedError("There is no such player.")
        match name:
            case "say":
                text = _text(form, "text", MAX_TEXT)
                chat = self._chat(form, player)
                anonymous = form.get("anonymous") is True and player in chat.admins
                tg.say(player, chat, text, anonymous=anonymous)
            case "tap":
                return await self._tap(player, form)
            case "open-link":
                return self._open_link(player, _field(form, "url", str), form)
            case "start":
                link = self._waiting_links.pop(player.id, f"t.me/{tg.bot_username}?start")
                tg.open_link(player, link)
            case "block":
                tg.block(player)
            case "unblock":
                tg.unblock(player)
            case "language":
                player.language_code = _language(form, self.languages)
            case "add-player":
                return self._add_player(form)
            case "add-group":
                return self._add_group(player, form)
            case "add-crowd":
                return self._add_crowd(form)
            case "join":
                tg.join(player, self._group(form))
            case "leave":
                tg.leave(player, self._group(form))
            case "add-bot":
                tg.add_bot(self._group(form), by=player)
            case "remove-bot":
                tg.remove_bot(self._group(form), by=player)
            case "allow-photos":
                tg.allow_photos(self._group(form), _field(form, "allowed", bool))
            case "upgrade":
                if self._group(form).type != "group":
                    raise RefusedError("This is already a supergroup.")
                return {"chat": tg.upgrade(self._group(form)).id}
            case "skip":
                seconds = _field(form, "seconds", int)
                if not 0 < seconds <= MAX_SKIP:
                    raise RefusedError("Skip ahead by a second to a year.")
                await self._skip(seconds)
            case _:
                raise RefusedError("There is no such action.")
        return {}

    async def _tap(self, player: User, form: Json) -> Json:
        chat = self._chat(form, player, even_if_upgraded=True)
        message = chat.visible.get(_field(form, "message", int))
        if message is None:
            raise RefusedError("That message is gone.")
        tap = self._tg.tap_data(player, message, _field(form, "data", str))
        with suppress(TimeoutError):
            await tap.wait(ANSWER_WINDOW)
        if not tap.answered:
            raise RefusedError("The bot did not answer.")
        if tap.url and not tap.text:
            return self._open_link(player, tap.url, form)
        return {"text": tap.text, "alert": tap.show_alert}

    def _open_link(self, player: User, url: str, form: Json) -> Json:
        link = bot_link(url, self._tg.bot_username)
        if link and link.action == "start" and not self._tg.private(player).has_bot:
            self._waiting_links[player.id] = url
            return {"chat": player.id}
        group = self._group(form) if link and link.action == "startgroup" else None
        try:
            return {"chat": self._tg.open_link(player, url, group).id}
        except ValueError:
            raise RefusedError(f"This link leads out of the playground: {url}") from None

    def _add_player(self, form: Json) -> Json:
        player = self._tg.add_user(_text(form, "name", MAX_NAME), _language(form, self.languages))
        for chat in self._tg.chats.values():
            if not chat.is_private and not chat.migrated_to:
                self._tg.join(player, chat)
        return {"player": player.id}

    def _add_group(self, owner: User, form: Json) -> Json:
        title = _text(form, "title", MAX_TITLE)
        members = [user for user in self._tg.users.values() if user not in self._crowd]
        group = self._tg.add_group(title, members, [owner], supergroup=False, with_bot=False)
        self._tg.add_bot(group, by=owner)
        return {"chat": group.id}

    def _add_crowd(self, form: Json) -> Json:
        group, count = self._group(form), _field(form, "count", int)
        if count < 1:
            raise RefusedError("A crowd needs at least one person.")
        if count > (room := MOST_PEOPLE - len(self._crowd)):
            raise RefusedError(f"Crowds hold {MOST_PEOPLE} in all: there is room for {room}.")
        self._crowd.add(group, count)
        return {"chat": group.id, "text": "The crowd is here, and plays any /party."}

    def _chat(self, form: Json, player: User, even_if_upgraded: bool = False) -> Chat:
        chat = self._tg.chats.get(_field(form, "chat", int))
        if chat is None or (chat.migrated_to and not even_if_upgraded):
            raise RefusedError("There is no such chat.")
        if player.id not in (chat.migrated_to or chat).members:
            raise RefusedError(f"{player.first_name} is not in this chat.")
        return chat

    def _group(self, form: Json) -> Chat:
        group = self._tg.chats.get(_field(form, "group", int))
        if group is None or group.is_private or group.migrated_to:
            raise RefusedError("There is no such group.")
        return group


def _field(form: Json, name: str, kind: type[T]) -> T:
    value = form.get(name)
    if not isinstance(value, kind):
        raise RefusedError(f"The request has no {name}.")
    return value


def _text(form: Json, name: str, longest: int) -> str:
    # JSON can carry half of a surrogate pair, which no Telegram client would send.
    text = _field(form, name, str).encode(errors="replace").decode().strip()
    if not 0 < len(text) <= longest:
        raise RefusedError(f"The {name} needs 1 to {longest} characters.")
    return text


def _language(form: Json, known: Mapping[str, str]) -> str:
    language = _field(form, "language", str)
    if language not in known:
        raise RefusedError(f"The language must be one of {', '.join(known)}.")
    return language

"""Links into the private chat, and back to the group."""

import re
from urllib.parse import quote

from bot.chat.buttons import GAME_ID
from bot.service.games.match import PUBLIC, Match

ADDED_PAYLOAD = "added"
ALERT_PAYLOAD = "alert"
DAILY_PAYLOAD = "daily"
_GAME_PAYLOAD, _CARD_PAYLOAD = "game_", "daily_"


def to_turn(bot_username: str, game_id: str) -> str:
    return f"https://t.me/{bot_username}?start={_GAME_PAYLOAD}{game_id}"


def game_named_by(payload: str) -> str | None:
    game_id = payload.removeprefix(_GAME_PAYLOAD)
    return game_id if game_id != payload and GAME_ID.fullmatch(game_id) else None


def to_private_chat(bot_username: str, payload: str = "hello") -> str:
    return f"https://t.me/{bot_username}?start={payload}"


def from_card(bot_username: str, card_id: str) -> str:
    return to_private_chat(bot_username, _CARD_PAYLOAD + card_id)


def card_named_by(payload: str) -> str | None:
    found = re.fullmatch(_CARD_PAYLOAD + "([0-9a-f]{1,40})", payload)
    return found[1] if found else None


def to_share(bot_username: str, text: str) -> str:
    """Opens Telegram's own dialogue, with the text and a link to the puzzle."""
    link = quote(to_private_chat(bot_username, DAILY_PAYLOAD), safe="")
    return f"https://t.me/share/url?url={link}&text={quote(text, safe='')}"


def to_add_to_group(bot_username: str) -> str:
    return f"https://t.me/{bot_username}?startgroup={ADDED_PAYLOAD}"


def to_public_screen(match: Match) -> str | None:
    """None in a basic group, whose messages have no links."""
    display, place = match.displays.get(PUBLIC), match.place
    if place.link is None or display is None or display.current is None:
        return None
    topic = "" if place.topic is None else f"/{place.topic}"
    return f"{place.link}{topic}/{display.current.message_id}"

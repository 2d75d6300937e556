"""Links into the private chat, and back to the group."""

from urllib.parse import quote

from bot.game.ids import ChatId
from bot.service.matches.match import PUBLIC, Match

ADDED_PAYLOAD = "added"
GAME_PAYLOAD = "game_"
ANSWERS_PAYLOAD = "answers_"


def to_turn(bot_username: str, game_id: str) -> str:
    return f"https://t.me/{bot_username}?start={GAME_PAYLOAD}{game_id}"


def to_private_chat(bot_username: str, payload: str = "hello") -> str:
    return f"https://t.me/{bot_username}?start={payload}"


def to_answers(bot_username: str, group: ChatId) -> str:
    return to_private_chat(bot_username, f"{ANSWERS_PAYLOAD}{-group}")


def to_share(bot_username: str, payload: str, text: str) -> str:
    """Opens Telegram's own dialogue, with the text and a link to our private chat."""
    link = quote(to_private_chat(bot_username, payload), safe="")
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

"""The kinds of link that Telegram tells apart."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

_WEB_LINK = re.compile(r"https?://[^\s/.]+(\.[^\s/.]+)+(/\S*)?|tg://\S+")
_BOT_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)/?(?:\?(start|startgroup)(?:=([^&]*))?(?:&.*)?)?")
_MESSAGE_LINK = re.compile(r"https://t\.me/c/(\d{1,13})(?:/\d+){1,2}(?:\?.*)?")
_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")

# A supergroup's id is this minus the number in its links, which reads as a "-100" prefix.
SUPERGROUP_BASE = -1_000_000_000_000


@dataclass(frozen=True, slots=True)
class BotLink:
    action: str | None
    payload: str

    @property
    def payload_is_valid(self) -> bool:
        return _PAYLOAD.fullmatch(self.payload) is not None


def is_web_link(url: str) -> bool:
    return _WEB_LINK.fullmatch(url) is not None


def bot_link(url: str, bot_username: str) -> BotLink | None:
    link = _BOT_LINK.fullmatch(url)
    if link is None or link[1].lower() != bot_username.lower():
        return None
    return BotLink(link[2], link[3] or "")


def linked_chat_id(url: str) -> int | None:
    link = _MESSAGE_LINK.fullmatch(url)
    return SUPERGROUP_BASE - int(link[1]) if link else None


def is_loopback(url: str) -> bool:
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or "@" in parts.netloc:
            return False
        host = parts.hostname or ""
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False

"""The plain text that Telegram makes tappable, and the link that it previews."""

import re

from bot.playground.errors import Json
from bot.playground.formatting import utf16_length

COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@([A-Za-z0-9_]{3,32}))?(?![\w/<>])")
# Telegram has a list of top-level domains. Any word counts here, so no link is missed.
_DOMAIN = r"(?:[^\W_][\w-]{0,62}\.){1,8}[^\W\d_]{2,24}(?!\w)"
_PATH = r"(?:[/?#](?:\S*[\w/=-])?)?"
_KINDS = {
    "url": re.compile(rf"(?:https?://[\w.-]*\w|(?<![\w@.-]){_DOMAIN}(?!@))(?::\d+)?{_PATH}"),
    "email": re.compile(rf"(?<![\w.+-])[\w.+-]+@{_DOMAIN}"),
    "bot_command": COMMAND,
    "mention": re.compile(r"(?<!\w)@[A-Za-z0-9_]{4,32}(?!\w)"),
}
_NO_LINKS_INSIDE = {"code", "pre", "text_link", "text_mention", "date_time", *_KINDS}


def with_autolinks(text: str, marked_up: list[Json]) -> list[Json]:
    entities = list(marked_up)
    for kind, pattern in _KINDS.items():
        for found in pattern.finditer(text):
            start, length = utf16_length(text[: found.start()]), utf16_length(found[0])
            if not any(
                other["type"] in _NO_LINKS_INSIDE
                and -length < start - other["offset"] < other["length"]
                for other in entities
            ):
                entities.append({"type": kind, "offset": start, "length": length})
    return sorted(entities, key=lambda entity: (entity["offset"], -entity["length"]))


def entity_text(entity: Json, text: str) -> str:
    start, end = 2 * entity["offset"], 2 * (entity["offset"] + entity["length"])
    return text.encode("utf-16-le")[start:end].decode("utf-16-le")


def preview_url(text: str, entities: list[Json], options: Json) -> str | None:
    if options.get("is_disabled"):
        return None
    links = (
        entity.get("url") or entity_text(entity, text)
        for entity in entities
        if entity["type"] in ("url", "text_link")
    )
    return options.get("url") or next((url for url in links if not url.startswith("tg:")), None)

"""Telegram's HTML, parsed to plain text and entities as TDLib parses it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.playground.errors import BotBugError, Json
from bot.playground.links import is_web_link

FindUser = Callable[[int], Json | None]

MAX_ENTITIES = 100
MAX_TIME_FALLBACK = 31
MAX_UNIX_TIME = 2**31 - 1

_ENTITY_TYPES = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
_TAG_NAME = re.compile(r"<([^\s>]*)")
_ATTRIBUTE = re.compile(r"""\s+([^\s=>/"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG_END = re.compile(r"\s*>")
_END_TAG = re.compile(r"</([^\s>]*)\s*>")
_USER_LINK = re.compile(r"tg://user\?id=(\d{1,18})")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")
_UNIX_TIME = re.compile(r"[1-9][0-9]{0,9}")
_BLANKS = " \n"


@dataclass(frozen=True, slots=True)
class _OpenTag:
    name: str
    attributes: dict[str, str]
    offset: int


def utf16_length(text: str) -> int:
    try:
        return len(text.encode("utf-16-le")) // 2
    except UnicodeEncodeError:
        raise BotBugError("strings must be encoded in UTF-8") from None


def parse_html(html: str, find_user: FindUser) -> tuple[str, list[Json]]:
    pieces: list[str] = []
    entities: list[Json] = []
    open_tags: list[_OpenTag] = []
    position = offset = 0
    while True:
        tag_start = html.find("<", position)
        piece = _unescape(html[position:] if tag_start < 0 else html[position:tag_start])
        pieces.append(piece)
        offset += utf16_length(piece)
        if tag_start < 0:
            break
        if html.startswith("</", tag_start):
            tag, position = _read_end_tag(html, tag_start, open_tags)
            if tag.name == "tg-time":
                _check_time(tag, offset - tag.offset, open_tags)
            if offset > tag.offset and (entity := _entity(tag, find_user)):
                entities.append({**entity, "offset": tag.offset, "length": offset - tag.offset})
        else:
            tag, position = _read_start_tag(html, tag_start, offset)
            open_tags.append(tag)
    if open_tags:
        raise BotBugError(
            "can't parse entities: Can't find end tag corresponding to start tag "
            f'"{open_tags[-1].name}"'
        )
    entities.reverse()  # Of two tags around the same text, the outer one comes first.
    entities.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return "".join(pieces), entities


def trimmed(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """Strip whitespace from both ends, and drop any entities beyond Telegram's limit."""
    cut = len(text) - len(text.lstrip(_BLANKS))
    text = text.strip(_BLANKS)
    limit = utf16_length(text)
    kept = []
    for entity in entities[:MAX_ENTITIES]:
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, limit)
        if end > start:
            kept.append({**entity, "offset": start, "length": end - start})
    return text, kept


def _read_start_tag(html: str, start: int, offset: int) -> tuple[_OpenTag, int]:
    opening = _TAG_NAME.match(html, start)
    assert opening is not None
    name, position = opening[1].lower(), opening.end()
    if position == len(html):
        raise _unparsable("Unclosed start tag", html, start)
    if name not in _ENTITY_TYPES:
        raise _unparsable(f'Unsupported start tag "{name}"', html, start)
    attributes = {}
    while attribute := _ATTRIBUTE.match(html, position):
        attributes[attribute[1]] = _unescape(attribute[2] or attribute[3] or attribute[4] or "")
        position = attribute.end()
    end = _TAG_END.match(html, position)
    if end is None:
        raise _unparsable("Unclosed start tag", html, start)
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unparsable('Tag "span" must have class "tg-spoiler"', html, start)
    return _OpenTag(name, attributes, offset), end.end()


def _read_end_tag(html: str, start: int, open_tags: list[_OpenTag]) -> tuple[_OpenTag, int]:
    if not open_tags:
        raise _unparsable("Unexpected end tag", html, start)
    closing = _END_TAG.match(html, start)
    if closing is None:
        raise _unparsable("Unclosed end tag", html, start)
    tag = open_tags.pop()
    if closing[1].lower() not in (tag.name, ""):
        detail = f', expected "</{tag.name}>", found "</{closing[1]}>"'
        raise _unparsable("Unmatched end tag", html, start, detail)
    return tag, closing.end()


def _check_time(tag: _OpenTag, length: int, around: list[_OpenTag]) -> None:
    """Refuse a faulty tg-time tag. Telegram may just ignore it, which would hide the bug."""
    unix, time_format = tag.attributes.get("unix", ""), tag.attributes.get("format", "")
    if not _UNIX_TIME.fullmatch(unix) or int(unix) > MAX_UNIX_TIME:
        problem = f'needs "unix" in whole seconds from 1 to {MAX_UNIX_TIME}, not "{unix}"'
    elif not _TIME_FORMAT.fullmatch(time_format):
        problem = f'needs a "format" that matches {_TIME_FORMAT.pattern}, not "{time_format}"'
    elif not 0 < length <= MAX_TIME_FALLBACK:
        problem = f"needs a text of 1 to {MAX_TIME_FALLBACK} UTF-16 units, not {length}"
    elif around:
        problem = f'cannot be inside "{around[-1].name}"'
    else:
        return
    raise BotBugError(f'can\'t parse entities: Tag "tg-time" {problem}')


def _entity(tag: _OpenTag, find_user: FindUser) -> Json | None:
    """The entity for a tag; None where Telegram keeps the text and drops the markup."""
    attributes = tag.attributes
    match _ENTITY_TYPES[tag.name]:
        case "text_link":
            url = attributes.get("href", "")
            if mention := _USER_LINK.fullmatch(url):
                user = find_user(int(mention[1]))
                return {"type": "text_mention", "user": user} if user else None
            usable = is_web_link(url) and not url.startswith("tg://user")
            return {"type": "text_link", "url": url} if usable else None
        case "blockquote" if "expandable" in attributes:
            return {"type": "expandable_blockquote"}
        case "custom_emoji":
            if not attributes.get("emoji-id", "").isdecimal():
                raise BotBugError("can't parse entities: Invalid custom emoji identifier specified")
            return {"type": "custom_emoji", "custom_emoji_id": attributes["emoji-id"]}
        case "date_time":
            entity = {"type": "date_time", "unix_time": int(attributes["unix"])}
            return {**entity, "date_time_format": attributes.get("format", "")}
        case plain_type:
            return {"type": plain_type}


def _unescape(text: str) -> str:
    return _CHARACTER.sub(_character, text)


def _character(reference: re.Match[str]) -> str:
    if reference[1]:
        return _NAMED_CHARACTERS[reference[1]]
    code = int(reference[2]) if reference[2] else int(reference[3], 16)
    return chr(code) if 0 < code < 0x10FFFF else reference[0]


def _unparsable(problem: str, html: str, position: int, detail: str = "") -> BotBugError:
    byte_offset = len(html[:position].encode())
    return BotBugError(f"can't parse entities: {problem} at byte offset {byte_offset}{detail}")

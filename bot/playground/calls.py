"""One request from the bot: its decoding, and the record kept of it."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar
from urllib.parse import parse_qsl, unquote

from aiohttp import web

from bot.playground.errors import BotBugError, Json
from bot.playground.model import Message

T = TypeVar("T")

# Forms carry only strings, so the types of the other fields have to be known.
_NOT_STRINGS = re.compile(
    r"(chat|message|message_thread|user|direct_messages_topic)_id|offset|limit|timeout|cache_time"
    r"|max_connections|allowed_updates|commands|scope|media|reply_markup|reaction"
    r"|(caption_)?entities"
    r"|\w+_(parameters|options)|(disable|show|has|allow|drop|protect|return)_\w+"
)
_BOUNDARY = re.compile(r'boundary="?([^";]+)')
_PART_NAME = re.compile(r'; ?name="([^"]*)"')
_PART_FILENAME = re.compile(r'; ?filename="([^"]*)"')


class Upload(bytes):
    """An uploaded file."""

    filename: str = ""

    def __repr__(self) -> str:
        return f"<{self.filename}, {len(self)} bytes>"


@dataclass(eq=False, slots=True)
class Call:
    method: str
    params: Json
    at: float = 0.0
    # The HTTP status of the reply, or 0 if the connection was dropped.
    status: int = 200
    description: str | None = None
    # Whether it took effect. A fault can make a call take effect and still report an error.
    applied: bool = False
    # The message that it sent, edited or deleted.
    message: Message | None = field(default=None, repr=False)

    @property
    def chat_id(self) -> int | None:
        chat_id = self.params.get("chat_id")
        return chat_id if isinstance(chat_id, int) else None

    @property
    def file_names(self) -> list[str]:
        return [value.filename for value in self.params.values() if isinstance(value, Upload)]


def optional(params: Json, name: str, kind: type[T]) -> T | None:
    value = params.get(name)
    if value is None or isinstance(value, kind):
        return value
    raise BotBugError(f'field "{name}" must be of type {kind.__name__}')


def required(params: Json, name: str, kind: type[T]) -> T:
    value = optional(params, name, kind)
    if value is None:
        raise BotBugError(f"{name} is empty")
    return value


async def read_params(request: web.Request) -> Json:
    body = await request.read()
    params: Json = dict(request.query)
    try:
        if request.content_type == "multipart/form-data":
            params.update(_multipart_fields(body, request.headers["Content-Type"]))
        elif request.content_type == "application/json":
            params.update(json.loads(body or b"{}"))
        else:
            params.update(parse_qsl(body.decode(), keep_blank_values=True, errors="strict"))
    except UnicodeError:
        raise BotBugError("strings must be encoded in UTF-8") from None
    except (ValueError, TypeError):
        raise BotBugError("can't parse the request body") from None
    return {name: _typed(name, value) for name, value in params.items() if value is not None}


def _typed(name: str, value: Any) -> Any:
    if isinstance(value, str) and _NOT_STRINGS.fullmatch(name):
        with suppress(ValueError):
            return json.loads(value.lower() if value in ("True", "False") else value)
    # "photo" is a file id in most methods, but a JSON object in setMyProfilePhoto.
    if name == "photo" and isinstance(value, str) and value.startswith("{"):
        with suppress(ValueError):
            return json.loads(value)
    return value


def _multipart_fields(body: bytes, content_type: str) -> Json:
    # aiohttp's reader spools each upload to a file, which would dominate a benchmark.
    boundary = _BOUNDARY.search(content_type)
    if boundary is None:
        raise ValueError("no boundary")
    fields: Json = {}
    for part in (b"\r\n" + body).split(b"\r\n--" + boundary[1].encode())[1:-1]:
        raw_headers, _, content = part.partition(b"\r\n\r\n")
        headers = raw_headers.decode()
        name = _PART_NAME.search(headers)
        if name is None:
            raise ValueError("a part has no name")
        if filename := _PART_FILENAME.search(headers):
            fields[name[1]] = upload = Upload(content)
            upload.filename = unquote(filename[1])
        else:
            fields[name[1]] = content.decode()
    return fields

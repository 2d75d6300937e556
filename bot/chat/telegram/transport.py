"""python-telegram-bot over aiohttp, which answers taps several times faster than httpx."""

import json
import warnings
from collections.abc import Callable
from email.utils import mktime_tz, parsedate_tz
from functools import cached_property
from http import HTTPStatus
from typing import Any

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.chat.telegram.network import proxy_for, trusted_certificates

# Telegram may hold a call for 8 s to wait out a flood limit, and then carry it out.
CALL_SECONDS = 20.0
CONNECT_SECONDS = 5.0

OnDate = Callable[[int], None]
"""Takes the time in the Date header of each answer from Telegram, in milliseconds."""


class _Reply(bytes):
    """A response body whose JSON is parsed once, for both our own check and the library."""

    @cached_property
    def json(self) -> object:
        try:
            return json.loads(self.decode(errors="replace"))
        except (ValueError, RecursionError):
            return None


class AiohttpRequest(BaseRequest):
    """Treats any reply that is not from Telegram as a network error, and never logs its body.

    The library looks only at the HTTP status. Without this check, a 403 from a gateway would end a
    game, and a 404 would stop the bot.
    """

    def __init__(
        self, proxy: str | None = None, tls: bool = False, on_date: OnDate | None = None
    ) -> None:
        self._on_date = on_date
        self._tls = tls
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            # Toasts and delivery limit their own connections, so that neither starves the other.
            connector = aiohttp.TCPConnector(
                limit=0, ssl=trusted_certificates() if self._tls else True
            )
            self._session = aiohttp.ClientSession(
                connector=connector, cookie_jar=aiohttp.DummyCookieJar()
            )

    async def shutdown(self) -> None:
        if self._session is not None:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        assert self._session is not None
        body, headers = _body(request_data)
        total = read_timeout if isinstance(read_timeout, int | float) else CALL_SECONDS
        timeout = aiohttp.ClientTimeout(total=total, sock_connect=CONNECT_SECONDS)
        try:
            async with self._session.request(
                method, url, data=body, headers=headers, timeout=timeout, proxy=self._proxy
            ) as response:
                status, payload = response.status, _Reply(await response.read())
        # aiohttp's messages may quote the URL, and the token is in it.
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientConnectorCertificateError:
            raise NetworkError("its certificate is not trusted; see SSL_CERT_FILE") from None
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(type(error).__name__) from None
        if not _is_from_telegram(status, payload.json):
            raise NetworkError(f"something other than Telegram answered, with status {status}")
        if self._on_date and (date := parsedate_tz(response.headers.get("Date", ""))):
            self._on_date(mktime_tz(date) * 1000)
        return status, payload

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        assert isinstance(payload, _Reply) and isinstance(payload.json, dict)
        return payload.json


def make_bot(
    token: str, api_url: str, test_environment: bool = False, on_date: OnDate | None = None
) -> Bot:
    # The library warns about raw API calls, which we make on purpose: updates are stored before
    # they are parsed, and we need only the ids of a message that we have sent.
    warnings.filterwarnings("ignore", message=r"Please use 'Bot\.")
    request = AiohttpRequest(proxy_for(api_url), api_url.lower().startswith("https"), on_date)
    base_url = f"{api_url}/bot{token}{'/test' if test_environment else ''}"
    return Bot(token, base_url=lambda _: base_url, request=request, get_updates_request=request)


def _is_from_telegram(status: int, reply: object) -> bool:
    if not isinstance(reply, dict):
        return False
    if status == HTTPStatus.OK:
        return reply.get("ok") is True and "result" in reply
    return reply.get("ok") is False and reply.get("error_code") == status


def _body(request_data: RequestData | None) -> tuple[object, dict[str, str]]:
    """Return the body and its headers. Only uploads use a form, because forms are slow to build."""
    if request_data is None:
        return None, {}
    if not request_data.contains_files:
        return json.dumps(request_data.parameters).encode(), {"Content-Type": "application/json"}
    form = aiohttp.FormData(request_data.json_parameters)
    for name, (file_name, content, content_type) in request_data.multipart_data.items():
        form.add_field(name, content, filename=file_name, content_type=content_type)
    return form, {}

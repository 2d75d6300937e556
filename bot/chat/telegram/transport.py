"""python-telegram-bot over aiohttp, which answers taps several times faster than httpx."""

import warnings
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

# Telegram may sit on a call for 8 s to wait out a flood limit, and then make it.
CALL_SECONDS = 20.0
CONNECT_SECONDS = 5.0
LOOPBACK = ("localhost", "127.0.0.1", "::1")


class AiohttpRequest(BaseRequest):
    def __init__(self, proxy: str | None = None) -> None:
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        if self._session is None:
            # No limit here: toasts and delivery have their own, so that neither starves the other.
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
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
        total = read_timeout if isinstance(read_timeout, int | float) else CALL_SECONDS
        timeout = aiohttp.ClientTimeout(total=total, sock_connect=CONNECT_SECONDS)
        try:
            async with self._session.request(
                method, url, data=_form(request_data), timeout=timeout, proxy=self._proxy
            ) as response:
                return response.status, await response.read()
        # aiohttp's messages may quote the URL, and the token is in it.
        except TimeoutError:
            raise TimedOut from None
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(type(error).__name__) from None


def make_bot(token: str, api_url: str) -> Bot:
    # Raw replies are asked for on purpose. Updates are stored before anything tries to parse
    # them, and of a message that we have sent only the ids are wanted.
    warnings.filterwarnings("ignore", message=r"Please use 'Bot\.")
    request = AiohttpRequest(proxy_for(api_url))
    return Bot(token, base_url=f"{api_url}/bot", request=request, get_updates_request=request)


def proxy_for(api_url: str) -> str | None:
    """Read HTTPS_PROXY and NO_PROXY once. aiohttp would do it in a thread for every call."""
    url = urlsplit(api_url)
    if url.hostname in LOOPBACK or proxy_bypass(url.netloc):
        return None
    proxy = getproxies().get(url.scheme)
    return proxy if proxy is None or "://" in proxy else f"http://{proxy}"


def _form(request_data: RequestData | None) -> aiohttp.FormData | None:
    if request_data is None:
        return None
    form = aiohttp.FormData(request_data.json_parameters)
    for name, (file_name, content, content_type) in request_data.multipart_data.items():
        form.add_field(name, content, filename=file_name, content_type=content_type)
    return form

"""The page's HTTP routes, which only the page itself may use."""

import asyncio
import secrets
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.playground.calls import Call
from bot.playground.crowd import Crowd
from bot.playground.files import PNG_SIGNATURE
from bot.playground.links import is_loopback
from bot.playground.page.actions import Actions, RefusedError
from bot.playground.page.snapshot import snapshot
from bot.playground.server import Telegram

_STATIC = Path(__file__).with_name("static")
# Not from `mimetypes`: on Windows it can name a type for scripts that browsers refuse.
_CONTENT_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".woff": "font/woff",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_LONG_POLL_SECONDS = 25


class Routes:
    def __init__(self, tg: Telegram, actions: Actions, crowd: Crowd) -> None:
        self._tg = tg
        self._crowd = crowd
        self._actions = actions
        self._files = {
            path.relative_to(_STATIC).as_posix(): path.read_bytes()
            for suffix in _CONTENT_TYPES
            for path in _STATIC.rglob(f"*{suffix}")
        }
        # A tab left open sees this change, and so knows that the playground was restarted.
        self._run = secrets.token_hex(4)
        self._revision = 0
        self._changed = asyncio.Event()

    def install(self) -> None:
        self._tg.observers.append(self._on_call)
        router = self._tg.app.router
        router.add_get("/", _same_origin_only(self._file))
        router.add_get("/page/static/{name:.+}", _same_origin_only(self._file))
        router.add_get("/page/state", _same_origin_only(self._state))
        router.add_get(
            r"/page/pictures/{chat:-?\d{1,18}}/{message:\d{1,18}}", _same_origin_only(self._picture)
        )
        router.add_post("/page/actions/{name}", _same_origin_only(self._act))

    def _on_call(self, call: Call) -> None:
        if call.method != "getUpdates":
            self._announce_change()

    def _announce_change(self) -> None:
        self._revision += 1
        self._changed.set()
        self._changed = asyncio.Event()

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        if name not in self._files:
            raise web.HTTPNotFound
        content_type = _CONTENT_TYPES[Path(name).suffix]
        return web.Response(body=self._files[name], content_type=content_type, charset="utf-8")

    async def _state(self, request: web.Request) -> web.Response:
        """Reply at once, or if the page has the current revision, at the next change."""
        if request.query.get("after") == str(self._revision):
            with suppress(TimeoutError):
                async with asyncio.timeout(_LONG_POLL_SECONDS):
                    await self._changed.wait()
        page = {"run": self._run, "revision": self._revision, "languages": self._actions.languages}
        return web.json_response(page | snapshot(self._tg, self._crowd))

    async def _picture(self, request: web.Request) -> web.Response:
        chat = self._tg.chats.get(int(request.match_info["chat"]))
        message = chat.visible.get(int(request.match_info["message"])) if chat else None
        if message is None or message.photo is None:
            raise web.HTTPNotFound
        kind = "png" if message.photo.startswith(PNG_SIGNATURE) else "jpeg"
        return web.Response(body=message.photo, content_type=f"image/{kind}")

    async def _act(self, request: web.Request) -> web.Response:
        # Another site's form cannot send JSON, even from a browser that omits Origin.
        if request.content_type != "application/json":
            raise web.HTTPUnsupportedMediaType
        try:
            form = await request.json()
        except ValueError:
            form = None
        if not isinstance(form, dict):
            return web.json_response({"error": "The request is not a JSON object."}, status=400)
        try:
            reply = await self._actions.perform(request.match_info["name"], form)
        except RefusedError as refusal:
            return web.json_response({"error": str(refusal)}, status=400)
        self._announce_change()
        return web.json_response(reply)


def _same_origin_only(handler: Handler) -> Handler:
    async def guard(request: web.Request) -> web.StreamResponse:
        # The Host check stops a site that points its own name at this machine.
        own_origin = f"http://{request.headers.get('Host', '')}"
        if not is_loopback(own_origin) or request.headers.get("Origin", own_origin) != own_origin:
            raise web.HTTPForbidden(text="The playground answers only its own page.")
        response = await handler(request)
        response.headers.update(_HEADERS)
        return response

    return guard

"""The HTTP server that answers a bot's calls in Telegram's place."""

import asyncio
import time
from collections.abc import Callable, Collection
from email.utils import formatdate
from http import HTTPStatus
from pathlib import Path

from aiohttp import web

from bot.playground.calls import Call, read_params
from bot.playground.errors import ApiError, BotBugError
from bot.playground.faults import Fault, FaultPicker, take_fault
from bot.playground.methods import METHODS
from bot.playground.methods.receiving import close_webhook
from bot.playground.people import People
from bot.playground.spec import load_spec
from bot.playground.uplink import Uplink

_HOST = "127.0.0.1"
_MAX_BODY_BYTES = 50 * 1024 * 1024
_METHOD_NAMES = {name.lower(): name for name in METHODS}


class Telegram(People):
    def __init__(
        self,
        now: Callable[[], float] = time.time,
        flood_limits: bool = True,
        spec_path: str | Path | None = None,
        latency: float = 0.0,
        keep_history: bool = True,
    ) -> None:
        """`spec_path` is the Bot API as JSON, to check each request against. `latency` is a round
        trip in seconds. Without history no calls, picture bytes or old taps are kept.
        """
        super().__init__(now, flood_limits, keep_history)
        self.token = f"{self.bot.id}:{'stand-in-token'.ljust(35, '_')}"
        self.url = ""
        self.latency = latency
        self.uplink = Uplink()
        self.calls: list[Call] = []
        self.observers: list[Callable[[Call], object]] = []
        self.fault_picker: FaultPicker | None = None
        self.app = web.Application(client_max_size=_MAX_BODY_BYTES)
        self.app.router.add_route("*", "/bot{token}/{method}", self._serve)
        self.app.router.add_route("*", "/bot{token}/{test:test}/{method}", self._serve)
        self.app.on_response_prepare.append(self._add_date)
        self._spec = load_spec(Path(spec_path)) if spec_path else None
        self._faults: list[Fault] = []
        self._runner: web.AppRunner | None = None

    async def start(self, port: int = 0) -> None:
        # Long polls and held calls would otherwise keep stop() waiting.
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, _HOST, port, backlog=1024).start()
        self.url = f"http://{_HOST}:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        if self._runner:
            await self._runner.cleanup()
            self._runner = None
        await close_webhook(self)

    def fail(
        self,
        method: str | Collection[str] | None = None,
        chat_id: int | None = None,
        times: int | None = 1,
        status: int = 500,
        description: str | None = None,
        retry_after: int | None = None,
        apply: bool = False,
        drop: bool = False,
        hold: asyncio.Event | float | None = None,
        body: str | None = None,
    ) -> Fault:
        """Script a fault for the next calls that fit; `Fault` explains the arguments."""
        fault = Fault(method, chat_id, times, status, description, retry_after, apply, drop, hold)
        fault.body = body
        self._faults.append(fault)
        return fault

    def clear_faults(self) -> None:
        self._faults.clear()

    async def _add_date(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers["Date"] = formatdate(self.now(), usegmt=True)

    async def _serve(self, request: web.Request) -> web.Response:
        right_place = ("test" in request.match_info) == self.test_environment
        if request.match_info["token"] != self.token or not right_place:
            return _reply(ApiError(401, "Unauthorized"))
        name = request.match_info["method"]
        call = Call(_METHOD_NAMES.get(name.lower(), name), {})
        try:
            call.params = await read_params(request)
            await self.uplink.carry(request, call.params)
        except BotBugError as error:
            self.violations.append(f"{call.method}: {error.description}")
            self._record(call, error)
            return _reply(error)
        except ConnectionError:
            # The bot died while uploading, so Telegram never got the call.
            return web.Response(status=HTTPStatus.BAD_REQUEST)
        if self._spec:
            problems = self._spec.problems(call.method, call.params)
            self.violations += [f"{call.method}: {problem}" for problem in problems]

        await self._wait_one_way()
        fault = take_fault(self._faults, call)
        if fault is None and self.fault_picker:
            fault = self.fault_picker(call.method, call.params)
        if fault is None:
            outcome = await self._apply(call)
            self._record(call, outcome)
        else:
            outcome = await self._apply_with_fault(call, fault)
        await self._wait_one_way()

        if fault and fault.drop:
            if request.transport:
                request.transport.abort()
            return web.Response()
        if fault and fault.body is not None:
            return web.Response(status=fault.status, text=fault.body, content_type="text/html")
        return _reply(outcome)

    async def _apply(self, call: Call) -> object:
        """Return the call's result, or the ApiError that refuses it."""
        method = METHODS.get(call.method)
        if method is None:
            self.violations.append(f"{call.method}: the stand-in has no such method")
            return ApiError(404, "Not Found")
        try:
            result = await method(self, call)
        except ApiError as error:
            if isinstance(error, BotBugError):
                self.violations.append(f"{call.method}: {error.description}")
            return error
        call.applied = True
        return result

    async def _apply_with_fault(self, call: Call, fault: Fault) -> object:
        error = fault.error()
        if error is None and not fault.apply:
            await fault.hang()
            outcome = await self._apply(call)
            self._record(call, outcome)
            return outcome
        outcome = await self._apply(call) if fault.apply else None
        if call.applied and call.method == "answerCallbackQuery":
            self.taps[call.params["callback_query_id"]].confirmation_lost = True
        self._record(call, error or outcome)
        await fault.hang()
        return error or outcome

    def _record(self, call: Call, outcome: object) -> None:
        call.at = self.now()
        if isinstance(outcome, ApiError):
            call.status, call.description = outcome.status, outcome.description
        if self.keep_history:
            self.calls.append(call)
        for observer in tuple(self.observers):
            try:
                observer(call)
            except Exception as error:
                # The bot would retry a 500, so an observer's failed assertion would go unseen.
                self.violations.append(f"{call.method}: an observer raised {error!r}")

    async def _wait_one_way(self) -> None:
        if self.latency:
            await asyncio.sleep(self.latency / 2)


def _reply(outcome: object) -> web.Response:
    if isinstance(outcome, ApiError):
        return web.json_response(outcome.to_json(), status=outcome.status)
    return web.json_response({"ok": True, "result": outcome})

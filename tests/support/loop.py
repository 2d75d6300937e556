"""An event loop whose time is simulated: when nothing can run, it jumps to the next timer.

Work takes no time on it, and only waiting does. For that to be sound, the loop must know of all
that is under way. So nothing runs in a thread, time stands still while another process owes an
answer, and no bytes are ever in transit between two of the loop's own sockets.
"""

import asyncio
import selectors
import socket
from contextlib import contextmanager


class _Selector(selectors.DefaultSelector):
    def __init__(self, when_idle):
        super().__init__()
        self._when_idle = when_idle

    def select(self, timeout=None):
        if (events := super().select(0)) or timeout == 0:
            return events
        return [] if self._when_idle(timeout) else super().select(None)


class SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        super().__init__(_Selector(self._when_idle))
        self._now = 0.0
        self._awaiting_quiet = []
        self._holds = []
        self._listeners = {}
        self._dialled = {}

    def time(self):
        return self._now

    def freeze_for(self, seconds):
        """Time passes and nothing runs, as when a laptop sleeps."""
        self._now += seconds

    def quiet(self):
        """Resolves once nothing more can happen until time passes."""
        self._awaiting_quiet.append(future := self.create_future())
        return future

    def hold_time_until(self, is_done):
        """For work outside this process, whose end wakes the loop."""
        self._holds.append(is_done)

    @contextmanager
    def time_held(self):
        ended = []
        self.hold_time_until(lambda: ended)
        try:
            yield
        finally:
            ended.append(True)

    def _when_idle(self, until_next_timer):
        """False if only something outside can move things on."""
        self._holds = [is_done for is_done in self._holds if not is_done()]
        if self._holds:
            return False
        waiting = [future for future in self._awaiting_quiet if not future.done()]
        self._awaiting_quiet.clear()
        for future in waiting:
            future.set_result(None)
        if not waiting and until_next_timer is not None:
            self._now += until_next_timer
        return bool(waiting) or until_next_timer is not None

    def run_in_executor(self, _executor, function, *arguments):
        future = self.create_future()
        self.run_soon(future, lambda: function(*arguments))
        return future

    def run_soon(self, future, function):
        """As a thread would, but at once. Other tasks still get a turn before the result is in."""
        try:
            resolve, outcome = future.set_result, function()
        except Exception as error:
            resolve, outcome = future.set_exception, error
        self.call_soon(lambda: future.done() or resolve(outcome))

    async def subprocess_exec(self, *arguments, **options):
        with self.time_held():
            child, protocol = await super().subprocess_exec(*arguments, **options)
        self.hold_time_until(lambda: child.get_returncode() is not None)
        return child, protocol

    # A kernel may deliver TCP a little later, even on loopback, and time would have jumped by then.
    # So a connection to one of the loop's own servers is made of a socket pair, which never lags.

    async def create_server(self, protocol_factory, *arguments, **options):
        server = await super().create_server(protocol_factory, *arguments, **options)
        for listening in server.sockets:
            self._listeners[listening.getsockname()] = server, protocol_factory
        return server

    async def sock_connect(self, sock, address):
        server, protocol_factory = self._listeners.get(address, (None, None))
        if server is not None and server.is_serving():
            self._dialled[sock] = protocol_factory
        else:
            with self.time_held():
                await super().sock_connect(sock, address)

    async def create_connection(self, protocol_factory, *arguments, sock=None, **options):
        if (serve := self._dialled.pop(sock, None)) is not None:
            sock.close()
            sock, far_end = socket.socketpair()
            await self.connect_accepted_socket(serve, far_end)
        return await super().create_connection(protocol_factory, *arguments, sock=sock, **options)

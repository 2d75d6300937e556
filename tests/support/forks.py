"""Real processes that start at once, as forks of a server that has done the imports."""

import asyncio
import multiprocessing
import os
import runpy
import signal
import sys

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload([__name__, "tests.support.preload"])


def _run(module, arguments, folder, env, out, err):
    os.dup2(out.fileno(), 1)
    os.dup2(err.fileno(), 2)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__", alter_sys=True)


class Fork:
    """Stands in for the asyncio Process of `python -m module arguments`."""

    @classmethod
    async def start(cls, module, *arguments, cwd, env, limit):
        (out, child_out), (err, child_err) = (_context.Pipe(duplex=False) for _ in range(2))
        child = _context.Process(
            target=_run, args=(module, arguments, cwd, env, child_out, child_err), daemon=True
        )
        with child_out, child_err:
            child.start()
        return cls(child, await _reader(out, limit), await _reader(err, limit))

    def __init__(self, child, stdout, stderr):
        self._child, self.pid, self.stdout, self.stderr = child, child.pid, stdout, stderr

    @property
    def returncode(self):
        return self._child.exitcode

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110 (it is another process)
            await asyncio.sleep(0.005)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self._child.kill()


async def _reader(pipe, limit):
    reader = asyncio.StreamReader(limit)
    protocol = asyncio.StreamReaderProtocol(reader)
    await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, pipe)
    return reader

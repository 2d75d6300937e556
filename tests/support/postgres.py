"""A throwaway Postgres cluster on loopback."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import asyncpg


def find_binaries():
    """PATH comes first, so that any version can be tried. Debian keeps its own off PATH."""
    versions = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: float(p.parts[-3])
    )
    initdb = shutil.which("initdb") or (versions[-1] if versions else None)
    return Path(initdb).resolve().parent if initdb else None


class Unusable(RuntimeError):
    """Postgres is missing here, or one of its programs fails."""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Cluster:
    """`durable` keeps fsync on, for experiments that kill the server or measure it."""

    def __init__(self, durable=False):
        self.binaries = find_binaries()
        if self.binaries is None:
            raise Unusable("it is not installed (initdb was not found)")
        self.durable = durable
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="cookieflip-postgres-"))
        # Postgres refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        try:
            self._create()
        except (OSError, LookupError, Unusable) as error:
            shutil.rmtree(self.folder)
            raise Unusable(str(error)) from error
        return self

    def _create(self):
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run(
            "initdb",
            "-D",
            "data",
            "-U",
            "cookieflip",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "-N",
        )
        self.start()

    def __exit__(self, *_):
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "stop", check=False)
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} {'' if self.durable else '-F'}"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self, mode="fast"):
        """Mode "immediate" is a crash: the next start replays the log."""
        self._run("pg_ctl", "-D", "data", "-m", mode, "-w", "stop")

    def url(self, database="postgres"):
        return f"postgresql://cookieflip@127.0.0.1:{self.port}/{database}"

    def create_database(self, name):
        """Returns its URL. For use outside an event loop."""
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            runner.run(self._execute(f"CREATE DATABASE {name}"))
        return self.url(name)

    async def new_database(self, template="template1"):
        """Returns its URL. `template` is the name or URL of a database to copy."""
        name = f"test_{uuid.uuid4().hex}"
        await self._execute(f"CREATE DATABASE {name} TEMPLATE {template.rpartition('/')[2]}")
        return self.url(name)

    async def drop_database(self, url):
        await self._execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    async def restart(self, mode="fast"):
        await asyncio.to_thread(self.stop, mode)
        await asyncio.to_thread(self.start)

    async def _execute(self, statement):
        connection = await asyncpg.connect(self.url())
        try:
            await connection.execute(statement)
        finally:
            await connection.close()

    def _run(self, program, *arguments, check=True):
        done = subprocess.run(
            [self.binaries / program, *arguments],
            cwd=self.folder,
            user=self._user,
            capture_output=True,
            text=True,
        )
        if check and done.returncode:
            raise Unusable(f"{program} failed: {done.stdout}{done.stderr}")

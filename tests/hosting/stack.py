"""The services of docker-compose.yml as plain processes. Only addresses, ports and folders differ."""

import asyncio
import json
import os
import shlex
import shutil
import socket
import struct
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from demonrace.server.redis.embedded.process import find_redis
from harness import programs
from harness.nodes import Address
from harness.redis_process import free_port
from harness.waiting import eventually
from tests.hosting.recipes import ROOT, caddy, edited


def compose_config(folder, **settings):
    """What Compose makes of the file, with these settings in `.env`."""
    shutil.copy(ROOT / "docker-compose.yml", folder)
    if settings:
        (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
    command = [programs.find("docker-compose", "docker-compose"), "config", "--format", "json"]
    done = subprocess.run(command, cwd=folder, env={"HOME": str(folder)}, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


class Names(asyncio.DatagramProtocol):
    """Stands in for Docker's DNS: any name has the addresses in `hosts`."""

    def __init__(self, hosts):
        self.hosts = hosts

    def connection_made(self, transport):
        self.transport = transport

    def datagram_received(self, query, asker):
        question = query[12 : query.index(0, 12) + 5]
        header = query[:2] + struct.pack("!5H", 0x8580, 1, len(self.hosts), 0, 0)
        records = [struct.pack("!3HIH", 0xC00C, 1, 1, 0, 4) + socket.inet_aton(host) for host in self.hosts]
        self.transport.sendto(b"".join([header, question, *records]), asker)


class Stack(Address):
    """`port` is the proxy's. `nodes` has each node's process by its address, all on `node_port`."""

    def __init__(self, folder, **settings):
        self.folder = folder
        self.services = compose_config(folder, **settings)["services"]
        self.port, self.node_port, self._redis_port, self._check_port = (free_port() for _ in range(4))
        self.nodes = {}
        self.redis = None
        self.volume = folder / "races"
        self.volume.mkdir()
        self._processes = []
        self._path = os.pathsep.join(
            [str(self._redis_programs()), str(Path(sys.executable).parent), os.defpath]
        )

    @asynccontextmanager
    async def running(self):
        dns, _ = await asyncio.get_running_loop().create_datagram_endpoint(
            lambda: Names(self.nodes), local_addr=("127.0.0.1", 0)
        )
        places = {
            "port 8765": f"port {self.node_port}\nresolvers 127.0.0.1:{dns.get_extra_info('sockname')[1]}",
            ":2020": f":{self._check_port}",
        }
        caddyfile = edited((ROOT / "deploy" / "Caddyfile").read_text(), places)
        site = self.services["proxy"]["environment"]["SITE"].replace(":80", f":{self.port}")
        try:
            await self.up()
            async with caddy(self.folder, caddyfile, self.port, tls=not site.startswith(":"), SITE=site):
                yield self
        finally:
            dns.close()
            for process in self._processes:
                process.kill()
                process.wait()
        assert "Traceback" not in (self.folder / "services.log").read_text()

    async def up(self):
        places = ["--bind", "127.0.0.1", "--port", str(self._redis_port)]
        self.redis = self._start([*self.services["redis"]["command"], *places], {})
        await eventually(lambda: self.is_healthy("redis"))
        await asyncio.gather(*(self.add_node() for _ in range(self.services["node"]["deploy"]["replicas"])))

    async def stop(self):
        for process in [*self.nodes.values(), self.redis]:
            process.terminate()
            assert await asyncio.to_thread(process.wait, 20) == 0
        self.nodes.clear()

    async def add_node(self):
        host = f"127.0.0.{len(self._processes) + 1}"
        given = self.services["node"]["environment"]
        places = {
            "DEMONRACE_HOST": host,
            "DEMONRACE_PORT": str(self.node_port),
            "DEMONRACE_REDIS": edited(
                given["DEMONRACE_REDIS"], {"redis:6379": f"127.0.0.1:{self._redis_port}"}
            ),
            "DEMONRACE_TRUSTED_PROXY": edited(
                given["DEMONRACE_TRUSTED_PROXY"], {"172.16.0.0/12": "127.0.0.1"}
            ),
        }
        self.nodes[host] = self._start(self.services["node"]["command"], given | places)
        await eventually(
            lambda: f"Serving on http://{host}:" in (self.folder / "services.log").read_text(), 30
        )
        return host

    async def is_healthy(self, service, host=None):
        """Run the service's own health check."""
        kind, *words = self.services[service]["healthcheck"]["test"]
        command = words[0] if kind == "CMD-SHELL" else shlex.join(words)
        command = command.replace("127.0.0.1:8765", f"{host}:{self.node_port}")
        return (await self.run(command.replace(":2020", f":{self._check_port}"))).returncode == 0

    async def run(self, command):
        """Run a shell command in Redis's volume."""
        options = {"cwd": self.volume, "env": {"PATH": self._path}, "capture_output": True, "text": True}
        return await asyncio.to_thread(subprocess.run, command, shell=True, timeout=30, **options)

    def _start(self, command, environment):
        with (self.folder / "services.log").open("ab") as log:
            options = {"cwd": self.volume, "stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self._processes.append(
                subprocess.Popen(command, env={"PATH": self._path, **environment}, **options)
            )
        return self._processes[-1]

    def _redis_programs(self):
        """A folder with the programs of Redis's image, in which `redis-cli` knows this stack's port."""
        folder, server = self.folder / "bin", find_redis()
        folder.mkdir()
        for name in ("redis-server", "redis-check-rdb"):
            (folder / name).symlink_to(server)
        cli = shlex.quote(str(server.with_name(server.name.replace("server", "cli"))))
        (folder / "redis-cli").write_text(f'#!/bin/sh\nexec {cli} -p {self._redis_port} "$@"\n')
        (folder / "redis-cli").chmod(0o755)
        return folder

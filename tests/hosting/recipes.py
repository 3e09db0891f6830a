"""Takes recipes out of the docs, and runs real proxies on loopback."""

import asyncio
import grp
import os
import pwd
import re
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path

from harness import programs
from harness.redis_process import free_port
from harness.waiting import eventually

ROOT = Path(__file__).parents[2]
NGINX = "nginx, under a path"


def recipes(page, heading):
    """The code blocks under a heading."""
    section = re.search(rf"^#+ {re.escape(heading)}\n(.*?)(?=^##|\Z)", doc(page), re.M | re.S)[1]
    return re.findall(r"^```\w*\n(.*?)^```", section, re.M | re.S)


def nginx_site():
    """The documented server block, without IPv6, which a test machine may lack."""
    return edited(recipes("hosting.md", NGINX)[1], {"listen [::]:443 ssl;": ""})


def doc(page):
    return (ROOT / "docs" / page).read_text()


def edited(text, changes):
    """Make the replacements, each of which has to apply."""
    for old, new in changes.items():
        assert old in text, f"{old!r} is not in:\n{text}"
        text = text.replace(old, str(new))
    return text


@asynccontextmanager
async def caddy(folder, caddyfile, port, *, tls, **environment):
    """It has no admin API, signs its own certificates and leaves the machine's trust store alone."""
    ports = (free_port(), port) if tls else (port, free_port())
    options = ["admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"]
    options += [f"http_port {ports[0]}", f"https_port {ports[1]}"]
    (folder / "Caddyfile").write_text("\n".join(["{", *options, "}", caddyfile]))
    environment |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    ready = "certificate obtained successfully" if tls else "serving initial configuration"
    async with _running([await _found("caddy"), "run"], folder, ready, environment):
        yield


@asynccontextmanager
async def nginx(folder, server_block):
    """`race.crt` and `race.key` are made in the folder."""
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=games.test -keyout race.key -out race.crt"
    openssl = [await _found("openssl"), *request.split()]
    await asyncio.to_thread(subprocess.run, openssl, cwd=folder, check=True, capture_output=True)
    buffers = "".join(
        f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    # As root, nginx looks up a default user and group that may not exist.
    user = f"user {pwd.getpwuid(0).pw_name} {grp.getgrgid(0).gr_name};" if os.geteuid() == 0 else ""
    (folder / "nginx.conf").write_text(
        f"{user} daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr notice;"
        f"{recipes('hosting.md', NGINX)[0]} http {{ access_log off; {buffers} {server_block} }}"
    )
    command = [await _found("nginx"), "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf"]
    async with _running(command, folder, "", {}):
        await eventually((folder / "nginx.pid").exists)
        yield


async def _found(program):
    """A download must not hold up the event loop, in which a node may be running."""
    return await asyncio.to_thread(programs.find, program, program)


@asynccontextmanager
async def _running(command, folder, ready, environment):
    log = folder / "proxy.log"
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *command, cwd=folder, stdout=output, stderr=output, env={"PATH": os.defpath, **environment}
        )
    try:
        await eventually(lambda: ready in log.read_text() or process.returncode is not None, timeout=30)
        assert process.returncode is None
        yield
    finally:
        print(log.read_text())
        if process.returncode is None:
            process.kill()
        await process.wait()

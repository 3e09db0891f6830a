"""The ways to get Demonrace, each tried outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parents[2]
SOURCES = ("engine", "protocol", "server", "clients")
WEB = ROOT / "clients/demonrace/web"

pytestmark = pytest.mark.timeout(600)


def run(*words, **options):
    done = subprocess.run(words, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project as it stands, committed or not."""
    checkout = tmp_path / "a checkout"
    for name in (*SOURCES, "scripts"):
        shutil.copytree(ROOT / name, checkout / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "constraints.txt", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, checkout)
    return checkout


def demo_after_installing(requirement, tmp_path):
    """The demo's output on a machine with no Redis, on the PATH or in the cache."""
    programs = tmp_path / "a venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    run(programs / "python", "-m", "pip", "install", "-c", ROOT / "constraints.txt", requirement)
    home = str(tmp_path / "a home")
    bare = {**os.environ, "PATH": str(programs), "HOME": home, "XDG_CACHE_HOME": home}
    done = run(programs / "demonrace", "demo", "--pace", "0", cwd=tmp_path, env=bare)
    assert "Downloading" in done.stderr
    return done.stdout


def assert_the_installed_server_has_the_browser_client(redis, tmp_path):
    command = [tmp_path / "a venv/bin/demonrace", "serve", "--port", "0", "--redis", redis.url]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            get = build_opener(ProxyHandler({})).open
            assert b'"./static/' in get(address).read()
            assets = [
                path for path in WEB.glob("static/**/*") if path.suffix in (".css", ".ftl", ".js", ".svg")
            ]
            assert {".css", ".js"} <= {path.suffix for path in assets}
            for path in assets:
                assert get(f"{address}/{path.relative_to(WEB)}").read() == path.read_bytes()
        finally:
            server.terminate()


def places(output):
    return re.findall(r"(?m)^ +(\d) +\d:\d\d\.\d{3} ", output)


@pytest.mark.slow
def test_the_wheel_holds_every_source_file_and_finishes_a_race(checkout, redis, tmp_path):
    files = {
        path.relative_to(checkout / source).as_posix()
        for source in SOURCES
        for path in (checkout / source / "demonrace").rglob("*")
        if path.is_file()
    }
    run(sys.executable, "-m", "build", "--outdir", tmp_path, checkout)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if name.startswith("demonrace/")} == files
    assert len(places(demo_after_installing(wheel, tmp_path))) == 4
    assert_the_installed_server_has_the_browser_client(redis, tmp_path)


@pytest.mark.slow
def test_an_install_from_a_git_url_finishes_a_race(checkout, redis, tmp_path):
    git = ["git", "-C", checkout, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Everything"]):
        run(*git, *words)
    assert len(places(demo_after_installing(f"git+{checkout.as_uri()}", tmp_path))) == 4
    assert_the_installed_server_has_the_browser_client(redis, tmp_path)


@pytest.mark.slow
def test_the_serve_script_installs_once_and_again_when_the_pins_change(checkout, tmp_path):
    def installs():
        done = run(
            checkout / "scripts/serve", "--help", cwd=tmp_path, env={**os.environ, "PYTHON": sys.executable}
        )
        assert "--lan" in done.stdout
        return "Installing" in done.stderr

    assert installs()
    assert not installs()
    with (checkout / "constraints.txt").open("a") as pins:
        pins.write("# changed\n")
    assert installs()


def test_the_scripts_name_a_python_that_is_too_old(checkout, tmp_path):
    old = tmp_path / "python"
    old.write_text('#!/bin/sh\n[ "$1" = --version ] && echo Python 3.9.2\n')
    old.chmod(0o755)
    environment = {**os.environ, "PYTHON": str(old)}
    done = subprocess.run([checkout / "scripts/serve"], env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.fullmatch(r"Demonrace needs Python 3\.11 or later, but .* is Python 3\.9\.2\..*\n", done.stderr)

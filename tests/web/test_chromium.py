"""How `scripts/test` comes by a browser, tried with stand-ins for the machine's programs."""

import pytest

from harness.web import chromium


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Leaves the machine with no browser. `program(name, script)` puts a shell script on its PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(chromium, "USUAL", [name for name in chromium.USUAL if "/" not in name])

    def program(name, script=""):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return str(tmp_path / name)

    return program


def test_a_stub_that_does_not_run_is_passed_over(program):
    program("chromium-browser", "exit 1")
    assert chromium.installed() is None
    chrome = program("google-chrome")
    assert chromium.installed() == chrome


def test_the_setting_comes_before_the_path_and_must_name_a_program(program, monkeypatch):
    program("chromium")
    monkeypatch.setenv(chromium.SETTING, chosen := program("another"))
    assert chromium.installed() == chosen
    monkeypatch.setenv(chromium.SETTING, "missing")
    with pytest.raises(SystemExit, match="DEMONRACE_CHROMIUM is missing, which is not a program"):
        chromium.installed()

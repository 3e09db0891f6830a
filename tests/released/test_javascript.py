"""The JavaScript client, installed by path, offers these names and types and no others by accident."""

import json
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

from harness.programs import find
from tests.javascript.conftest import PACKAGE, ROOT

NAMES = {
    "Client": "ask board close followed join me now on online play results room until welcome",
    "Refusal": "",
}
LIST_NAMES = """
import * as sdk from "demonrace";
const members = (it) => Object.getOwnPropertyNames(it.prototype).filter((name) => name !== "constructor");
console.log(JSON.stringify(Object.entries(sdk).map(([name, it]) => [name, members(it).sort().join(" ")])));
"""


@pytest.mark.slow
def test_the_installed_package_has_its_names_and_a_program_s_types_still_check(tmp_path):
    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    (tmp_path / "package.json").write_text('{"type": "module"}')
    # A copy, where npm would make a link, so that only the files that the package lists are there.
    run(find("npm", "nodejs>=22"), "install", "--install-links", "--offline", "--no-audit", PACKAGE)

    assert dict(json.loads(run(find("node", "nodejs>=22"), "--input-type=module", "-e", LIST_NAMES))) == NAMES
    program = shutil.copy(Path(__file__).with_name("javascript-program.ts"), tmp_path)
    run(ROOT / "node_modules" / ".bin" / "tsc", "--strict", "--noEmit", "--module", "nodenext", program)


def test_the_package_has_the_project_s_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert json.loads((PACKAGE / "package.json").read_text())["version"] == version

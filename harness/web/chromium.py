"""Finds and launches Chromium. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "DEMONRACE_CHROMIUM"
USUAL = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/usr/bin/chromium",
    "/opt/google/chrome/chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# Chromium takes this name for 127.0.0.1, but not for a secure context: it stands for a host on a LAN.
LAN_HOST = "games.test"
UNWANTED = (
    # Each window would load its address bar's menus, which costs more than our whole page.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's own, so it repeats those that bear on us.
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
)


def installed():
    """The machine's own Chromium, or None."""
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen) or sys.exit(f"{SETTING} is {chosen}, which is not a program.")
    return next(filter(_runs, filter(None, map(shutil.which, USUAL))), None)


async def launch(playwright):
    """The machine's Chromium, or else Playwright's. It can reach nothing but this machine."""
    return await playwright.chromium.launch(**options())


def options():
    hosts = f"MAP {LAN_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {
        "executable_path": installed(),
        "args": [
            "--disable-gpu",
            "--no-proxy-server",
            f"--host-resolver-rules={hosts}",
            f"--disable-features={','.join(UNWANTED)}",
        ],
    }


def _runs(program):
    """Ubuntu's `chromium-browser` can be a stub that only asks for a snap."""
    return subprocess.run([program, "--version"], capture_output=True).returncode == 0


def _playwright_has_one():
    with sync_playwright() as playwright:
        program = playwright.chromium.executable_path
    return Path(program).exists() and _runs(program)


def _installers():
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield ["sh", "-c", "apt-get update -qq && apt-get install -qq --no-install-recommends chromium"]
    yield [sys.executable, "-m", "playwright", "install", "chromium"]


def _provide():
    installers = _installers()
    while not (installed() or _playwright_has_one()):
        installer = next(installers, None) or sys.exit(
            f"Chromium could not be installed. Install it or Chrome, or set {SETTING} to its path."
        )
        print("Chromium is not installed. Trying:", *installer, file=sys.stderr)
        subprocess.run(installer, stdout=sys.stderr, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    _provide()

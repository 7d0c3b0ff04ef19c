"""Starts the machine's Chromium, for tests and benchmarks. As a program, gets one if need be."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

from playwright.sync_api import Error, sync_playwright

SHELL = "chromium-headless-shell"  # opens a page for under half the work
NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
MISSING = """The browser tests need Chromium, and none would start. Do one of these:
  sudo apt-get install chromium                        (Debian; other systems have a package too)
  .venv/bin/playwright install --with-deps chromium    (any system)
  export CHROMIUM=/path/to/chrome                      (a Chrome or Chromium that you have)"""

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LANDSCAPE = PHONE | {"viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


def launch(playwright, light=False):
    """The first that starts. Benchmarks want the whole browser, as players have it."""
    names = [*([SHELL] if light else []), *NAMES, playwright.chromium.executable_path]
    chosen, failure = os.environ.get("CHROMIUM"), None
    for path in [chosen] if chosen else filter(None, map(shutil.which, names)):
        try:
            return playwright.chromium.launch(executable_path=path, args=QUIET)
        except Error as error:
            failure = error
    raise RuntimeError(MISSING) from failure


def starts():
    with sync_playwright() as playwright, suppress(RuntimeError):
        launch(playwright, light=True).close()
        return True
    return False


def installers():
    """Ways to get one without a password, each a list of commands."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = ["apt-get", "install", "-qy", "--no-install-recommends", SHELL]
        yield [["apt-get", "update", "-q"], install]
    yield [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]


def provide():
    """Whether there is a Chromium now."""
    if starts():
        return True
    for commands in [] if os.environ.get("CHROMIUM") else installers():
        print(f"Getting Chromium for the browser tests: {' '.join(commands[-1])}", file=sys.stderr)
        with suppress(subprocess.SubprocessError):
            for command in commands:
                quiet = {"stdin": subprocess.DEVNULL, "capture_output": True}
                subprocess.run(command, check=True, timeout=900, **quiet)
            if starts():
                return True
    return False


if __name__ == "__main__":
    sys.exit(0 if provide() else MISSING)

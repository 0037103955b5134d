"""Finds the Chromium that the tests drive. Run as a script, it also installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SETTING = "PACKBUILDER_CHROMIUM"
ADVICE = (
    "The tests need Chromium. Install it (Debian: apt-get install chromium; macOS: brew install chromium), "
    f"or set {SETTING} to the path of a Chromium or Chrome."
)
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find_chromium() -> str | None:
    if named := os.environ.get(SETTING):
        return shutil.which(named) or sys.exit(f"{SETTING} is {named}, which is not a program. Correct or unset it.")
    return next(filter(None, map(shutil.which, _NAMES)), None) or _playwrights_own()


def _playwrights_own() -> str | None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


def install_debian_packages(*names: str) -> None:
    """Do nothing unless this is root on a system with apt."""
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *names], check=False, env=quiet)


def _install() -> str | None:
    install_debian_packages("chromium")
    if found := find_chromium():
        return found
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    return find_chromium()


if __name__ == "__main__":
    print("The tests will drive", find_chromium() or _install() or sys.exit(ADVICE))

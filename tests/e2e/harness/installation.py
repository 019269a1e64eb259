"""Installs a build into its own folder."""

import fcntl
import json
import os
import subprocess
import sys
from pathlib import Path


class Unavailable(Exception):
    """The build cannot be installed without touching the system."""


def install(build: Path) -> Path:
    """Brings the build and its installation up to date, and returns the prefix."""
    build = build.resolve()
    options = json.loads((build / "meson-info" / "intro-buildoptions.json").read_bytes())
    prefix = Path(next(option["value"] for option in options if option["name"] == "prefix"))

    # DESTDIR would not do: the program and its desktop file know the prefix.
    if build not in prefix.resolve().parents:
        raise Unavailable("the prefix is outside the build folder; use build-aux/test")

    if "TILEWISE_E2E_INSTALLED" in os.environ:
        return prefix

    # Several test programs may get here at once.
    with open(build / "install.lock", "wb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        outcome = subprocess.run(
            ["meson", "install", "-C", build, "--only-changed"],
            env={name: value for name, value in os.environ.items() if name != "DESTDIR"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
    if outcome.returncode != 0:
        sys.exit(outcome.stdout)
    return prefix

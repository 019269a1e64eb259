"""Waiting for conditions, since no fixed time suits both an idle machine and a busy one."""

import os
import time
from typing import Callable, Optional, TypeVar

T = TypeVar("T")

# In seconds. Only a failing test waits this long.
TIMEOUT = float(os.environ.get("TILEWISE_E2E_TIMEOUT", "60"))
INTERVAL = 0.02

# Called whenever a probe fails. They raise if more waiting is pointless, as after a crash.
watchers: list[Callable[[], None]] = []


class NotYet(AssertionError):
    """What a probe looks at is missing or changing, so it is worth asking again."""


def wait_for(probe: Callable[[], Optional[T]], what: str) -> T:
    """Returns the first true result of probe."""
    deadline = time.monotonic() + TIMEOUT

    while True:
        detail = ""
        try:
            if result := probe():
                return result
        except NotYet as reason:
            detail = f": {reason}"
        for watcher in watchers:
            watcher()
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what}{detail}")
        time.sleep(INTERVAL)


def wait_until_equal(probe: Callable[[], T], expected: T, what: str) -> None:
    def matches() -> bool:
        if (actual := probe()) != expected:
            raise NotYet(f"it is {actual!r}")
        return True

    wait_for(matches, f"{what} to be {expected!r}")

"""Starts the game outside a test, for the benchmarks."""

import time
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Iterator

from harness.desktop import Argument, Desktop

if TYPE_CHECKING:
    from harness.game import Game

# In seconds: longer than any animation, and than the delay before a save.
REST = 0.8


@contextmanager
def launch(desktop: Desktop, data: Path, *arguments: Argument) -> Iterator["Game"]:
    # Only now, so that the accessibility library cannot find the user's own desktop.
    from harness.game import Game
    from harness.process import Process

    command = [str(word) for word in (desktop.prefix / "bin" / "tilewise", *arguments)]
    process = Process.spawn(command, {"XDG_DATA_HOME": str(data)}, desktop.home / "output")
    try:
        game = Game(desktop, process)
        time.sleep(REST)
        yield game
    finally:
        process.clean_up()

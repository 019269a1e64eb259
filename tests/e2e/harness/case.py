"""The base of all end-to-end tests."""

import itertools
import json
import tempfile
import unittest
from pathlib import Path
from typing import Callable, Optional

from harness.desktop import Argument, Desktop
from harness.game import TITLE, Game
from harness.process import BusProcess, Process
from harness.waiting import NotYet, wait_until_equal

SAMPLES = Path(__file__).resolve().parents[2] / "data"

# For the new tiles on a given board.
SEED = 1

KEYS = {"U": "Up", "R": "Right", "D": "Down", "L": "Left"}


class WindowTest(unittest.TestCase):
    """Each test has default settings and no games. A game left running must end cleanly."""

    # Set by the runner.
    desktop: Desktop
    screenshots: Path

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=self.desktop.home))
        self.data_home = self.folder / "data"
        self.games_folder = self.data_home / "tilewise" / "games"
        self.variables = {
            "XDG_DATA_HOME": str(self.data_home),
            "XDG_CACHE_HOME": str(self.folder / "cache"),
            "G_DEBUG": "fatal-warnings",
        }
        self._logs = (self.folder / f"output-{number}" for number in itertools.count())
        self.desktop.reset_settings()
        self.desktop.clear_clipboard()
        # Away from the window, where it would raise tooltips.
        self.desktop.run("xdotool", "mousemove", 0, 0)

    def ignore_leaks(self) -> None:
        """For the clipboard, drops and file choosers, where GTK 4.8 itself leaks.

        Its symbols are stripped, so no suppression could tell those leaks from the game's.
        """
        self.variables["LSAN_OPTIONS"] = "detect_leaks=0"

    def launch(self, *arguments: Argument, **variables: str) -> Game:
        """Returns once the window is ready for keys. Keywords are environment variables."""
        return Game(self.desktop, self.spawn(*arguments, **variables))

    def launch_from_menu(self) -> Game:
        process = Process.spawn_from_menu(self.variables, next(self._logs))
        self.addCleanup(process.clean_up)
        return Game(self.desktop, process)

    def launch_through_bus(self, ask: Callable[[], object], dialog: str = TITLE) -> Game:
        """The function must send a request for which the session bus starts the game."""
        process = BusProcess.activate(ask, self.variables, self.desktop.home / "desktop.log")
        self.addCleanup(process.clean_up)
        return Game(self.desktop, process, dialog)

    def spawn(self, *arguments: Argument, **variables: str) -> Process:
        """For a second launch, which gets no window of its own."""
        if "--board" in arguments and "--seed" not in arguments:
            arguments += ("--seed", SEED)
        command = [str(word) for word in (self.desktop.find_program("tilewise"), *arguments)]
        process = Process.spawn(command, {**self.variables, **variables}, next(self._logs))
        self.addCleanup(process.clean_up)
        return process

    def run_cli(self, *arguments: Argument) -> str:
        variables = (f"{name}={value}" for name, value in self.variables.items())
        program = self.desktop.find_program("tilewise-cli")
        return self.desktop.run("env", *variables, program, *arguments)

    def find_keys(self, board: str, *options: Argument) -> list[str]:
        """For the shortest solution of a puzzle."""
        moves = json.loads(self.run_cli("solve", "--json", *options, board))["moves"]
        return [KEYS[letter] for letter in moves]

    def expect_saved(self, board: str) -> None:
        """Waits until the game that a launch would resume has this board on disk."""

        def read() -> str:
            try:
                return str(json.loads(self.run_cli("show", "--json"))["board"])
            except AssertionError as error:
                raise NotYet(error) from None

        wait_until_equal(read, board, "the saved board")

    def expect_setting(self, key: str, value: object) -> None:
        wait_until_equal(lambda: self.desktop.get_setting(key), str(value), key)

    def run(self, result: Optional[unittest.TestResult] = None) -> Optional[unittest.TestResult]:
        # By the time that the result hears of a failure, the window may be gone.
        test: Callable[[], None] = getattr(self, self._testMethodName)

        def run_and_photograph() -> None:
            try:
                test()
            except AssertionError:
                self.desktop.take_screenshot(self.screenshots / f"{self.id()}.png")
                raise

        setattr(self, self._testMethodName, run_and_photograph)
        return super().run(result)

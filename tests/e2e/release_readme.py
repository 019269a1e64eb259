"""The README's first command, on the clean system that build-aux/check-release gives as prefix."""

import json
import os
import subprocess
import time
from pathlib import Path

from harness.case import WindowTest
from harness.waiting import wait_for

DEBIAN_ROOT = Path(__file__).resolve().parents[2] / "build-aux" / "debian-root"


class Readme(WindowTest):
    def setUp(self):
        """The system has settings and folders of its own."""

    def command(self, *words):
        # It shares the network, where the X server has an abstract socket.
        return ["env", f"PATH={os.environ['PATH']}:/usr/sbin", DEBIAN_ROOT, "run",
                self.desktop.prefix, "player", "env", f"DISPLAY={os.environ['DISPLAY']}", *words]

    def count_moves(self):
        output = self.desktop.run(*self.command("tilewise/_build/tilewise-cli", "show", "--json"))
        return json.loads(output)["moves"]

    def test_run_installs_builds_and_starts_the_game(self):
        process = subprocess.Popen(self.command("tilewise/build-aux/run"))
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)

        # Installing and building take as long as they take.
        while self.desktop.get_active_title() != "Tilewise":
            self.assertIsNone(process.poll(), "it ended without a window")
            time.sleep(1)

        def play():
            self.desktop.run("xdotool", "key", "--delay", 200, "Left", "Down", "Right", "Up")
            return self.count_moves() > 0

        wait_for(play, "a move to be saved")
        self.desktop.run("xdotool", "key", "ctrl+q")
        wait_for(lambda: process.poll() is not None, "the game to end")
        self.assertEqual(process.returncode, 0)

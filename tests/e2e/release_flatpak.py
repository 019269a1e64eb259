"""The Flatpak that build-aux/check-release has installed in the prefix."""

import json
import subprocess

from harness.case import WindowTest
from harness.desktop import APPLICATION_ID
from harness.waiting import NotYet, wait_for, wait_until_equal


class Flatpak(WindowTest):
    def setUp(self):
        """The sandbox has settings and folders of its own."""

    def command(self, *options):
        # The prefix is a Flatpak installation, and the data goes to the test's home folder.
        return ["env", f"FLATPAK_USER_DIR={self.desktop.prefix}", "flatpak", "run", "--user",
                *options, APPLICATION_ID]

    def start(self):
        process = subprocess.Popen(self.command())
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        self.expect_title("Tilewise")

        # The window manager calls the window active a moment before X delivers keys to it.
        def answers():
            self.press("F1")
            return self.desktop.get_active_title() == "How to Play"

        wait_for(answers, "the window to take keys")
        self.press("Escape")
        self.expect_title("Tilewise")
        return process

    def expect_title(self, title):
        wait_until_equal(self.desktop.get_active_title, title, "the active window")

    def press(self, *keys):
        self.desktop.run("xdotool", "key", "--delay", 100, *keys)

    def count_windows(self):
        return len(self.desktop.run("xdotool", "search", "--onlyvisible", "--name", "").split())

    def show(self):
        try:
            output = self.desktop.run(*self.command("--command=tilewise-cli"), "show", "--json")
        except AssertionError as error:
            raise NotYet(error) from None
        return json.loads(output)

    def test_the_type_of_exported_games_is_known_outside(self):
        share = self.desktop.prefix / "exports" / "share"
        self.assertIn("*.tilewise", (share / "mime" / "globs2").read_text())
        desktop_file = share / "applications" / f"{APPLICATION_ID}.desktop"
        self.assertIn("@@ %f @@", desktop_file.read_text())

    def test_play_resize_restart_resume(self):
        process = self.start()
        self.press("Left", "Down", "Right", "Up")
        wait_for(lambda: self.show()["moves"] >= 2, "the moves to be saved")

        self.press("ctrl+comma")
        self.expect_title("Preferences")
        closed = self.count_windows()
        self.press("Return")
        wait_for(lambda: self.count_windows() > closed, "the list of sizes to drop down")
        self.press("Home", "Down", "Down", "Return")
        wait_for(lambda: self.show()["board"].count("/") == 4, "a board of five rows")
        self.press("Escape")
        self.expect_title("Tilewise")
        self.press("Left", "Down", "Right", "Up", "ctrl+q")
        self.assertEqual(process.wait(), 0)
        before = self.show()

        process = self.start()
        self.press("BackSpace", "ctrl+q")
        self.assertEqual(process.wait(), 0)
        after = self.show()
        self.assertEqual((after["moves"], after["board"].count("/")), (before["moves"] - 1, 4))

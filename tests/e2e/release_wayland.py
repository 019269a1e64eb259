"""The game under Weston, nested in the test display. Run by build-aux/check-release."""

import json
import subprocess

from harness.case import WindowTest
from harness.waiting import wait_for
from harness.widget import Widget


class Wayland(WindowTest):
    def test_keys_hint_and_quitting(self):
        weston = subprocess.Popen(
            ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=game", "--no-config"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(weston.wait)
        self.addCleanup(weston.terminate)
        wait_for(lambda: "Weston" in self.desktop.get_active_title(), "Weston")
        wait_for((self.desktop.home / "run" / "game").exists, "Weston's socket")

        process = self.spawn("--board", "2 2 4/0 0 0/0 0 0", "--seed", 1,
                             GDK_BACKEND="wayland", WAYLAND_DISPLAY="game")
        process.watch()
        application = wait_for(lambda: Widget.find_application(process.pid), "the game")
        window = application.find("frame")
        wait_for(lambda: window.has_state("active"), "the window to be active")

        self.desktop.run("xdotool", "key", "Left", "a", "ctrl+h")
        wait_for(lambda: window.find("table").description.startswith("Hint: "), "a hint")
        self.desktop.run("xdotool", "key", "ctrl+q")
        process.expect_exit()
        self.assertEqual(json.loads(self.run_cli("show", "--json"))["score"], 12)

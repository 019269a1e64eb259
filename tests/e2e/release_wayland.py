"""The game under Weston and sway, nested in the test display. Run by build-aux/check-release."""

import json
import os
import subprocess
import unittest

from harness.announcements import list_announcements
from harness.case import WindowTest
from harness.waiting import wait_for
from harness.widget import Widget

BOARD = "2 2 4/0 0 0/0 0 0"


class CompositorTest(WindowTest):
    def launch_under(self, title, *command, **variables):
        """Starts the compositor and the game. Returns the game's process and application."""
        compositor = subprocess.Popen(command, env={**os.environ, **variables},
                                      stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(compositor.wait)
        self.addCleanup(compositor.terminate)
        wait_for(lambda: title in self.desktop.get_active_title(), "the compositor")
        socket = wait_for(lambda: next((self.desktop.home / "run").glob("wayland-?"), None),
                          "its socket")

        process = self.spawn("--board", BOARD, GDK_BACKEND="wayland", WAYLAND_DISPLAY=socket.name)
        process.watch()
        application = wait_for(lambda: Widget.find_application(process.pid), "the game")
        wait_for(lambda: list_announcements(application.bus_name), "the window to be active")
        return process, application


class Weston(CompositorTest):
    def test_keys_hint_and_quitting(self):
        process, application = self.launch_under(
            "Weston", "weston", "--backend=x11-backend.so", "--use-pixman", "--no-config")

        self.desktop.run("xdotool", "key", "Left", "a", "ctrl+h")
        wait_for(lambda: "Hint: " in "".join(list_announcements(application.bus_name)), "a hint")
        self.desktop.run("xdotool", "key", "ctrl+q")
        process.expect_exit()
        self.assertEqual(json.loads(self.run_cli("show", "--json"))["score"], 12)


@unittest.skipIf(os.getuid() == 0, "sway is not for root")
class Sway(CompositorTest):
    def count_colors(self):
        """Along a diagonal of the compositor's window, which the game fills."""
        left, top = self.desktop.locate(self.desktop.run("xdotool", "getactivewindow"), 0, 0)
        return len({self.desktop.get_pixel(left + 350 + i, top + 100 + i) for i in range(200)})

    def test_the_board_is_covered_instead_of_minimized(self):
        configuration = self.folder / "sway.conf"
        configuration.write_text("xwayland disable\nswaybg_command -\n")
        process, application = self.launch_under(
            "wlroots", "sway", "--config", configuration, WLR_BACKENDS="x11", WLR_RENDERER="pixman")
        wait_for(lambda: self.count_colors() > 2, "the board")

        for uncover in (("key", "Left"), ("getactivewindow", "mousemove", "-w", "%1", 400, 400,
                                          "click", 1)):
            self.desktop.run("xdotool", "key", "space")
            application.find("label", "Hidden. Click or press a key to return.")
            wait_for(lambda: self.count_colors() == 1, "the cover")
            self.desktop.run("xdotool", *uncover)
            wait_for(lambda: self.count_colors() > 2, "the board")

        self.desktop.run("xdotool", "key", "Left", "ctrl+q")
        process.expect_exit()
        # The key that lifted the cover made no move.
        self.assertEqual(json.loads(self.run_cli("show", "--json"))["moves"], 1)

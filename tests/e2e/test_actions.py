"""The actions that other programs reach over D-Bus."""

import json

from gi.repository import Gio, GLib

from harness.case import SAMPLES, WindowTest
from harness.desktop import APPLICATION_ID
from harness.process import call_bus
from harness.waiting import wait_for

APP = "/" + APPLICATION_ID.replace(".", "/")
WINDOW = APP + "/window/1"

# Every action that has been released, with the type of its parameter after a colon.
RELEASED = {
    APP: "about new-game play-2048 play-puzzle preferences quit",
    WINDOW: """about autoplay back choose-picture copy export export-game:s game:s help hide hint
        import-gnome inspect:s keep-playing move:s new-game next-game open paste pause picture:s
        play:(uu) preferences records redo resume:s retry review review-game:s save saved-games
        shortcuts take-over tell:s undo""",
}

START = "0 0 0/0 64 0/0 0 0"


def call(path, method, arguments=None):
    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        APPLICATION_ID, path, "org.gtk.Actions", method, arguments, None, Gio.DBusCallFlags.NONE, -1
    )


def activate(path, name, *texts):
    parameters = [GLib.Variant("s", text) for text in texts]
    call(path, "Activate", GLib.Variant("(sava{sv})", (name, parameters, {})))


class Actions(WindowTest):
    def test_every_released_action_is_there(self):
        self.launch()

        for path, released in RELEASED.items():
            (actions,) = call(path, "DescribeAll").unpack()
            found = {f"{name}:{kind}".rstrip(":") for name, (_, kind, _) in actions.items()}
            self.assertEqual(set(released.split()) - found, set())

    def test_a_move_does_nothing_behind_another_page(self):
        game = self.launch("--board", START)

        activate(WINDOW, "records")
        activate(WINDOW, "move", "left")
        activate(WINDOW, "back")
        activate(WINDOW, "move", "up")
        game.expect_board("? 64 ?/? ? ?/? ? ?")
        self.assertEqual(game.play("ctrl+z"), START)

    def test_new_game_returns_to_the_game_page(self):
        game = self.launch("--board", START)

        activate(WINDOW, "records")
        activate(APP, "new-game")
        dealt = game.expect_change(START)
        game.press("Left", "Right")
        game.expect_change(dealt)


class WhileClosed(WindowTest):
    def gapplication(self, verb, *arguments):
        return lambda: self.desktop.run("gapplication", verb, APPLICATION_ID, *arguments)

    def test_new_game_leaves_the_last_one_for_another(self):
        self.launch("--board", START).process.terminate()

        game = self.launch_through_bus(self.gapplication("action", "new-game"))
        game.expect_size(3, 3)
        wait_for(lambda: 64 not in game.tiles, "a new game")

    def test_dialogs(self):
        for action, title in (("preferences", "Preferences"), ("about", "About")):
            game = self.launch_through_bus(self.gapplication("action", action), dialog=title)
            self.gapplication("action", "quit")()
            game.process.expect_exit()

    def test_quit_leaves_nothing_running(self):
        self.gapplication("action", "quit")()
        wait_for(lambda: call_bus("NameHasOwner", "(s)", APPLICATION_ID) == (False,), "the end")

    def test_a_file(self):
        path = SAMPLES / "version-1" / "games" / "classic.json"

        game = self.launch_through_bus(self.gapplication("launch", path))
        game.expect_board(json.loads(self.run_cli("show", "--json", path))["board"])

        self.gapplication("launch", "elsewhere:/game.tilewise")()
        game.expect_text("Only local files can be opened")

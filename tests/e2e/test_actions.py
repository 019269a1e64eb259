"""The actions that other programs reach over D-Bus."""

from gi.repository import Gio, GLib

from harness.case import WindowTest
from harness.desktop import APPLICATION_ID

APP = "/" + APPLICATION_ID.replace(".", "/")
WINDOW = APP + "/window/1"

# Every action that has been released, with the type of its parameter after a colon.
RELEASED = {
    APP: "about new-game preferences quit",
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

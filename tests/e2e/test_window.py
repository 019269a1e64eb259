"""Preferences, the other dialogs, and the window itself."""

from harness.case import WindowTest
from harness.waiting import wait_for, wait_until_equal

START = "64 64 0 0/0 0 0 0/0 0 0 0/0 0 0 0"
WHEEL_DOWN = 5
ABOVE_THE_SCREEN = -50


class Preferences(WindowTest):
    def test_change_the_size_and_back(self):
        game = self.launch("--board", START)
        played = game.play("Left")

        game.choose_from_menu("Preferences")
        game.choose_option(game.expect_window("Preferences").find("combo box", "Board Size"), 2)
        dealt = game.expect_size(5, 5)
        self.expect_setting("board-size", 5)
        game.close_dialog()
        game.press("Left", "Right")
        game.expect_change(dealt)

        game.press("ctrl+comma")
        game.choose_option(game.expect_window("Preferences").find("combo box", "Board Size"), 1)
        game.expect_board(played)
        game.close_dialog()
        self.assertEqual(game.play("ctrl+z"), START)

    def test_enter_brings_a_row_back_into_view_before_opening_it(self):
        game = self.launch()
        game.press("ctrl+comma")
        preferences = game.expect_window("Preferences")
        if self.desktop.get_active_title() != "Preferences":
            self.skipTest("a dialog within its window has no row off the screen")
        row = preferences.find("combo box", "Board Size")
        game.tab_to(row, preferences)
        height = preferences.center[1]
        self.desktop.run("xdotool", "getactivewindow", "windowmove", 0, 0, "windowsize", 460, 300)
        wait_for(lambda: preferences.center[1] < height, "the dialog to shrink")

        game.point_at(preferences)
        # Notch by notch, since a page that overshoots its end stays there while it bounces.
        while (height := row.center[1]) > ABOVE_THE_SCREEN:
            self.desktop.run("xdotool", "click", "--delay", 0, WHEEL_DOWN)
            wait_for(lambda: row.center[1] < height, "the page to scroll")
        game.press("Return")
        wait_for(lambda: row.center[1] > 0, "the row to come back")

    def test_settings_changed_from_outside(self):
        game = self.launch("--board", START)
        played = game.play("Left")

        self.desktop.set_setting("board-size", 3)
        game.expect_size(3, 3)
        game.expect_stat("Target", 512)
        self.desktop.set_setting("board-size", 4)
        game.expect_board(played)
        game.expect_stat("Target", 2048)

        self.desktop.set_setting("target-value", 0)
        game.expect_stat("Target", "Endless")
        self.desktop.set_setting("target-value", 64)
        game.expect_stat("Next Target", 256)
        self.assertNotIn("You Win!", game.window.get_labels())

    def test_chance_of_a_four_applies_to_new_games(self):
        game = self.launch("--board", START)

        game.press("ctrl+comma")
        game.expect_window("Preferences").find("spin button", "Chance of a 4").set_value(100)
        self.expect_setting("four-chance", 100)
        game.close_dialog()
        game.play("r")
        self.assertEqual(game.tiles, [4, 4])


class Window(WindowTest):
    def get_size(self, game):
        geometry = self.desktop.run("xdotool", "getwindowgeometry", game.window_id)
        return geometry.rpartition(" ")[2]

    def test_keys_work_after_each_dialog(self):
        game = self.launch("--board", START)

        for item, title in (
            ("Keyboard Shortcuts", "Keyboard Shortcuts"),
            ("How to Play", "How to Play"),
            ("About Tilewise", "About"),
        ):
            game.choose_from_menu(item)
            game.expect_window(title)
            game.close_dialog()
            game.play("Left")
            self.assertEqual(game.play("BackSpace"), START)

    def test_the_smallest_size_is_possible_and_remembered(self):
        game = self.launch("--size", 8)
        center = game.window.center

        self.desktop.run("xdotool", "windowsize", game.window_id, 360, 480)
        wait_until_equal(lambda: self.get_size(game), "360x480", "the window's size")
        wait_for(lambda: game.window.center != center, "the game to follow")
        game.press("ctrl+q")
        game.process.expect_exit()

        self.assertEqual(self.get_size(self.launch()), "360x480")

    def test_fullscreen(self):
        game = self.launch("--board", START)
        size = self.get_size(game)

        for leave in ("F11", "Escape"):
            game.press("F11")
            wait_until_equal(lambda: self.get_size(game), "1280x1024", "the window's size")
            game.press(leave)
            wait_until_equal(lambda: self.get_size(game), size, "the window's size")

    def test_a_second_launch_raises_the_window_and_applies_its_options(self):
        game = self.launch("--board", START)
        played = game.play("Left")
        game.press("space")
        game.expect_minimized()

        self.spawn("--size", "5x3", "--target", 256).expect_exit()
        game.expect_minimized(False)
        game.expect_size(5, 3)
        game.expect_stat("Target", 256)

        self.spawn("--size", 4).expect_exit()
        game.expect_board(played)
        game.expect_stat("Target", 2048)

    def test_toasts_in_quick_succession(self):
        game = self.launch("--seed", 42)

        game.play("Down")
        game.press("r", "ctrl+c", "ctrl+c", "ctrl+c", interval=60)
        game.expect_text("Board copied")
        game.expect_no_text("Previous game saved")
        game.expect_no_text("Board copied")

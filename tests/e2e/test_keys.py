"""The keyboard: layouts, auto-repeat, and keys that are not moves."""

import time

from harness.case import WindowTest
from harness.waiting import wait_for

START = "0 0 0/0 64 0/0 0 0"
UP, LEFT = "? 64 ?/? ? ?/? ? ?", "? ? ?/64 ? ?/? ? ?"
DOWN, RIGHT = "? ? ?/? ? ?/? 64 ?", "? ? ?/? ? 64/? ? ?"

# X key codes, by the letters that the keys bear on a QWERTY keyboard.
Q, W, R, A, S, D, H, J, K, L, Z = "24 25 27 38 39 40 43 44 45 46 52".split()
ONE, TWO, T, B, COMMA = "10 11 28 56 59".split()

MOVES = (("Up", UP), ("Left", LEFT), ("Down", DOWN), ("Right", RIGHT))
KEY_NAMES = {",": "comma"}


class KeyTest(WindowTest):
    def check_moves(self, game, up, left, down, right, undo="BackSpace"):
        for key, pattern in ((up, UP), (left, LEFT), (down, DOWN), (right, RIGHT)):
            game.press(key)
            game.expect_board(pattern)
            game.press(undo)
            game.expect_board(START)


class Layouts(KeyTest):
    def launch_with_layout(self, *layout):
        self.addCleanup(self.desktop.run, "setxkbmap", "us", "")
        self.desktop.run("setxkbmap", *layout)
        return self.launch("--board", START)

    def check_typing(self, game, key, letter):
        """Shows that the layout is in force, and that a text field keeps its keys."""
        game.button("Save Checkpoint").activate()
        entry = game.expect_window("Save Checkpoint").find("text", "Name")
        game.press(key)
        wait_for(lambda: entry.text == letter, f"the letter {letter}")
        game.close_dialog()
        self.assertEqual(game.board, START)

    def check_dialog(self, game, moves, new_game, quit):
        """Checks the letters that the Shortcuts dialog shows, and presses those that move."""
        game.choose_from_menu("Keyboard Shortcuts")
        dialog = game.expect_window("Keyboard Shortcuts")

        def list_rows():
            return dict(row.name.partition(": ")[::2] for row in dialog.find_all("list item"))

        def read(title):
            keys = wait_for(lambda: list_rows().get(title), f"the row “{title}”").split(" / ")
            return "".join(key for key in keys if len(key) == 1 and key.isascii())

        self.assertEqual([read(title) for title, _ in MOVES], moves.split())
        self.assertEqual((read("New Game"), read("Save and Quit")), (new_game, quit))
        game.close_dialog()

        for letters, (_, pattern) in zip(moves.split(), MOVES):
            for letter in letters.lower():
                game.press(KEY_NAMES.get(letter, letter))
                game.expect_board(pattern)
                self.assertEqual(game.play("BackSpace"), START)

    def test_arrows_on_letter_keys_of_neo(self):
        game = self.launch_with_layout("de", "neo")
        # The key beside the left Shift gives arrows in the places of E, S, D and F.
        self.check_moves(game, "94+26", "94+39", "94+40", "94+41", undo="22")

    def check_other_script(self, layout):
        """With no Latin layout beside it."""
        game = self.launch_with_layout(layout)

        self.check_moves(game, W, A, S, D, undo=f"ctrl+{Z}")
        self.check_moves(game, K, H, J, L)
        game.press(f"ctrl+shift+{T}")
        game.expect_announcement("Highest tile: 64")
        game.press(f"ctrl+{COMMA}")
        game.expect_window("Preferences")
        game.close_dialog()
        game.press(f"ctrl+{B}")
        game.expect_text("Select a cell")
        game.press(f"ctrl+{H}")
        game.expect_text("Hint: ")
        game.press(f"ctrl+{Q}")
        game.process.expect_exit()

        game = self.launch()
        game.press(f"ctrl+{W}")
        game.process.expect_exit()

    def test_all_sets_of_move_keys(self):
        game = self.launch("--board", START)

        self.check_moves(game, "Up", "Left", "Down", "Right")
        self.check_moves(game, "KP_Up", "KP_Left", "KP_Down", "KP_Right")
        self.check_moves(game, "KP_8", "KP_4", "KP_2", "KP_6")
        self.check_moves(game, *"wasd")
        self.check_dialog(game, "WK AH SJ DL", new_game="R", quit="Q")

    def test_caps_lock(self):
        game = self.launch("--board", START)
        game.press("Caps_Lock")
        self.addCleanup(game.press, "Caps_Lock")

        self.check_typing(game, W, "W")
        self.check_moves(game, W, A, S, D, undo=f"ctrl+{Z}")
        game.press(Q)
        game.process.expect_exit()

    def test_azerty(self):
        game = self.launch_with_layout("fr")

        # The key for Left bears a Q there, and must not quit.
        self.check_typing(game, A, "q")
        self.check_moves(game, W, A, S, D, undo=f"ctrl+{W}")
        self.check_dialog(game, "ZK QH SJ DL", new_game="R", quit="")

        # Its digits need Shift, but not to read the board.
        game.press(f"ctrl+{TWO}")
        game.expect_announcement("Row 2: empty, 64, empty")
        game.press(f"alt+{ONE}")
        game.expect_announcement("Column 1: empty")

    def test_dvorak(self):
        game = self.launch_with_layout("us", "dvorak")

        self.check_moves(game, W, A, S, D)
        self.check_dialog(game, ",K AH OJ EL", new_game="R", quit="Q")
        self.check_moves(game, *"wasd")

    def test_colemak(self):
        game = self.launch_with_layout("us", "colemak")

        self.check_moves(game, W, A, S, D)
        self.check_dialog(game, "WK AH RJ SL", new_game="", quit="Q")

    def test_greek(self):
        self.check_other_script("gr")

    def test_hebrew(self):
        self.check_other_script("il")

    def test_russian(self):
        self.check_other_script("ru")

    def test_cyrillic(self):
        game = self.launch_with_layout("ru")

        self.check_typing(game, W, "ц")
        self.check_moves(game, W, A, S, D, undo=f"ctrl+{Z}")
        self.check_moves(game, K, H, J, L)
        game.play(R)
        self.assertEqual(len(game.tiles), 2)


class OtherKeys(KeyTest):
    def hold(self, key):
        self.addCleanup(self.release, key)
        self.desktop.run("xdotool", "keydown", key)

    def release(self, key):
        self.desktop.run("xdotool", "keyup", key)

    def test_undo_repeats_but_new_game_does_not(self):
        game = self.launch("--board", START)
        game.play("Left", "Down", "Right", "Up")

        began = time.monotonic()
        self.hold("BackSpace")
        game.expect_board(START)
        self.release("BackSpace")
        time_to_repeat = time.monotonic() - began

        self.hold("r")
        dealt = game.expect_change(START)
        began = time.monotonic()
        while time.monotonic() - began < time_to_repeat:
            self.assertEqual(game.board, dealt)

    def test_space_and_the_menu_minimize(self):
        game = self.launch("--board", START)

        game.press("space")
        game.expect_minimized()
        game.restore()
        game.choose_from_menu("Hide Window")
        game.expect_minimized()
        game.restore()
        game.expect_no_text("Hidden.")
        game.press("Left")
        game.expect_board(LEFT)

    def test_the_board_is_covered_where_the_window_cannot_be_minimized(self):
        game = self.launch("--game", "puzzle", "--board", "0 1 2/4 5 3/7 8 6")
        tile = game.cell(1, 3)
        self.enterContext(self.desktop.ignore_requests())

        for uncover in (lambda: game.press("Left"), lambda: game.click(tile)):
            game.press("space")
            game.expect_text("Hidden.")
            wait_for(lambda: game.get_color(tile) == game.get_color(game.cell(1, 1)), "the cover")
            game.expect_minimized(False)
            uncover()
            game.expect_no_text("Hidden.")
            wait_for(lambda: game.get_color(tile) != game.get_color(game.cell(1, 1)), "the tiles")
            self.assertEqual(game.board, "0 1 2/4 5 3/7 8 6")

    def test_space_and_enter_leave_a_clicked_button_alone(self):
        game = self.launch("--board", START)
        game.click(game.button("New Game"))
        dealt = game.expect_change(START)

        game.press("Return", "space")
        game.expect_minimized()
        self.assertEqual(game.board, dealt)

    def test_space_and_enter_press_a_button_reached_by_tab(self):
        for key in ("space", "Return"):
            game = self.launch("--board", START)
            game.tab_to(game.button("New Game"))

            game.play(key)
            self.assertEqual(len(game.tiles), 2)
            game.expect_minimized(False)
            game.process.terminate()

    def test_a_move_takes_the_keys_back_from_a_button(self):
        game = self.launch("--board", START)
        game.tab_to(game.button("New Game"))

        game.press("Left", "Return", "space")
        game.expect_minimized()
        game.expect_board(LEFT)

    def test_a_menu_keeps_its_keys_and_hands_them_back(self):
        game = self.launch("--board", START)

        game.press("F10")
        game.window.find("menu")
        game.press("Down", "Up", "Escape")
        wait_for(lambda: not game.window.find_all("menu"), "the menu to close")
        game.press("Left")
        game.expect_board(LEFT)

    def test_bare_keys_can_be_turned_off(self):
        self.desktop.set_setting("bare-keys", "false")
        game = self.launch("--board", START)

        game.press("a", "BackSpace", "r", "space", "q", "Return")
        game.expect_board(LEFT)
        self.assertEqual(game.play("ctrl+z"), START)
        game.expect_minimized(False)

    def test_enter_can_save_and_quit(self):
        self.desktop.set_setting("enter-quits", "true")
        game = self.launch("--board", START)
        game.press("ctrl+Return", "alt+Return")
        played = game.play("Left")

        game.press("Return")
        game.process.expect_exit()
        self.expect_saved(played)

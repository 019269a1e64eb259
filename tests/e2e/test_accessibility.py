"""What a screen reader is given."""

import re

from harness.case import WindowTest
from harness.waiting import wait_for, wait_until_equal

CONTROLS = ("push button", "toggle button", "check box", "slider", "spin button", "combo box")


def has_name(widget):
    """Where there is none, GTK 4.8 gives the widget's class."""
    return not re.fullmatch(r"((Gtk|Adw|Tw)[A-Z]\w*)?", widget.name)


def find_nameless(widget, owner_named=False):
    """GTK builds some controls from smaller ones, for which the outer one speaks."""
    for child in widget.children:
        is_control = child.role in CONTROLS
        if is_control and not has_name(child) and not owner_named:
            yield f"{child.role} “{child.name}” in {widget.role} “{widget.name}”"
        if child.role != "table":
            yield from find_nameless(child, owner_named or (is_control and has_name(child)))


class Accessibility(WindowTest):
    def test_reading_cell_by_cell_moves_no_tile(self):
        game = self.launch("--board", "2 4/0 8")

        for keys, row, column in (("ctrl+Right", 1, 1), ("ctrl+Right", 1, 2), ("ctrl+Down", 2, 2)):
            game.press(keys)
            wait_for(lambda: game.cell(row, column).has_state("focused"), "the focus on a cell")
        self.assertEqual(game.board, "2 4/0 8")

    def test_moves_and_endings_are_announced(self):
        game = self.launch("--board", "8 8 16/0 0 0/0 0 0", "--target", 32, "--seed", 1)

        game.press("Left")
        game.expect_announcement("Left. Merged 16 at row 1, column 1. New ")
        game.press("Left")
        game.expect_announcement("You Win!")

        self.spawn("--board", "8 16/0 32").expect_exit()
        game.expect_board("8 16/0 32")
        game.press("Left")
        game.expect_announcement("Game Over")

    def check_announcements(self, game, *steps):
        """Each step is some keys, and all that the last of them makes the game say."""
        for keys, text in steps:
            count = len(game.announcements) + len(keys.split())
            game.press(*keys.split())
            wait_until_equal(lambda: game.announcements[count - 1:], [text], f"what {keys} says")

    def test_reading_2048(self):
        game = self.launch("--board", "2 16 2/0 0 0/16 128 4")
        rows = "Row 1: 2, 16, 2. Row 2: empty. Row 3: 16, 128, 4"

        game.expect_announcement(f"New Game. 2048, 3 by 3. {rows}")
        self.check_announcements(
            game,
            ("ctrl+shift+b", rows),
            ("ctrl+shift+b", rows),
            ("ctrl+3", "Row 3: 16, 128, 4"),
            ("ctrl+0", "There is no row 10"),
            ("alt+2", "Column 2: 16, empty, 128"),
            ("1 6", "16 at row 1, column 2; row 3, column 1"),
            ("ctrl+shift+t", "Highest tile: 128 at row 3, column 2"),
            ("6 4", "There is no tile 64"),
            ("ctrl+shift+g", "3 empty cells: row 2, column 1; row 2, column 2; row 2, column 3"),
            ("Left", "Nothing moved"),
            ("Left", "Nothing moved"),
        )

    def test_reading_the_puzzle(self):
        game = self.launch("--game", "puzzle", "--board", "0 1 2/4 5 3/7 8 6")

        game.expect_announcement("New Game. Sliding Puzzle, 3 by 3. Row 1: empty, 1, 2.")
        self.check_announcements(
            game,
            ("5", "5 at row 2, column 2"),
            ("ctrl+shift+g", "Gap at row 1, column 1"),
            ("ctrl+h", "Hint: tile 1, Left. Shortest path: 4 moves"),
            ("ctrl+h", "Hint: tile 1, Left. Shortest path: 4 moves"),
            ("Left", "Left. 1 to row 1, column 1. 1 move, 0:00. "
                     "Hint: tile 2, Left. Shortest path: 3 moves"),
            ("ctrl+p", "Paused"),
            ("ctrl+shift+b", "Paused"),
            ("ctrl+p", "Resumed"),
        )

    def test_the_coach_plays_without_a_word_for_each_move(self):
        game = self.launch("--game", "puzzle", "--board", "0 1 2/4 5 3/7 8 6")
        game.expect_announcement("New Game.")

        game.press("ctrl+a")
        wait_for(lambda: "Solved" in "".join(game.announcements), "the end")
        self.assertEqual(game.announcements[1], "The coach is playing")
        self.assertNotIn("to row", "".join(game.announcements))

    def test_every_control_has_a_name(self):
        game = self.launch("--game", "puzzle", "--board", "1 2 3/4 5 6/0 7 8")
        game.play("Left", "Left")

        for keys, text in (
            ("Escape", "Shortest"),
            ("ctrl+o", "2 moves"),
            ("ctrl+t", "No Records Yet"),
            ("Escape ctrl+b", "Select a cell"),
            ("Escape ctrl+e", "Stage by Stage"),
            ("Home", "Yours is a shortest way."),
            ("ctrl+l", "Move One Tile"),
            ("Return", "Bring 1 home."),
            ("Escape Escape ctrl+z ctrl+n", "Previous game saved"),
            ("ctrl+g Left Down Right ctrl+n ctrl+t", "Top Ten"),
        ):
            game.press(*keys.split())
            game.expect_text(text)
            self.assertEqual(list(find_nameless(game.window)), [])

        game.press("ctrl+comma")
        self.assertEqual(list(find_nameless(game.expect_window("Preferences"))), [])

    def test_an_exercise_is_read_out_once(self):
        game = self.launch()
        game.press("ctrl+l")
        game.expect_text("Course: Line Up Pairs")

        game.press("Return")
        game.expect_announcement("Row 4: 16, 32, 8, 4. Make 64 in 2 moves. Play Down. Equal tiles")
        self.assertNotIn("Row 3: empty. Row 4: empty", "".join(game.announcements[1:]))
        game.press("Down")
        game.expect_announcement("1 move. Play Left.")
        self.assertNotIn("Equal tiles", game.announcement)

    def test_every_menu_item_has_a_name(self):
        game = self.launch("--game", "puzzle", "--board", "1 2 3/4 5 6/0 7 8")
        game.play("Down", "Up", "Left", "Left")

        for keys, text, menu in (
            ("Escape", "Shortest", "Main Menu"),
            ("ctrl+o", "4 moves", "Game Menu"),
        ):
            game.press(*keys.split())
            game.expect_text(text)
            button = game.button(menu)
            button.children[0].activate()
            items = wait_for(lambda: button.find_all("menu item"), f"the items of “{menu}”")
            self.assertTrue(all(has_name(item) for item in items), button.dump())
            game.press("Escape")
            wait_for(lambda: not button.find_all("menu item"), f"“{menu}” to close")

    def test_arrows_set_the_pace_after_tab(self):
        self.desktop.set_setting("autoplay-pace", 0)
        game = self.launch("--size", 8)

        game.press("ctrl+a")
        game.tab_to(game.window.find("slider", "Speed"))
        game.press("Right")
        self.expect_setting("autoplay-pace", 1)

    def test_tab_reaches_every_button(self):
        game = self.launch("--game", "puzzle", "--board", "0 1 2/4 5 3/7 8 6")
        game.play("Left", "Left", "BackSpace")

        for name in ("Undo", "Redo", "New Game", "Pause", "Save Checkpoint", "Hint", "Learn"):
            game.tab_to(game.button(name))

    def test_tab_passes_over_the_empty_room_for_notes(self):
        game = self.launch("--board", "2 2 4/0 0 0/0 0 0")
        game.play("Left")

        game.press("Tab")
        wait_for(lambda: game.button("Undo").has_state("focused"), "Undo to have the focus")

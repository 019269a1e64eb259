"""The sliding puzzle."""

from gi.repository import Gio

from harness.case import WindowTest
from harness.desktop import APPLICATION_ID

START = "0 1 2/4 5 3/7 8 6"
SOLVED = "1 2 3/4 5 6/7 8 0"


class Puzzle(WindowTest):
    def launch_puzzle(self, board=START):
        return self.launch("--game", "puzzle", "--board", board)

    def test_solve_by_keys(self):
        game = self.launch_puzzle()

        # The first two have no tile to slide.
        game.press("Right", "Down", "Left", "a", "Up", "k")
        game.expect_board(SOLVED)
        game.expect_stat("Moves", 4)
        self.assertRegex(game.expect_text("tiles a second").name, r"^\d+\.\d{3} · 4 moves · ")

        game.button("Try Again").activate()
        game.expect_board(START)
        game.expect_stat("Moves", 0)

    def test_solve_by_clicks_that_push_whole_lines(self):
        game = self.launch_puzzle()

        game.click(game.cell(2, 2))
        game.click(game.cell(1, 3))
        game.expect_board("1 2 0/4 5 3/7 8 6")
        game.click(game.cell(3, 3))
        game.expect_board(SOLVED)
        game.expect_stat("Moves", 4)

    def test_inverted_keys_and_hovering(self):
        self.desktop.set_setting("puzzle-invert-keys", "true")
        self.desktop.set_setting("puzzle-hover-moves", "true")
        game = self.launch_puzzle()

        self.assertEqual(game.play("Right", "Right"), "1 2 0/4 5 3/7 8 6")
        game.point_at(game.cell(3, 3))
        game.expect_board(SOLVED)

    def test_hovering_waits_for_the_gap_of_a_fresh_board(self):
        self.desktop.set_setting("puzzle-hover-moves", "true")
        game = self.launch_puzzle()

        for row, column in ((3, 1), (2, 1), (2, 2), (1, 2), (1, 1)):
            game.point_at(game.cell(row, column))
            game.press(f"ctrl+{row}")
            game.expect_announcement(f"Row {row}: ")
            self.assertEqual(game.board, START)
        game.point_at(game.cell(1, 2))
        game.expect_board("1 0 2/4 5 3/7 8 6")
        game.expect_stat("Moves", 1)

    def test_each_goal_has_its_own_solved_board_and_records(self):
        self.desktop.set_setting("puzzle-shuffle", "'easy'")
        game = self.launch("--game", "puzzle", "--board", "1 2 3/4 0 5/7 8 6")

        for label, goal, solved in (
            ("Gap First", "gap-first", "0 1 2/3 4 5/6 7 8"),
            ("Snake", "snake", "1 2 3/6 5 4/7 8 0"),
            ("Gap Last", "gap-last", SOLVED),
        ):
            before = game.board
            game.button("New Game Options").children[0].activate()
            game.button(label).activate()
            game.button("Start New Game").activate()
            board = game.expect_change(before)
            game.expect_stat("Best", "–")
            game.press(*self.find_keys(board, "--goal", goal))
            game.expect_board(solved)
            game.expect_text("New record")

    def test_the_tutor_follows_the_goal(self):
        game = self.launch("--game", "puzzle", "--goal", "snake", "--board", "1 2 3/6 0 4/7 5 8")

        game.choose_from_menu("Coach > Teach Me")
        game.expect_announcement("Next move: tile 5, Up")
        game.play("Up", "Left")
        game.expect_board("1 2 3/6 5 4/7 8 0")
        game.expect_text("Shortest possible: 2 moves")

    def test_set_up_judges_by_the_goal(self):
        game = self.launch("--game", "puzzle", "--goal", "gap-first", "--board", "1 0/2 3")

        game.press("ctrl+b")
        game.expect_text("Select a cell")
        game.press("0", "Right", "1")
        game.expect_text("The board is already solved")

    def test_no_move_is_dropped_at_thirty_a_second(self):
        game = self.launch_puzzle()

        # Three times round a square of cells puts its tiles back.
        game.press(*["Left", "Up", "Right", "Down"] * 15, interval=33)
        game.expect_stat("Moves", 60)
        self.assertEqual(game.board, START)

    def test_a_key_or_a_click_lifts_the_pause_without_moving(self):
        game = self.launch_puzzle()
        board = game.play("Left")

        for lift in (lambda: game.press("Left"), lambda: game.click(game.cell(1, 3))):
            game.press("ctrl+p")
            game.expect_text("Paused")
            lift()
            game.expect_no_text("Paused")
            self.assertEqual(game.board, board)

    def test_minimizing_and_losing_the_focus_pause(self):
        game = self.launch_puzzle()
        game.play("Left")

        game.press("space")
        game.expect_minimized()
        game.restore()
        game.expect_text("Paused")
        game.press("Left")
        game.expect_no_text("Paused")

        game.press("F1")
        game.expect_window("How to Play")
        game.expect_text("Paused")

    def test_a_solved_shuffle_sets_a_record(self):
        game = self.launch("--game", "puzzle", "--size", 2)

        # On 2×2, going round passes through every position, and a solved puzzle takes no move.
        game.press(*["Left", "Up", "Right", "Down"] * 4)
        game.expect_board("1 2/3 0")
        game.expect_text("New record")
        time = game.get_stat("Time")
        game.expect_stat("Best", time)
        game.press("ctrl+t")
        game.expect_stat("Solved", 1)
        game.group("Fastest Times").find("list item", time)

    def test_size_in_preferences(self):
        game = self.launch("--game", "puzzle")
        game.expect_size(4, 4)

        game.press("ctrl+comma")
        preferences = game.expect_window("Preferences")
        preferences.find("spin button", "Columns").set_value(10)
        preferences.find("spin button", "Rows").set_value(2)
        game.expect_size(10, 2)
        self.assertEqual(game.tiles, list(range(1, 20)))
        self.expect_setting("board-size", 4)

    def test_an_unsolvable_board_is_refused(self):
        self.ignore_leaks()
        game = self.launch_puzzle()

        self.desktop.set_clipboard("2 1 3/4 5 6/7 8 0")
        game.press("ctrl+v")
        self.assertIn("cannot be solved", game.expect_text("Cannot paste").name)
        self.assertEqual(game.board, START)

    def test_switching_games_loses_neither(self):
        game = self.launch_puzzle()
        puzzle = game.play("Left")
        game.click(game.button("2048"))
        dealt = game.expect_size(4, 4)
        # One key, so that the board that follows is the last.
        played = game.play("Left" if "0 2" in dealt or "0 4" in dealt else "Right")

        game.click(game.button("Puzzle"))
        game.expect_board(puzzle)
        game.process.terminate()

        game = self.launch()
        self.assertEqual(game.board, puzzle)
        self.assertEqual(game.play("ctrl+g"), played)

    def test_the_desktop_file_has_an_action_for_each_game(self):
        game = self.launch_puzzle()
        entry = Gio.DesktopAppInfo.new(f"{APPLICATION_ID}.desktop")

        entry.launch_action("play-2048")
        game.expect_stat("Target", 2048)
        entry.launch_action("play-puzzle")
        game.expect_board(START)

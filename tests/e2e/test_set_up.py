"""Set Up Board: entering a position by keyboard, pointer and clipboard."""

from harness.case import WindowTest

START = "2 0 0/0 0 0/0 0 4"
PUZZLE = "1 2 3/4 5 6/7 0 8"


class SetUp(WindowTest):
    def open_page(self, *arguments):
        game = self.launch(*arguments)
        own_grid = game.grid

        game.choose_from_menu("Import and Export > Set Up Board")
        self.follow_draft(game, own_grid)
        return game, own_grid

    def follow_draft(self, game, own_grid):
        game.expect_text("Select a cell")
        game.grid = next(table for table in game.window.find_all("table") if table != own_grid)

    def come_back(self, game, own_grid):
        game.expect_no_text("Select a cell")
        game.press("ctrl+b")
        self.follow_draft(game, own_grid)

    def type(self, game, text):
        self.desktop.run("xdotool", "type", text)

    def test_type_a_board_and_play_it(self):
        game, own_grid = self.open_page("--board", START)
        self.assertEqual(game.board, START)

        self.type(game, "2048 1024 0 128 5")
        game.expect_board("2048 1024 0/128 512 0/0 0 4")
        game.press("Down", "Right", "Delete", "Left", "8")
        game.expect_board("2048 1024 0/128 512 0/0 8 0")
        game.expect_announcement("Row 3, column 2: 8")
        game.expect_text("The board can be played")
        game.press("ctrl+z")
        game.expect_board("2048 1024 0/128 512 0/0 0 0")

        game.press("ctrl+Return")
        game.grid = own_grid
        game.expect_board("2048 1024 0/128 512 0/0 0 0")
        self.expect_saved(game.play("Down"))

    def test_click_tiles_and_see_that_a_puzzle_cannot_be_solved(self):
        game, _ = self.open_page("--game", "puzzle", "--board", PUZZLE)

        game.click(game.cell(2, 1))
        game.click(game.button("5"))
        game.expect_board("1 2 3/5 4 6/7 0 8")
        game.expect_text("cannot be solved")
        self.assertFalse(game.button("Play").has_state("sensitive"))

        game.click(game.button("Empty Cell"))
        game.expect_text("Still to place: 4")
        game.choose_from_menu("Put Tiles in Order", game.button("Board Menu"))
        game.expect_board("1 2 3/4 5 6/7 8 0")
        game.expect_text("already solved")

    def test_choose_the_game_and_size(self):
        game, _ = self.open_page("--board", START)

        game.choose_option(game.window.find("combo box", "Columns"), 2)
        game.expect_board("2 0 0 0/0 0 0 0/0 0 4 0")
        game.choose_option(game.window.find("combo box", "Game"), 1)
        game.expect_board("1 2 3 4/5 6 7 8/9 10 11 0")
        game.choose_option(game.window.find("combo box", "Rows"), 8)
        game.expect_size(4, 10)
        game.choose_option(game.window.find("combo box", "Game"), 0)
        game.expect_size(4, 8)
        game.expect_text("The board is empty")
        self.type(game, "8")
        game.expect_board("/".join(["8 0 0 0"] + ["0 0 0 0"] * 7))

    def test_neither_the_draft_nor_the_game_is_lost(self):
        game, own_grid = self.open_page("--board", START)
        game.click(game.button("Clear Board"))
        self.type(game, "64")
        game.expect_board("64 0 0/0 0 0/0 0 0")

        game.press("Escape")
        self.come_back(game, own_grid)
        game.expect_board("64 0 0/0 0 0/0 0 0")

        game.press("Escape")
        game.grid = own_grid
        played = game.play("Down")
        self.come_back(game, own_grid)
        game.expect_board(played)
        game.press("ctrl+z", "ctrl+Return")
        game.grid = own_grid
        game.expect_board("64 0 0/0 0 0/0 0 0")
        game.answer_toast("Previous game saved", "Resume")
        game.expect_board(played)

    def test_a_hint_on_a_pasted_board_leaves_no_trace(self):
        self.ignore_leaks()
        game, own_grid = self.open_page("--board", START)
        self.expect_saved(START)
        files = sorted(self.data_home.rglob("*.json"))

        self.desktop.set_clipboard("2 4 8 2 4")
        game.press("ctrl+v")
        game.expect_text("does not make a square")
        with game.process.stall():
            self.desktop.set_clipboard("123456708")
            game.press("ctrl+v")
        game.expect_board(PUZZLE)
        game.expect_text("The board can be solved")
        game.press("ctrl+h")
        game.expect_text("Hint: tile 8")

        game.press("Escape")
        game.grid = own_grid
        game.expect_board(START)
        game.process.terminate()
        self.assertEqual(sorted(self.data_home.rglob("*.json")), files)
        self.expect_saved(START)

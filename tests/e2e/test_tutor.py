"""Teach Me, the puzzle's course and its review."""

import re

from harness.case import WindowTest
from harness.game import Game
from harness.quiz import follow_answer, go_on
from harness.waiting import wait_for

SOLVED = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"
START = "0 1 2/4 5 3/7 8 6"
SHUFFLE = "2 5 3/0 1 6/4 7 8"


def read_move(game: Game, board: str) -> str:
    """Returns the key for the tutor's next move, once it speaks of this board."""
    row, column = divmod(re.split("[ /]", board).index("0"), board.count("/") + 1)
    pattern = rf"Next move: tile \d+, (\w+)\..* Gap at row {row + 1}, column {column + 1}"
    return wait_for(lambda: re.search(pattern, game.announcement), "the next move")[1]


def follow(game: Game, until: str) -> str:
    """Makes the tutor's moves until the board begins so. Returns the board."""
    board = game.board
    while not board.startswith(until):
        game.press(read_move(game, board))
        board = game.expect_change(board)
    return board


class Tutor(WindowTest):
    def solve_until(self, game, until):
        """Plays the start of a whole solution, which the game cannot know to be help."""
        board = game.board
        for key in self.find_keys(board, "--method", "human"):
            if not board.startswith(until):
                game.press(key)
                board = game.expect_change(board)

    def test_following_with_wrong_moves(self):
        game = self.launch("--game", "puzzle", "--board", "1 2 4 3/15 12 0 11/13 14 5 8/9 7 10 6")

        game.choose_from_menu("Coach > Teach Me")
        game.expect_text("3 and 4 are in each other’s places")
        game.play("Up", "Right")
        game.expect_text("First take 4 away, to row 3.")
        game.play("Left", "Down", "Down")
        game.expect_no_text("each other’s places")
        board = follow(game, "1 2 3 4/")
        game.expect_text("Row 1 is finished.")

        game.press("Down")
        game.expect_text("That would break row 1")
        self.assertEqual(game.board, board)
        game.play("Down")
        game.expect_text("Now slide 4 into the gap.")
        self.assertEqual(follow(game, "1 2 3 4/"), board)

        follow(game, "1 2 3 4/5 6 7 8/")
        game.play("Right", "Up")
        follow(game, SOLVED)
        game.expect_text("Shortest")
        game.expect_no_text("around in a circle")

        game.press("ctrl+e")
        game.expect_text("You solved by rows.")
        game.expect_text("a loop of 4 moves comes back to the same board")
        game.press("ctrl+o")
        game.expect_text("· hints")

    def test_from_the_hint_and_back(self):
        game = self.launch("--game", "puzzle", "--board", START)

        game.press("ctrl+h")
        game.expect_text("Shortest path: 4 moves")
        game.button("Teach Me").activate()
        game.expect_text("Bring 1 home, to row 1, column 1.")
        game.expect_no_text("Shortest path")
        game.expect_announcement("Next move: tile 1, Left")
        game.press("Escape")
        game.expect_no_text("Bring 1")

    def test_help_fades(self):
        game = self.launch("--game", "puzzle", "--board", "4 1 2/5 8 3/7 0 6")
        game.choose_from_menu("Coach > Teach Me")
        game.expect_text("Lead the gap around 1")
        levels = game.window.find("combo box", "How Much Help")

        game.choose_option(levels, 1)
        game.expect_no_text("Lead the gap")
        game.expect_text("Bring 1 home")
        game.button("Show Me").activate()
        game.expect_announcement("Next move: ")

        game.choose_option(levels, 2)
        game.expect_text("The tutor speaks up if you get stuck.")
        game.press(*["Left", "Right"] * 15)
        game.expect_text("Lead the gap around 1")
        self.expect_setting("tutor-help", "'stuck'")

    def test_a_chapter_from_learn(self):
        game = self.launch("--game", "puzzle", "--seed", 1)
        own_board = game.board

        game.button("Learn").activate()
        game.tab_to(game.window.find("list item", "Move One Tile"))
        game.press("Return")
        game.expect_text("Lead the gap around 1")
        game.follow_board()
        follow(game, "1 ")
        go_on(game, "1 of 4 passed")
        game.expect_text("home, to row 1, column ")
        self.assertNotIn("Next move", game.announcement)
        for count in (2, 3):
            self.solve_until(game, "1 2 ")
            go_on(game, f"{count} of 4 passed")
            game.expect_text("Take as many moves as you need.")
            game.expect_no_text("home, to row")
        self.solve_until(game, "1 2 ")
        game.expect_text("Chapter finished")

        game.press("Escape")
        game.expect_text("Finished", game.expect_text("Move One Tile").parent)
        game.press("Escape")
        game.expect_no_text("Move One Tile")
        game.follow_board()
        game.expect_board(own_board)

    def test_review_with_retry_and_drill(self):
        game = self.launch("--game", "puzzle", "--board", SHUFFLE)
        game.press("Up", "Down", "Up", "Down", *self.find_keys(SHUFFLE))
        game.button("Review").activate()

        game.button("Biggest Detour").activate()
        game.expect_announcement("a loop of 4 moves comes back to the same board")
        game.button("Show Me").activate()
        game.expect_text("Shortest known: 4 moves.")
        game.follow_board()
        game.expect_board(SHUFFLE)
        keys = follow_answer(game)
        game.press("Return")

        game.button("Try Again").activate()
        allowed = int(re.search(r"in (\d+) moves", game.expect_text(" home in ").name)[1])
        game.follow_board()
        game.press(*(["Up", "Down"] * allowed)[:allowed])
        game.expect_text("The moves have run out.")
        game.expect_board(SHUFFLE)
        game.press("Escape")

        game.button("Keep as a Drill").activate()
        game.expect_text("It is now among your drills in Learn")
        game.press("ctrl+l")
        game.tab_to(game.window.find("list item", "1 drill is due"))
        game.press("Return")
        game.follow_board()
        game.expect_board(SHUFFLE)
        game.play(*keys)
        game.expect_text("Solved!")
        game.press("Return")
        game.expect_text("The next comes back in 20 hours")

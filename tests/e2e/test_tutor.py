"""Teach Me, the puzzle's course and its review."""

import re

from harness.case import WindowTest
from harness.game import Game
from harness.waiting import wait_for

SOLVED = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"


def ask_for_move(game: Game) -> str:
    """Returns the key for the tutor's next move."""
    game.press("ctrl+h")
    return wait_for(lambda: re.search(r"Next move: tile \d+, (\w+)", game.announcement),
                    "the next move")[1]


def follow(game: Game, until: str) -> str:
    """Makes the tutor's moves until the board begins so. Returns the board."""
    board = game.board
    while not board.startswith(until):
        game.press(ask_for_move(game))
        board = game.expect_change(board)
    return board


class Tutor(WindowTest):
    def test_following_with_wrong_moves(self):
        game = self.launch("--game", "puzzle", "--board", "5 1 4 3/2 0 7 8/13 6 15 11/10 9 12 14")

        game.choose_from_menu("Coach > Teach Me")
        game.expect_text("Bring 1 to the top left corner.")
        self.assertNotIn("Next move", game.announcement)

        follow(game, "1 2 ")
        game.expect_text("4 is stuck beside 3.")
        game.play("Up", "Up", "Left", "Left")
        game.expect_text("4 is stuck beside 3.")
        board = follow(game, "1 2 3 4/")
        game.expect_text("Row 1 is finished.")

        game.press("Down")
        game.expect_text("That would break row 1")
        self.assertEqual(game.board, board)
        game.play("Down")
        game.expect_text("slide 3 and 4 home together")
        self.assertEqual(follow(game, "1 2 3 4/"), board)

        follow(game, "1 2 3 4/5 6 7 8/")
        game.play("Right", "Up")
        follow(game, SOLVED)
        game.expect_text("Shortest")
        game.expect_no_text("round in a circle")

        game.press("ctrl+e")
        game.expect_text("Your biggest detour was “End of row 1”")
        game.expect_text("The last corner")
        game.press("ctrl+o")
        game.expect_text("· hints")

    def test_from_the_hint_and_back(self):
        game = self.launch("--game", "puzzle", "--board", "0 1 2/4 5 3/7 8 6")

        game.press("ctrl+h")
        game.expect_text("Shortest path: 4 moves")
        game.button("Teach Me").activate()
        game.expect_text("Bring 1 to the top left corner.")
        game.expect_no_text("Shortest path")
        game.button("Show Move").activate()
        game.expect_announcement("Next move: tile 1, Left")
        game.press("Escape")
        game.expect_no_text("Bring 1")

    def test_lesson_from_learn(self):
        game = self.launch("--game", "puzzle", "--seed", 1)
        own_board = game.board

        game.button("Learn").activate()
        game.tab_to(game.window.find("list item", "Move One Tile"))
        game.press("Return")
        game.follow_board()
        for number, until in enumerate(("1 ", "1 ", "1 2 "), 1):
            game.expect_text(f"Position {number} of 3")
            follow(game, until)
            game.expect_text("Well played!")
            game.press("Return")

        game.expect_text("Finished", game.expect_text("Move One Tile").parent)
        game.press("Escape")
        game.follow_board()
        game.expect_board(own_board)

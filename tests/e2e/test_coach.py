"""Hints, autoplay and review, in both games."""

import re

from harness.case import WindowTest
from harness.waiting import wait_for

KEYS = ("Up", "Down", "Left", "Right")


def read_hint(game):
    """Returns the key that the coach last advised."""
    pattern = f"Hint: .*?({'|'.join(KEYS)})"
    return wait_for(lambda: re.search(pattern, game.announcement), "a hint")[1]


class Coach2048(WindowTest):
    def test_hint(self):
        game = self.launch("--board", "2 4 8 16/4 8 16 32/2 4 8 16/0 0 0 0")

        game.click(game.button("Hint"))
        self.assertEqual(read_hint(game), "Down")
        game.expect_text("↓ Best")
        game.play("Down")
        game.expect_no_text("↓ Best")

    def test_hints_can_stay_on(self):
        game = self.launch("--board", "256 128 64 16/8 32 16 8/16 64 8 32/8 128 16 0")

        game.press("ctrl+shift+h")
        game.expect_text("→ Loses")
        game.expect_text("After Right, any new tile ends the game.")
        game.play("Down")
        game.expect_text("← ")
        game.press("Escape")
        game.expect_no_text(" Best")

    def test_autoplay_and_taking_over(self):
        self.desktop.set_setting("autoplay-pace", 5)
        game = self.launch("--size", 5)

        game.press("ctrl+a")
        wait_for(lambda: int(game.get_stat("Score")) > 200, "the coach to score")
        game.press("space")
        game.expect_minimized()
        game.restore()
        game.expect_stat("Best", 0)

        # A checkpoint's dialog shows that all keys before it have been handled.
        game.press("Left", "ctrl+s")
        game.enter_name("Save Checkpoint", "Mine")
        self.expect_saved(game.board)
        game.press("ctrl+o")
        game.expect_text("· coach")

    def test_review_and_play_from_there(self):
        game = self.launch("--seed", 42)
        start = game.board
        game.press(*KEYS * 10)

        game.press("ctrl+e")
        game.expect_text("Chance of the next tile")
        game.press("Home")
        game.expect_text("Move 1: Up")
        game.click(game.button("Next Move"))
        game.expect_text("Move 2: ")
        game.click(game.button("Previous Move"))
        game.expect_text("Move 1: ")

        game.click(game.button("Play from Here"))
        game.expect_text("Practice")
        game.follow_board()
        game.expect_board(start)
        practiced = game.play("Down")
        self.assertEqual(game.play("ctrl+z"), start)
        game.play("ctrl+shift+z")

        game.button("Make Current Game").activate()
        game.button("New Game")
        game.follow_board()
        game.expect_board(practiced)
        game.press("ctrl+o")
        wait_for(lambda: len(game.window.find_all("list item")) == 2, "the game and its copy")

    def test_checkpoint_stops_the_coach(self):
        self.desktop.set_setting("autoplay-pace", 5)
        game = self.launch("--size", 5)

        game.press("ctrl+a")
        wait_for(lambda: int(game.get_stat("Score")) > 0, "the coach to score")
        game.press("ctrl+s")
        name = game.expect_window("Save Checkpoint").find("text", "Name").text
        game.close_dialog("Return")
        game.press("ctrl+o")
        game.expect_text(" · " + name.partition(" at ")[2], game.expect_text(name).parent)

    def test_quitting_in_mid_search(self):
        self.desktop.set_setting("autoplay-pace", 6)
        game = self.launch("--size", 8)

        game.press("ctrl+a")
        wait_for(lambda: int(game.get_stat("Score")) > 10000, "the coach to score")
        game.press("ctrl+e", "ctrl+q")
        game.process.expect_exit()
        self.assertGreater(int(self.launch().get_stat("Score")), 10000)


class CoachPuzzle(WindowTest):
    def test_following_hints(self):
        game = self.launch("--game", "puzzle", "--board", "0 1 2/4 5 3/7 8 6")

        game.press("ctrl+h")
        for remaining in ("4 moves", "3 moves", "2 moves", "1 move"):
            game.expect_announcement(f"Shortest path: {remaining}")
            game.play(read_hint(game))
        game.expect_board("1 2 3/4 5 6/7 8 0")
        game.expect_text("Shortest possible: 4 moves")

    def test_autoplay_and_review(self):
        self.desktop.set_setting("autoplay-pace", 6)
        game = self.launch("--game", "puzzle", "--board", "1 2 3/4 5 6/0 7 8")

        game.play("Down")
        game.press("ctrl+a")
        game.expect_board("1 2 3/4 5 6/7 8 0")
        game.press("ctrl+e")
        game.expect_text("“Column 1”: 3 moves, where 1 would do.")

    def test_review_in_mid_solve_counts_as_a_hint(self):
        game = self.launch("--game", "puzzle", "--board", "1 2 3/4 5 6/0 7 8")

        game.play("Down")
        game.press("ctrl+e", "ctrl+o")
        game.expect_text("· hints")

    def test_quitting_while_the_tables_are_built(self):
        game = self.launch("--game", "puzzle", "--board", "0 11 9 13/12 15 10 14/3 7 6 2/4 8 5 1")

        game.press("ctrl+h")
        game.expect_text("Looking for a shorter way")
        game.press("ctrl+q")
        game.process.expect_exit()

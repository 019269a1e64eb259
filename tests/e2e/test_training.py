"""From a lost game to its review and its drill."""

from harness.case import WindowTest
from harness.quiz import make_the_tile

CRISIS = "256 128 64 16/8 32 16 8/16 64 8 32/8 128 16 0"
MIRRORED = "16 64 128 256/8 16 32 8/32 8 64 16/0 16 128 8"


class Training(WindowTest):
    def lose_and_review(self):
        game = self.launch("--board", CRISIS)
        game.play("Right")
        game.button("Review").activate()
        game.expect_text("slipped away at move 1.")
        return game

    def test_review_try_again_and_drill(self):
        game = self.lose_and_review()

        game.expect_text("Missing a sure tile")
        game.press("Return")
        game.expect_text("After Right, any new tile ends the game.")
        game.expect_text("You: Right")
        game.expect_text("Coach: Down")
        game.button("Try Again").activate()
        game.expect_text("Make 512 in 6 moves.")
        game.expect_no_text("Down")
        game.follow_board()
        game.press("Right")
        game.expect_text("After Right, any new tile ends the game.")
        game.expect_board(CRISIS)
        make_the_tile(game)
        game.expect_text("That is the way.")
        after = game.board

        game.button("Play from Here").activate()
        game.expect_text("Practice")
        game.follow_board()
        game.expect_board(after)
        game.press("Escape")
        game.expect_text("That is the way.")
        game.press("Return")
        game.expect_text("Coach: Down")
        game.press("ctrl+q")
        game.process.expect_exit()

        game = self.launch()
        game.press("ctrl+t")
        game.expect_text("No Records Yet")
        game.press("ctrl+l")
        game.tab_to(game.window.find("list item", "1 drill is due"))
        game.press("Return")
        game.expect_text("Make 512 in 6 moves.")
        game.follow_board()
        game.expect_board(MIRRORED)
        make_the_tile(game)
        game.expect_text("Solved!")
        game.press("Return")
        game.expect_text("The next comes back in 20 hours")

    def test_keys_work_wherever_the_focus_is(self):
        game = self.lose_and_review()

        for key, text in (
            ("End", "The last position"),
            ("Left", "Coach: Down"),
            ("Next", "The last position"),
            ("Prior", "Coach: Down"),
            ("Right", "The last position"),
            ("Home", "Coach: Down"),
        ):
            game.press("Tab", key)
            game.expect_text(text)
        game.tab_to(game.button("Back"))
        game.press("Right")
        game.expect_text("The last position")

"""From a lost game to its review and its drill, and the course."""

import re

from harness.case import WindowTest
from harness.waiting import wait_for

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
        game.expect_text("Find the best move.")
        game.expect_no_text("Down")
        game.follow_board()
        game.play("Right")
        game.expect_announcement("There is a better move.")
        game.press("Return")
        game.expect_board(CRISIS)
        after = game.play("Down")
        game.expect_announcement("Well played!")

        game.button("Play from Here").activate()
        game.expect_text("Practice")
        game.follow_board()
        game.expect_board(after)
        game.press("Escape")
        game.expect_text("Well played!")
        game.press("Return")
        game.expect_text("Coach: Down")
        game.press("ctrl+q")
        game.process.expect_exit()

        game = self.launch()
        game.press("ctrl+t")
        game.expect_text("No Records Yet")
        game.press("ctrl+l")
        game.expect_text("1 position is due")
        game.button("Start").activate()
        game.expect_text("Find the best move.")
        game.follow_board()
        game.expect_board(MIRRORED)
        game.play("Down")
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

    def test_finishing_a_lesson(self):
        game = self.launch()
        own = game.board

        game.press("ctrl+l")
        game.click(game.expect_text("Keep a Corner"))
        for position in range(1, 5):
            game.expect_text(f"Position {position} of 4")
            game.follow_board()
            game.button("Show Answer").activate()
            answer = wait_for(lambda: re.search(r"answer is (\w+)", game.announcement), "it")
            game.play(answer[1])
            game.expect_text("out of its corner")
            game.press("Return")
        game.expect_text("Finished")

        game.press("Escape")
        game.follow_board()
        game.expect_board(own)

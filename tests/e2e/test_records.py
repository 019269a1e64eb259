"""Best, and the Records page."""

from harness.case import WindowTest
from harness.waiting import wait_for, wait_until_equal

ROUND = ["Left", "Down", "Right", "Up"]


def read_top_ten(game):
    return [int(row.name.split()[0]) for row in game.group("Top Ten").find_all("list item")]


class Records(WindowTest):
    def finish_game(self, game):
        """Only a game dealt by chance counts for the records, so this plays blindly."""

        def play_on():
            game.press(*ROUND * 8, interval=2)
            return "Game Over" in game.window.get_labels()

        game.expect_no_text("Game Over")
        wait_for(play_on, "the end of the game")
        return int(game.get_stat("Score"))

    def launch(self, *arguments):
        # With only 2s, the first two tiles always merge, so no game ends without points.
        self.desktop.set_setting("four-chance", 0)
        return super().launch(*arguments)

    def test_a_finished_game_sets_a_best_that_outlasts_undo_and_quitting(self):
        game = self.launch("--size", 2)
        score = self.finish_game(game)
        game.expect_text("New best score")
        game.expect_stat("Best", score)

        game.press(*["ctrl+z"] * 40, interval=2)
        game.expect_stat("Score", 0)
        game.expect_stat("Best", score)
        game.process.terminate()
        self.launch().expect_stat("Best", score)

    def test_filter_and_clear(self):
        game = self.launch("--size", 2)
        unaided = self.finish_game(game)
        game.play("r")
        before_undo = self.finish_game(game)
        game.play("ctrl+z")
        aided = max(before_undo, self.finish_game(game))

        game.press("ctrl+t")
        game.expect_stat("Played", 2)
        self.assertEqual(read_top_ten(game), sorted((unaided, aided), reverse=True))

        game.window.find("check box", "Unaided Only").activate()
        wait_until_equal(lambda: read_top_ten(game), sorted((unaided, before_undo), reverse=True),
                         "the unaided results")

        game.button("Clear Records…").activate()
        game.expect_window("Clear Records?")
        game.close_dialog("Return")
        game.expect_stat("Played", 2)
        game.button("Clear Records…").activate()
        game.expect_window("Clear Records?").find("push button", "Clear").activate()
        game.expect_text("No Records Yet")
        wait_until_equal(lambda: self.run_cli("records"), "", "the records on disk")
        game.expect_window("Tilewise")
        game.press("Escape")
        game.expect_stat("Best", 0)

    def test_a_given_board_sets_no_best(self):
        game = self.launch("--board", "64 64 0/0 0 0/0 0 0")

        game.play("Left")
        game.expect_stat("Score", 128)
        game.expect_stat("Best", 0)

    def test_a_game_enters_when_it_is_left_and_its_row_opens_the_review(self):
        game = self.launch()
        game.press(*ROUND * 2)
        game.press("ctrl+t")
        game.expect_text("No Records Yet")

        game.press("Escape", "ctrl+n", "ctrl+t")
        game.expect_stat("Played", 1)
        game.click(game.group("Top Ten").find("list item"))
        game.expect_text("The last position")
        game.press("Escape")
        game.expect_stat("Played", 1)

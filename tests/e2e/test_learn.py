"""Learn: the course, rated exercises, and the exercise and deal of the day."""

import re
from datetime import datetime, timezone

from harness.case import WindowTest
from harness.quiz import follow_answer, go_on, make_the_tile
from harness.waiting import wait_for, wait_until_equal

SOLVED = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"


def open_row(game, title):
    game.tab_to(game.window.find("list item", title))
    game.press("Return")
    game.follow_board()


def open_card(game, title):
    """Its name goes on to say how it stands."""
    def find():
        buttons = game.window.find_all("push button")
        return next((button for button in buttons if button.name.startswith(f"{title}: ")), None)

    wait_for(find, f"the card “{title}”").activate()


class Learn(WindowTest):
    def setUp(self):
        super().setUp()
        # Two zones a day apart, in which it is about noon. TZ counts hours to the west.
        hours = (datetime.now(timezone.utc).hour - 12) % 24 or 1
        self.variables["TZ"] = f"DAY+{hours}"
        self.tomorrow = f"DAY-{24 - hours}"

    def quit(self, game):
        game.press("ctrl+q")
        game.process.expect_exit()

    def rehearse_daily(self):
        """Returns the keys that another player is shown for today's exercise."""
        game = self.launch(XDG_DATA_HOME=str(self.folder / "other"))
        game.press("ctrl+l")
        open_card(game, "Today’s Exercise")
        game.expect_announcement("The same for everybody today")
        game.follow_board()
        game.button("Show Me").activate()
        keys = follow_answer(game)
        game.press("Return")
        game.expect_text("Solved after a miss")
        self.quit(game)
        self.desktop.reset_settings()
        return keys

    def expect_on_disk(self, condition):
        """Waits until the training file has been written with this in it."""
        path = self.data_home / "tilewise" / "training.json"
        wait_for(lambda: path.exists() and condition(path.read_text()), "the progress to be saved")

    def test_a_newcomer_and_the_next_day(self):
        daily_keys = self.rehearse_daily()
        game = self.launch("--size", 2)
        wait_for(lambda: game.press("Left", "Down", "Right", "Up")
                 or "Game Over" in game.window.get_labels(), "a loss")

        game.button("Try the short course").activate()
        game.expect_text("Course: Line Up Pairs")
        game.press("Return")
        game.expect_text("Equal tiles merge")
        game.follow_board()
        follow_answer(game)
        for count in range(1, 5):
            go_on(game, f"{count} of 5 passed")
            make_the_tile(game)
        game.expect_text("Chapter finished")
        game.press("Return")
        game.expect_text("Keep your largest tile in a corner")

        game.press("Escape")
        game.expect_text("Finished", game.expect_text("Line Up Pairs").parent)
        game.button("Solve Today’s Exercise").activate()
        game.expect_announcement("The same for everybody today")
        game.follow_board()
        first_daily = game.board
        game.play(*daily_keys)
        game.expect_text("Solved!")
        game.press("Return")
        game.expect_text("Solved at the first try")
        game.expect_text("1 day in a row")
        self.quit(game)

        game = self.launch(TZ=self.tomorrow)
        learn = game.button("Learn")
        game.point_at(learn)
        game.expect_text("Learn: a New Day")
        game.click(learn)
        game.expect_text("1 day in a row")
        game.expect_no_text("Solved at the first try")
        game.expect_text("Finished", game.expect_text("Line Up Pairs").parent)
        game.button("Solve Today’s Exercise").activate()
        game.expect_announcement("1 day in a row")
        game.follow_board()
        self.assertNotEqual(game.board, first_daily)
        game.press("ctrl+h")
        follow_answer(game)
        game.expect_text("2 days in a row")

    def test_a_shown_answer_is_no_pass(self):
        game = self.launch()
        own = game.board

        game.press("ctrl+l")
        open_row(game, "Line Up Pairs")
        follow_answer(game)
        go_on(game, "1 of 5 passed")
        game.button("Show Me").activate()
        follow_answer(game)
        game.expect_text("You got there, after a miss or with help.")
        game.expect_text("1 of 5 passed")

        game.press("Escape", "Escape")
        game.expect_no_text("1 of 5 passed")
        game.follow_board()
        game.expect_board(own)

    def test_progress_survives_a_kill(self):
        game = self.launch()
        game.press("ctrl+l")
        open_row(game, "Make the Tile")
        game.expect_text("Your rating: ")
        game.press("ctrl+h")
        rating = re.search(r"\d+", game.expect_text("(−").name)[0]
        game.press("Escape")
        open_row(game, "Line Up Pairs")
        follow_answer(game)
        self.expect_on_disk(lambda text: "line-up" in text)
        game.process.kill()

        game = self.launch()
        game.press("ctrl+l")
        game.expect_stat("Rating", rating)
        open_row(game, "Line Up Pairs")
        game.expect_text("It can be done wherever the new tiles fall")
        game.expect_text("1 of 5 passed")

    def test_a_streak_ends_at_the_first_miss(self):
        game = self.launch("--game", "puzzle")
        game.press("ctrl+l")
        open_row(game, "Streak")
        game.expect_text("Streak: 0")

        game.button("Show Me").activate()
        game.button("New Streak")
        go_on(game, "The streak ends at 0")
        game.expect_text("Streak: 0")

    def test_the_deal_has_one_counted_try(self):
        self.ignore_leaks()
        game = self.launch("--game", "puzzle")
        game.press("ctrl+l")
        par = re.search(r"par (\d+)", game.expect_text(" · par ").name)[1]

        open_card(game, "Today’s Deal")
        game.follow_board()
        keys = self.find_keys(game.board)
        detour = [keys[0], {"Up": "Down", "Down": "Up", "Left": "Right", "Right": "Left"}[keys[0]]]
        game.press(*detour, *keys)
        game.expect_board(SOLVED)
        game.button("Try Again").activate()
        game.expect_change(SOLVED)
        game.press(*keys)
        game.expect_board(SOLVED)

        result = f"{int(par) + 2} moves · par {par}"
        game.press("Escape")
        game.expect_text(result)
        game.button("Copy Result").activate()
        wait_until_equal(lambda: self.desktop.get_clipboard().partition(" · Deal: ")[2],
                         f"{result} · 1 day in a row", "the end of the copied line")
        game.press("ctrl+t")
        game.expect_text("No Records Yet")

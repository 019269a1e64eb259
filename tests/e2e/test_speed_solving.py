"""Series of solves, their averages, splits and replays, and solves as text."""

import csv

from harness.case import WindowTest
from harness.waiting import wait_for, wait_until_equal

SOLVED = "1 2 3/4 5 6/7 8 0"


def seconds(milliseconds):
    return f"{milliseconds // 1000}.{milliseconds % 1000:03}"


class SpeedSolving(WindowTest):
    def launch_series(self):
        self.desktop.set_setting("puzzle-show-series", "true")
        self.desktop.set_setting("puzzle-shuffle", "'easy'")
        return self.launch("--game", "puzzle", "--size", 3)

    def solve(self, game, interval=12):
        game.press(*self.find_keys(game.board), interval=interval)
        game.expect_board(SOLVED)

    def read_results(self, count):
        def read():
            results = list(csv.DictReader(self.run_cli("records", "--csv").splitlines()))
            return results if len(results) == count else None

        return wait_for(read, f"{count} results")

    def expect_series(self, game, times, averages):
        def read():
            panel = game.group("Series")
            rows = [button.name.split(" · ") for button in panel.find_all("push button")]
            labels = panel.get_labels()
            figures = [labels[labels.index(f"Ao{length}") + 1] for length in (5, 12, 50, 100)]
            return [row[0] for row in rows if len(row) > 1], figures

        wait_until_equal(read, (times, averages), "the series")

    def test_twelve_solves_with_one_abandoned(self):
        game = self.launch_series()
        for number in range(1, 13):
            if number == 10:
                game.play(self.find_keys(game.board)[0], "r")
                continue
            self.solve(game, interval=10 + 7 * (number * 5 % 12))
            if number < 12:
                game.play("Return")

        results = self.read_results(12)
        self.assertEqual([row["won"] for row in results], ["true"] * 9 + ["false"] + ["true"] * 2)
        times = [int(row["duration_ms"]) for row in results]
        solved = times[:9] + times[10:]
        # The abandoned solve is the worst of both, so only the best time is left to drop.
        of_5 = seconds((sum(solved[-4:]) - min(solved[-4:]) + 1) // 3)
        of_12 = seconds((sum(solved) - min(solved) + 5) // 10)
        listed = ["DNF" if i == 9 else seconds(time) for i, time in enumerate(times)][::-1]
        self.expect_series(game, listed, [of_5, of_12, "–", "–"])

        self.desktop.set_setting("puzzle-show-series", "false")
        game.expect_text(f"Average of 5: {of_5} · of 12: {of_12}")
        self.desktop.set_setting("puzzle-show-series", "true")

        game.button("New Series").activate()
        self.expect_series(game, [], ["–"] * 4)
        game.answer_toast("New series begun", "Undo")
        self.expect_series(game, listed, [of_5, of_12, "–", "–"])

        game.play("Return")
        game.play(self.find_keys(game.board)[0], "r")
        self.read_results(13)
        game.process.kill()
        self.expect_series(self.launch(), ["DNF", *listed], ["DNF", "DNF", "–", "–"])

    def test_space_deals_the_next_shuffle_of_a_series(self):
        game = self.launch_series()
        self.solve(game)
        self.read_results(1)
        game.expect_no_text("tiles a second")

        game.play("space")
        game.expect_stat("Moves", 0)
        game.expect_minimized(False)
        self.solve(game)
        self.read_results(2)

        self.desktop.set_setting("puzzle-show-series", "false")
        game.expect_text("tiles a second")
        game.press("space")
        game.expect_minimized()

    def test_a_row_opens_the_review_with_its_replay(self):
        game = self.launch_series()
        shuffle = game.board
        self.solve(game, interval=100)
        result = self.read_results(1)[0]
        game.play("Return")

        name = f"{seconds(int(result['duration_ms']))} · {result['moves']} moves"
        game.button(name).activate()
        game.expect_text("Stage by Stage")
        game.expect_text("Yours is a shortest way.")
        game.grid = game.window.find_all("table")[-1]
        game.expect_board(SOLVED)
        game.window.find("slider", "Move").set_value(0)
        game.expect_board(shuffle)

        game.button("1×").activate()
        game.button("2×")
        game.button("Replay").activate()
        game.expect_board(SOLVED)
        game.expect_text("The last position")

    def test_copy_a_solve_and_paste_moves(self):
        self.ignore_leaks()
        game = self.launch("--game", "puzzle", "--size", 3)

        self.desktop.set_clipboard("R2D2")
        game.press("ctrl+v")
        game.expect_board("0 2 3/1 5 6/4 7 8")
        game.play("Up", "Up", "Left", "Left")
        game.press("ctrl+shift+c")
        wait_until_equal(self.desktop.get_clipboard, "0 2 3/1 5 6/4 7 8\nU2L2", "the clipboard")
        game.press("ctrl+v")
        game.expect_text("Stage by Stage")
        game.press("Escape")
        game.expect_text("Not counted for Best: imported")
        game.press("ctrl+z", "ctrl+z")
        game.expect_board("0 2 3/1 5 6/4 7 8")

    def test_export_from_records(self):
        self.ignore_leaks()
        path = self.folder / "my times.csv"
        game = self.launch_series()
        self.solve(game)
        self.read_results(1)

        game.press("ctrl+t")
        game.button("Export as CSV…").activate()
        game.choose_file("Export Results", path)
        game.expect_text("Results exported")
        self.assertEqual(path.read_text().strip(), self.run_cli("records", "--csv"))

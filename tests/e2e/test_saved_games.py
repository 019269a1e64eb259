"""Checkpoints, and the list of saved games."""

import json

from harness.case import WindowTest
from harness.waiting import wait_for, wait_until_equal

START = "64 64 0 0/0 0 0 0/0 0 0 0/0 0 0 0"
PLAYED = "128 points"
ODD_NAME = "<b>&amp; ../x %s 棋 🎲"


class SavedGames(WindowTest):
    def open_list(self, game):
        game.press("ctrl+o")
        game.expect_text("Saved Games")
        return game.window

    def read_titles(self, rows):
        return [row.name.split(", ")[0] for row in rows.find_all("list item")]

    def expect_titles(self, games, *titles):
        wait_until_equal(lambda: self.read_titles(games), list(titles), "the saved games")

    def find_row(self, games, title):
        def find():
            rows = games.find_all("list item")
            return next((row for row in rows if title in row.get_labels()), None)

        return wait_for(find, title)

    def choose_for_row(self, game, games, title, item):
        game.choose_from_menu(item, self.find_row(games, title).find("push button", "Game Menu"))

    def launch_with_checkpoint(self, name):
        game = self.launch("--board", START)
        board = game.play("Left")
        game.press("ctrl+s")
        game.enter_name("Save Checkpoint", name)
        return game, board

    def test_save_play_on_and_resume_the_checkpoint(self):
        game, checkpoint = self.launch_with_checkpoint(ODD_NAME)

        # The second time shows that playing on from it has left it unchanged.
        for _ in range(2):
            game.play("Down", "Right")
            game.click(self.find_row(self.open_list(game), ODD_NAME))
            game.expect_board(checkpoint)
        self.assertEqual(game.play("ctrl+z"), START)
        game.expect_text(f"From “{ODD_NAME}”", self.open_list(game))

        game.process.terminate()
        self.assertEqual(list(self.folder.rglob("x *")), [])
        game = self.launch()
        self.find_row(self.open_list(game), ODD_NAME)

    def test_the_arrow_keys_lead_from_section_to_section(self):
        game, _ = self.launch_with_checkpoint("Below")
        games = self.open_list(game)
        first, second = self.find_row(games, PLAYED), self.find_row(games, "Below")

        for key, row in (("Down", second), ("Up", first)):
            game.press(key)
            wait_for(lambda: row.has_state("focused"), f"{key} to move the focus")

    def test_rename(self):
        game, _ = self.launch_with_checkpoint("Before")
        games = self.open_list(game)

        self.choose_for_row(game, games, "Before", "Rename…")
        game.enter_name("Rename Game", ODD_NAME)
        self.expect_titles(games, PLAYED, ODD_NAME)

    def test_delete_and_undo(self):
        game, checkpoint = self.launch_with_checkpoint("Precious")
        games = self.open_list(game)

        self.choose_for_row(game, games, "Precious", "Delete")
        self.expect_titles(games, PLAYED)
        game.answer_toast("Game deleted", "Undo")
        self.expect_titles(games, PLAYED, "Precious")
        game.click(self.find_row(games, "Precious"))
        game.expect_board(checkpoint)

    def test_two_deletions_are_undone_together(self):
        game, _ = self.launch_with_checkpoint("First")
        game.press("ctrl+s")
        game.enter_name("Save Checkpoint", "Second")
        games = self.open_list(game)

        self.choose_for_row(game, games, "First", "Delete")
        self.expect_titles(games, PLAYED, "Second")
        self.choose_for_row(game, games, "Second", "Delete")
        game.answer_toast("2 games deleted", "Undo")
        self.expect_titles(games, PLAYED, "Second", "First")

    def test_a_game_that_was_left_is_listed_and_enter_resumes_it(self):
        game = self.launch("--board", START)
        played = game.play("Left")
        game.play("r")

        games = self.open_list(game)
        game.expect_text("2048 · 4×4 · 1 move", games)
        game.press("Return")
        game.expect_board(played)
        self.assertEqual(game.play("BackSpace"), START)

    def test_back_from_a_review_returns_to_the_list(self):
        game, checkpoint = self.launch_with_checkpoint("Studied")
        games = self.open_list(game)

        self.choose_for_row(game, games, "Studied", "Review")
        game.expect_text("The last position")
        game.press("Escape")
        self.expect_titles(game.window, PLAYED, "Studied")
        game.press("Escape")
        game.expect_board(checkpoint)
        game.play("Down")

    def test_the_end_of_a_long_list_can_be_reached(self):
        game = self.launch("--board", START)
        game.play("Left")
        game.process.terminate()
        (path,) = self.games_folder.glob("*.json")
        save = json.loads(path.read_text())
        for number in range(50):
            copy = {**save, "name": f"Copy {number}", "played": save["played"] - number}
            path.with_name(f"copy-{number}.json").write_text(json.dumps(copy))

        game = self.launch()
        games = self.open_list(game)

        game.button("Show All (51)").activate()
        self.find_row(games, "Copy 49")

    def test_sections_and_the_filter(self):
        game, _ = self.launch_with_checkpoint("Kept")
        self.spawn("--game", "puzzle", "--board", "1 2/0 3").expect_exit()
        game.expect_board("1 2/0 3")
        game.play("Left")
        games = self.open_list(game)

        self.expect_titles(game.group("Playing"), PLAYED)
        self.expect_titles(game.group("Checkpoints"), "Kept")
        self.expect_titles(game.group("Finished"), "Solved in 0.001")
        game.expect_text("Current game", game.group("Finished"))
        game.expect_no_text("Current game", game.group("Playing"))
        game.expect_text("Just now", game.group("Playing"))

        game.button("All").parent.find("push button", "Puzzle").activate()
        self.expect_titles(games, "Solved in 0.001")

    def test_a_bad_file_hides_no_other_game(self):
        self.games_folder.mkdir(parents=True)
        (self.games_folder / "future.json").write_text('{"format": "tilewise-game", "version": 99}')
        game = self.launch("--board", START)
        game.play("Left")

        self.expect_titles(self.open_list(game), PLAYED, "Unreadable Game")

    def test_delete_finished_games_and_undo(self):
        game = self.launch("--game", "puzzle", "--board", "1 2/0 3")
        for board in ("1 2 3/4 0 5", "1 2/3 4/0 5", "1 2 3/0 4 5"):
            game.play("Left")
            self.spawn("--game", "puzzle", "--board", board).expect_exit()
            game.expect_board(board)
        game.play("Left")
        game.press("ctrl+o")

        def expect_rows(count):
            wait_for(lambda: len(game.window.find_all("list item")) == count, f"{count} games")

        expect_rows(4)
        game.choose_from_menu("Delete All Finished", game.button("Delete Finished Games"))
        expect_rows(1)
        game.answer_toast("3 games deleted", "Undo")
        expect_rows(4)
        game.choose_from_menu("Delete All Finished", game.button("Delete Finished Games"))
        expect_rows(1)
        game.process.terminate()
        self.assertEqual(len(list(self.games_folder.glob("*.json"))), 1)

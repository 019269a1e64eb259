"""Checkpoints, and the list of saved games."""

import json

from harness.case import WindowTest
from harness.waiting import wait_for, wait_until_equal

START = "64 64 0 0/0 0 0 0/0 0 0 0/0 0 0 0"
ODD_NAME = "<b>&amp; ../x %s 棋 🎲"


class SavedGames(WindowTest):
    def open_list(self, game):
        game.press("ctrl+o")
        return game.window.find("list", "Saved Games")

    def expect_titles(self, games, *titles):
        def read():
            return sorted(label for row in games.children for label in row.get_labels()[:1])

        wait_until_equal(read, sorted(titles), "the saved games")

    def find_row(self, games, title):
        return wait_for(
            lambda: next((row for row in games.children if title in row.get_labels()), None), title
        )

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

        game.process.terminate()
        self.assertEqual(list(self.folder.rglob("x *")), [])
        game = self.launch()
        self.find_row(self.open_list(game), ODD_NAME)

    def test_rename(self):
        game, _ = self.launch_with_checkpoint("Before")
        games = self.open_list(game)

        self.choose_for_row(game, games, "Before", "Rename…")
        game.enter_name("Rename Game", ODD_NAME)
        self.expect_titles(games, "2048", ODD_NAME)

    def test_delete_and_undo(self):
        game, checkpoint = self.launch_with_checkpoint("Precious")
        game.play("Down")
        games = self.open_list(game)

        self.choose_for_row(game, games, "Precious", "Delete")
        self.expect_titles(games, "2048")
        game.answer_toast("Game deleted", "Undo")
        self.expect_titles(games, "2048", "Precious")
        game.click(self.find_row(games, "Precious"))
        game.expect_board(checkpoint)

    def test_two_deletions_are_undone_together(self):
        game, _ = self.launch_with_checkpoint("First")
        game.press("ctrl+s")
        game.enter_name("Save Checkpoint", "Second")
        games = self.open_list(game)

        self.choose_for_row(game, games, "First", "Delete")
        self.expect_titles(games, "2048", "Second")
        self.choose_for_row(game, games, "Second", "Delete")
        game.answer_toast("2 games deleted", "Undo")
        self.expect_titles(games, "2048", "First", "Second")

    def test_a_game_that_was_left_is_listed_and_enter_resumes_it(self):
        game = self.launch("--board", START)
        played = game.play("Left")
        game.play("r")

        games = self.open_list(game)
        game.expect_text("4×4 · 128 points · 1 move", games)
        game.press("Return")
        game.expect_board(played)
        self.assertEqual(game.play("BackSpace"), START)

    def test_back_from_a_review_returns_to_the_list(self):
        game, checkpoint = self.launch_with_checkpoint("Studied")
        games = self.open_list(game)

        self.choose_for_row(game, games, "Studied", "Review")
        game.button("Play from Here")
        game.press("Escape")
        self.expect_titles(game.window.find("list", "Saved Games"), "2048", "Studied")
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

        def go_to_end():
            game.press("End")
            return any("Copy 49" in row.get_labels() for row in games.children)

        wait_for(go_to_end, "the oldest game")

    def test_a_bad_file_hides_no_other_game(self):
        self.games_folder.mkdir(parents=True)
        (self.games_folder / "future.json").write_text('{"format": "tilewise-game", "version": 99}')
        game = self.launch("--board", START)
        game.play("Left")

        self.expect_titles(self.open_list(game), "2048", "Unreadable Game")

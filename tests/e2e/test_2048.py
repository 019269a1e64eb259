"""Playing 2048, from the desktop's menu to the end of a game."""

import json

from gi.repository import Gio

from harness.case import WindowTest
from harness.desktop import APPLICATION_ID


class Play(WindowTest):
    def test_launch_from_the_menu_and_play(self):
        self.assertIn([f"{APPLICATION_ID}.desktop"], Gio.DesktopAppInfo.search("Tilewise"))
        self.assertIn(f"{APPLICATION_ID}.desktop", sum(Gio.DesktopAppInfo.search("2048"), []))
        game = self.launch_from_menu()
        start = game.expect_size(4, 4)
        self.assertIn(game.tiles, ([2, 2], [2, 4], [4, 4]))
        game.expect_stat("Target", 2048)

        # Two tiles cannot be up against every side.
        game.press("Left", "Right", "Up", "Down")
        game.expect_change(start)
        self.assertGreater(sum(game.tiles), 4)
        game.press("q")
        game.process.expect_exit()
        self.assertEqual(game.process.output, "")

    def test_merge_undo_and_redo(self):
        start = "2 2 2 2/0 0 0 0/8 8 8 0/0 0 0 0"
        game = self.launch("--board", start)
        self.assertFalse(game.button("Undo").has_state("sensitive"))

        game.press("Left")
        merged = game.expect_board("4 4 ? ?/? ? ? ?/16 8 ? ?/? ? ? ?")
        self.assertEqual(len(game.tiles), 5)
        game.expect_stat("Score", 24)

        self.assertEqual(game.play("BackSpace"), start)
        game.expect_stat("Score", 0)
        self.assertEqual(game.play("ctrl+shift+z"), merged)
        game.click(game.button("Undo"))
        game.expect_board(start)
        game.click(game.button("Redo"))
        game.expect_board(merged)

    def test_a_move_that_changes_nothing_is_no_move(self):
        start = "8 16 0/0 0 0/0 0 0"
        game = self.launch("--board", start)

        game.press("Left", "Up", "Right")
        game.expect_board("? 8 16/? ? ?/? ? ?")
        self.assertEqual(len(game.tiles), 3)
        self.assertEqual(game.play("ctrl+z"), start)

    def test_win_once_and_keep_playing(self):
        game = self.launch("--board", "1024 1024 0 0/512 512 512 512/0 0 0 0/0 0 0 0")

        game.play("Left")
        game.expect_text("You Win!")
        game.button("Keep Playing").activate()
        game.expect_no_text("You Win!")

        game.press("Left")
        game.expect_board("2048 ? ? ?/2048 ? ? ?/? ? ? ?/? ? ? ?")
        self.assertNotIn("You Win!", game.window.get_labels())

    def test_lose_undo_and_start_again(self):
        start = "8 16 32/64 128 256/0 16 32"
        game = self.launch("--board", start)

        game.play("Left")
        game.expect_text("Game Over")
        self.assertEqual(game.play("BackSpace"), start)
        game.expect_no_text("Game Over")

        game.play("Left")
        game.expect_text("Game Over")
        game.play("r")
        self.assertEqual(len(game.tiles), 2)
        game.expect_no_text("Game Over")

    def test_new_game_offers_the_previous_one_back(self):
        game = self.launch("--board", "64 64 0/0 0 0/0 0 0")
        played = game.play("Left")

        game.click(game.button("New Game"))
        game.expect_change(played)
        game.answer_toast("Previous game saved", "Resume")
        game.expect_board(played)
        game.expect_stat("Score", 128)

    def test_a_burst_of_keys_gives_the_same_game_as_slow_play(self):
        keys = ["Left", "Down", "Right", "Up"] * 50
        options = ("--size", 6, "--seed", 7)
        self.desktop.set_setting("animation-speed", "slow")
        game = self.launch(*options)
        start = game.board

        for count, key in enumerate(keys, 1):
            game.press(key)
            game.expect_announcement(f", {count} move")
        end, score = game.board, game.get_stat("Score")

        self.spawn(*options).expect_exit()
        game.expect_board(start)
        game.press(*keys, interval=30)
        game.expect_board(end)
        game.expect_stat("Score", score)
        self.expect_saved(end)
        self.assertEqual(json.loads(self.run_cli("show", "--json"))["moves"], 200)

    def test_swipe(self):
        start = "0 0 0/0 64 0/0 0 0"
        game = self.launch("--board", start)

        for (row, column), pattern in {
            (2, 1): "? ? ?/64 ? ?/? ? ?",
            (2, 3): "? ? ?/? ? 64/? ? ?",
            (1, 2): "? 64 ?/? ? ?/? ? ?",
            (3, 2): "? ? ?/? ? ?/? 64 ?",
        }.items():
            game.drag(game.cell(2, 2), game.cell(row, column))
            game.expect_board(pattern)
            self.assertEqual(game.play("ctrl+z"), start)

    def test_right_to_left_mirrors_neither_board_nor_moves(self):
        start = "0 0 0/0 64 0/0 0 0"
        game = self.launch("--board", start, GTK_DEBUG="invert-text-dir")
        self.assertGreater(game.button("Undo").center, game.button("Redo").center)
        self.assertLess(game.cell(1, 1).center, game.cell(1, 3).center)

        game.press("Left")
        game.expect_board("? ? ?/64 ? ?/? ? ?")
        game.play("ctrl+z")
        game.drag(game.cell(2, 2), game.cell(2, 3))
        game.expect_board("? ? ?/? ? 64/? ? ?")

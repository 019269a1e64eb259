"""Games survive kills, damaged files and a full disk."""

import resource

from harness.case import WindowTest

START = "64 64 0 0/0 0 0 0/0 0 0 0/0 0 0 0"


class Persistence(WindowTest):
    def fill_disk(self, game, full=True):
        """A limit on the size of files stops even root, which permissions do not."""
        _, most = resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (64 if full else most, most))

    def test_kill_and_resume_with_history(self):
        game = self.launch("--board", START)
        played = game.play("Left", "Down", "Right")
        score = game.get_stat("Score")
        self.expect_saved(played)
        game.process.kill()

        game = self.launch()
        self.assertEqual(game.board, played)
        game.expect_stat("Score", score)
        self.assertEqual(game.play("ctrl+z", "ctrl+z", "ctrl+z"), START)

    def test_sigterm_saves_the_last_move(self):
        game = self.launch("--board", START)
        played = game.play("Left")
        game.process.terminate()

        self.assertEqual(self.launch().board, played)

    def test_a_damaged_save_is_kept_and_its_copy_used(self):
        game = self.launch("--board", START)
        played = game.play("Left")
        game.process.terminate()
        (save,) = self.games_folder.glob("*.json")
        damaged = save.read_bytes()[:100]
        save.write_bytes(damaged)

        game = self.launch()
        self.assertEqual(game.board, played)
        message = game.expect_text("its last good copy was used").name
        (kept,) = self.games_folder.glob("*.damaged*")
        self.assertIn(kept.name, message)
        self.assertEqual(kept.read_bytes(), damaged)

    def test_a_full_disk_shows_a_notice_until_saving_works(self):
        game = self.launch("--board", START)
        saved = game.play("Left")
        self.expect_saved(saved)

        self.fill_disk(game)
        game.play("Down")
        game.expect_text("Cannot save")
        latest = game.play("Right")
        self.expect_saved(saved)

        game.press("ctrl+q")
        game.expect_window("Quit Without Saving?")
        game.close_dialog("Return")
        game.expect_text("Cannot save")

        self.fill_disk(game, False)
        self.expect_saved(latest)
        game.expect_no_text("Cannot save")

    def test_quitting_on_a_full_disk_leaves_the_old_save_whole(self):
        game = self.launch("--board", START)
        saved = game.play("Left")
        self.expect_saved(saved)
        self.fill_disk(game)
        game.play("Down")

        game.press("q")
        game.expect_window("Quit Without Saving?").find("push button", "Quit").activate()
        game.process.expect_exit()
        self.assertEqual(self.launch().board, saved)

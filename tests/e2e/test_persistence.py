"""Games survive kills, damaged files and a full disk."""

import json
import resource

from harness.case import WindowTest
from harness.waiting import wait_for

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

    def test_a_failed_export_leaves_the_old_file_whole(self):
        self.ignore_leaks()
        path = self.folder / "game.tilewise"
        # GTK warns that it cannot write its list of recent files.
        game = self.launch("--board", START, G_DEBUG="fatal-criticals")
        self.expect_saved(game.play("Left"))
        path.write_text("an earlier export")

        self.fill_disk(game)
        game.press("ctrl+shift+s")
        game.choose_file("Export Game", path, replace=True)
        game.expect_text("File too large")
        self.fill_disk(game, False)
        self.assertEqual(path.read_text(), "an earlier export")

    def test_practice_survives_a_kill(self):
        game = self.launch("--board", START)
        game.play("Left", "Down")
        game.press("ctrl+e")
        game.expect_text("Chance of the next tile")
        game.press("Home")
        game.click(game.button("Play from Here"))
        game.expect_text("Practice")
        game.follow_board()
        practiced = game.play("Right", "Down", "Left")

        def is_saved():
            return any(practiced in path.read_text() for path in self.games_folder.glob("*.json"))

        wait_for(is_saved, "the practice to be saved")
        game.process.kill()
        game = self.launch()
        game.press("ctrl+o")
        game.expect_text("· Practice")

    def test_a_newer_training_file_costs_no_moves(self):
        training = self.data_home / "tilewise" / "training.json"
        training.parent.mkdir(parents=True)
        training.write_text('{"format": "tilewise-training", "version": 99}')
        game = self.launch("--board", "256 128 64 16/8 32 16 8/16 64 8 32/8 128 16 0")
        game.play("Right")

        game.press("ctrl+e")
        game.expect_text("Key Moments")
        game.expect_text("Cannot save")
        game.press("ctrl+q")
        dialog = game.expect_window("Quit Without Saving?")
        game.expect_text("Your games are saved", dialog)
        dialog.find("push button", "Quit").activate()
        game.process.expect_exit()

    def test_quitting_from_preferences(self):
        game = self.launch("--board", START)
        played = game.play("Left")
        game.press("ctrl+comma")
        game.expect_window("Preferences")
        game.press("ctrl+q")
        game.process.expect_exit()
        self.expect_saved(played)

    def test_playing_without_a_session_bus(self):
        process = self.spawn("--board", START, DBUS_SESSION_BUS_ADDRESS="disabled:",
                             G_DEBUG="fatal-criticals")
        process.watch()
        self.expect_saved(START)

        def has_moved():
            # Without the bus, nothing tells when the window has the keyboard.
            self.desktop.run("xdotool", "key", "Left")
            return json.loads(self.run_cli("show", "--json"))["score"] >= 128

        wait_for(has_moved, "a move")
        self.desktop.run("xdotool", "key", "ctrl+q")
        process.expect_exit()

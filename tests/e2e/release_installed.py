"""An installation whose sources are gone. Run by build-aux/check-release."""

import json

from gi.repository import Gio

from harness.case import WindowTest
from harness.desktop import APPLICATION_ID
from harness.waiting import wait_for


class Installed(WindowTest):
    def test_both_games_and_both_hints_from_the_desktop_file(self):
        entry = Gio.DesktopAppInfo.new(f"{APPLICATION_ID}.desktop")
        game = self.launch_through_bus(lambda: entry.launch([], None))

        dealt = game.board
        game.press("Left", "Right")
        game.expect_change(dealt)
        game.press("ctrl+h")
        game.expect_text("Best")
        game.expect_announcement("Hint: ")
        game.expect_no_text("weights")

        entry.launch_action("play-puzzle", None)
        game.expect_stat("Moves", 0)
        game.press("ctrl+h")
        game.expect_announcement("Hint: tile ")
        game.press("Left", "Right", "Up", "Down")
        wait_for(lambda: game.get_stat("Moves") != "0", "a move")

    def test_an_exported_game_opens_by_its_type(self):
        path = self.folder / "my game.tilewise"
        game = self.launch("--board", "64 64 0/0 0 0/0 0 0")
        exported = game.play("Left")
        game.press("ctrl+shift+s")
        game.choose_file("Export Game", path)
        game.expect_text("Game exported")
        game.play("r")
        game.process.terminate()
        self.assertNotEqual(json.loads(self.run_cli("show", "--json"))["board"], exported)

        file = Gio.File.new_for_path(str(path))
        program = file.query_default_handler()
        self.assertEqual(program.get_id(), f"{APPLICATION_ID}.desktop")
        self.launch_through_bus(lambda: program.launch([file], None)).expect_board(exported)

    def test_manuals_help_and_version(self):
        for name in ("tilewise", "tilewise-cli"):
            program = self.desktop.find_program(name)

            self.assertRegex(self.desktop.run(program, "--version"), rf"^{name} \d+\.\d+")
            self.assertIn("Usage:", self.desktop.run(program, "--help"))
            self.assertTrue(list(self.desktop.prefix.glob(f"share/man/man6/{name}.6*")))

"""An installation whose sources are gone. Run by build-aux/check-release."""

from gi.repository import Gio

from harness.case import WindowTest
from harness.desktop import APPLICATION_ID


class Installed(WindowTest):
    def test_both_games_and_both_hints_from_the_desktop_file(self):
        game = self.launch_from_menu()

        game.press("ctrl+h")
        game.expect_text("Best")
        game.expect_announcement("Hint: ")
        game.expect_no_text("weights")

        Gio.DesktopAppInfo.new(f"{APPLICATION_ID}.desktop").launch_action("play-puzzle", None)
        game.expect_stat("Moves", 0)
        game.press("ctrl+h")
        game.expect_announcement("Hint: tile ")

    def test_exported_games_belong_to_it(self):
        content_type, _ = Gio.content_type_guess("game.tilewise", None)
        program = Gio.AppInfo.get_default_for_type(content_type, False)
        self.assertEqual(program.get_id(), f"{APPLICATION_ID}.desktop")

    def test_manuals_help_and_version(self):
        for name in ("tilewise", "tilewise-cli"):
            program = self.desktop.prefix / "bin" / name

            self.assertRegex(self.desktop.run(program, "--version"), rf"^{name} \d+\.\d+")
            self.assertIn("Usage:", self.desktop.run(program, "--help"))
            self.assertTrue((self.desktop.prefix / "share/man/man6" / f"{name}.6").is_file())

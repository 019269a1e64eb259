"""Games that come and go: files, the clipboard and other programs."""

import json
import shutil

from gi.repository import Gio

from harness.case import SAMPLES, WindowTest
from harness.desktop import APPLICATION_ID
from harness.waiting import wait_for

START = "64 64 0 0/0 0 0 0/0 0 0 0/0 0 0 0"
GNOME_BOARD = "2 0 16/0 4 128"
MIME_TYPE = "application/x-tilewise-game"


class Exchange(WindowTest):
    def test_export_and_open(self):
        self.ignore_leaks()
        path = self.folder / "my game.tilewise"
        game = self.launch("--board", START)
        exported = game.play("Left")

        game.press("ctrl+shift+s")
        game.choose_file("Export Game", path)
        game.expect_text("Game exported")
        self.assertEqual(json.loads(self.run_cli("show", "--json", path))["board"], exported)
        content = path.read_bytes()

        game.play("r")
        game.press("ctrl+shift+o")
        game.choose_file("Open Game", path)
        game.expect_board(exported)
        self.assertEqual(game.play("ctrl+z"), START)
        game.process.terminate()
        self.assertEqual(path.read_bytes(), content)

    def test_open_foreign_saves_from_the_command_line(self):
        game = self.launch(SAMPLES / "gnome-2048" / "saved")
        self.assertEqual(game.board, GNOME_BOARD)
        game.expect_stat("Score", 812)

        web_game = SAMPLES / "web" / "game-state.json"
        self.spawn(web_game).expect_exit()
        game.expect_board(json.loads(self.run_cli("show", "--json", web_game))["board"])
        game.expect_stat("Score", json.loads(web_game.read_bytes())["score"])
        game.expect_stat("Best", 0)

    def test_drop_a_file_on_the_window(self):
        self.ignore_leaks()
        game = self.launch()

        game.drop_file(SAMPLES / "gnome-2048" / "saved")
        game.expect_board(GNOME_BOARD)

    def test_a_bad_file_is_named_and_changes_nothing(self):
        path = self.folder / "<odd> & bad.json"
        path.write_text('{"format": "tilewise-game", "version": 1, "game": "20')
        game = self.launch("--board", START)

        second = self.spawn(path)
        second.expect_exit(1)
        self.assertIn(path.name, second.output)
        game.expect_text(path.name)
        self.assertEqual(game.board, START)

    def test_copy_and_paste(self):
        self.ignore_leaks()
        game = self.launch("--board", START)

        game.press("ctrl+c")
        game.expect_text("Board copied")
        self.assertEqual(self.desktop.get_clipboard(), START)

        self.desktop.set_clipboard("2, 3\n., 4")
        game.press("ctrl+v")
        game.expect_text("Cannot paste")
        self.assertEqual(game.board, START)

        played = game.play("Left")
        self.desktop.set_clipboard("2,\t8, .\r\n., 4, 16\r\n")
        game.press("ctrl+v")
        game.expect_board("2 8 0/0 4 16")
        game.answer_toast("Previous game saved", "Resume")
        game.expect_board(played)

    def test_whatever_opens_also_pastes(self):
        self.ignore_leaks()
        game = self.launch("--board", START)

        self.desktop.set_clipboard((SAMPLES / "web" / "game-state.json").read_text())
        game.press("ctrl+v")
        game.expect_board("2 0/8 4")
        game.expect_stat("Score", 20)

        uris = self.folder / "uris"
        uris.write_text((SAMPLES / "gnome-2048" / "saved").as_uri() + "\r\n")
        self.desktop.copy_content(uris, "text/uri-list")
        game.press("ctrl+v")
        game.expect_board(GNOME_BOARD)

        self.desktop.set_clipboard("\t\t\n\t2\t4\n\t8\t\n")
        game.press("ctrl+v")
        game.expect_board("0 0 0/0 2 4/0 8 0")

        self.desktop.clear_clipboard()
        game.press("ctrl+v")
        game.expect_text("The clipboard holds no board")

    def test_a_paste_right_after_the_copy_is_not_lost(self):
        self.ignore_leaks()
        game = self.launch("--board", START)

        with game.process.stall():
            self.desktop.set_clipboard("2 0/8 4")
            game.press("ctrl+v")
        game.expect_board("2 0/8 4")

    def test_a_double_click_opens_an_exported_game(self):
        game = self.launch("--board", START)
        for name in ("my game.tilewise", "no extension"):
            path = self.folder / name
            shutil.copy(SAMPLES / "version-1" / "games" / "classic.json", path)
            self.assertEqual(Gio.content_type_guess(name, path.read_bytes())[0], MIME_TYPE)

        program = Gio.AppInfo.get_default_for_type(MIME_TYPE, False)
        self.assertEqual(program.get_id(), f"{APPLICATION_ID}.desktop")
        program.launch([Gio.File.new_for_path(str(self.folder / "my game.tilewise"))], None)
        game.expect_board(json.loads(self.run_cli("show", "--json", path))["board"])

    def test_gnome_2048_is_offered_once_and_imported(self):
        shutil.copytree(SAMPLES / "gnome-2048", self.data_home / "gnome-2048")
        game = self.launch()

        game.answer_toast("Bring your game", "Import")
        game.expect_board(GNOME_BOARD)
        game.process.terminate()

        game = self.launch("--size", 4)
        self.assertFalse([text for text in game.window.get_labels() if "Bring your game" in text])
        game.expect_stat("Best", 0)
        game.press("ctrl+t")
        kinds = game.window.find("combo box", "Game")
        game.choose_option(kinds, 1)
        game.expect_text("unknown chance of a 4")
        wait_for(lambda: "1200 points" in game.window.get_labels(), "the imported score")
        game.expect_text("mported")

    def test_gnome_2048_is_imported_from_the_menu(self):
        self.desktop.set_setting("import-offered", "true")
        shutil.copytree(SAMPLES / "gnome-2048", self.data_home / "gnome-2048")
        game = self.launch()

        game.choose_from_menu("Import and Export > Import from GNOME 2048")
        game.expect_board(GNOME_BOARD)

    def test_paste_a_replay_review_it_and_find_it_again(self):
        self.ignore_leaks()
        game = self.launch("--board", START)

        link = SAMPLES / "replays" / "slidysim" / "slidysim-link-short.txt"
        self.desktop.set_clipboard(link.read_text())
        game.press("ctrl+v")
        game.expect_text("Stage by Stage")
        game.press("Escape")
        game.expect_text("Not counted for Best")

        self.desktop.set_clipboard("256 128 64 16/8 32 16 8/16 64 8 32/8 128 16 0\n"
                                   "256 128 64 16/8 32 16 8/16 64 8 32/2 8 128 16\n")
        game.press("ctrl+v")
        game.button("This Is My Game").activate()
        game.expect_text("among your drills")
        game.process.terminate()

        game = self.launch()
        game.press("ctrl+o")
        game.expect_text("From SlidySim")
        game.expect_text("From a log of boards")

"""Picture puzzles, checked by the colours on the screen."""

import gi

from harness.case import WindowTest
from harness.waiting import wait_until_equal

gi.require_version("GdkPixbuf", "2.0")
from gi.repository import GdkPixbuf  # noqa: E402

START = "1 2 3/0 4 5"
COLORS = {1: 0xFF0000, 2: 0x00FF00, 3: 0x0000FF, 4: 0xFFFF00, 5: 0xFF00FF, 6: 0x00FFFF}
SIDE = 100


def write_picture(path):
    """A square of one colour for each tile of a 3×2 board, between margins to be cropped."""
    picture = GdkPixbuf.Pixbuf.new(GdkPixbuf.Colorspace.RGB, False, 8, 7 * SIDE, 2 * SIDE)
    picture.fill(0)
    for tile, color in COLORS.items():
        row, column = divmod(tile - 1, 3)
        picture.new_subpixbuf((2 + column) * SIDE, row * SIDE, SIDE, SIDE).fill(color << 8)
    picture.savev(str(path), "png", [], [])


class Pictures(WindowTest):
    def expect_piece(self, game, row, column, tile):
        def read():
            # Rounded, since the game's copy of the picture is a JPEG.
            channels = game.get_color(game.cell(row, column))
            return "".join({0: "00", 15: "ff"}.get(channel // 16, "??") for channel in channels)

        wait_until_equal(read, f"{COLORS[tile]:06x}", f"the colour in row {row}, column {column}")

    def choose_picture(self, game, path):
        game.choose_from_menu("Your Own Picture…", game.button("Picture"))
        game.choose_file("Choose a Picture", path)

    def test_a_picture_on_the_command_line_makes_a_puzzle(self):
        path = self.folder / "photo.png"
        write_picture(path)
        game = self.launch("--game", "puzzle", "--board", START)
        game.play("Left", "ctrl+g")
        game.process.terminate()

        game = self.launch(path)
        game.expect_board("1 2 3/4 0 5")
        game.expect_text("Paused")
        game.press("ctrl+p")
        self.expect_piece(game, 2, 1, tile=4)

    def test_a_pasted_picture_makes_a_new_puzzle_after_a_solve(self):
        self.ignore_leaks()
        path = self.folder / "photo.png"
        write_picture(path)
        game = self.launch("--game", "puzzle", "--board", START)
        solved = game.play("Left", "Left")

        self.desktop.copy_content(path, "image/png")
        game.press("ctrl+v")
        row, column = divmod(game.expect_change(solved).replace("/", " ").split().index("4"), 3)
        self.expect_piece(game, row + 1, column + 1, tile=4)

    def test_a_picture_puzzle_outlives_a_kill_and_its_file(self):
        self.ignore_leaks()
        path = self.folder / "my cat.png"
        write_picture(path)
        game = self.launch("--game", "puzzle", "--board", START)
        self.choose_picture(game, path)
        self.expect_piece(game, 1, 1, tile=1)
        self.expect_piece(game, 2, 2, tile=4)

        played = game.play("Left")
        self.expect_saved(played)
        game.process.kill()
        path.unlink()

        game = self.launch()
        self.assertEqual(game.board, played)
        game.expect_text("Paused")
        game.press("Left")
        self.expect_piece(game, 2, 1, tile=4)
        self.assertEqual(game.play("Left"), "1 2 3/4 5 0")
        self.expect_piece(game, 1, 3, tile=3)

    def test_a_dropped_picture_brings_up_the_puzzle(self):
        self.ignore_leaks()
        path = self.folder / "my cat.png"
        write_picture(path)
        game = self.launch("--game", "puzzle", "--board", START)
        game.play("ctrl+g")

        game.drop_file(path)
        game.expect_board(START)
        self.expect_piece(game, 1, 2, tile=2)

    def test_a_built_in_picture_and_back_to_numbers(self):
        game = self.launch("--game", "puzzle", "--board", "1 2 3/4 0 5/7 8 6")

        def shows_picture():
            # The wall behind the cat is lilac there, while numbered tiles have warm colours.
            red, _, blue = game.get_color(game.cell(1, 1))
            return blue > red

        game.choose_from_menu("Cat", game.button("Picture"))
        wait_until_equal(shows_picture, True, "“shows a picture”")
        game.choose_from_menu("Numbers", game.button("Picture"))
        wait_until_equal(shows_picture, False, "“shows a picture”")

        game.press("ctrl+comma")
        game.click(game.expect_window("Preferences").find("push button", "Cat"))
        game.close_dialog()
        wait_until_equal(shows_picture, True, "“shows a picture”")

    def test_a_broken_picture_is_named_and_the_game_goes_on(self):
        self.ignore_leaks()
        path = self.folder / "torn.png"
        write_picture(path)
        path.write_bytes(path.read_bytes()[:200])
        game = self.launch("--game", "puzzle", "--board", START)

        self.choose_picture(game, path)
        self.assertIn("damaged", game.expect_text("torn.png").name)
        self.assertEqual(game.play("Left"), "1 2 3/4 0 5")

"""Picture puzzles, checked by the colours on the screen."""

import base64
import json

import gi

from harness.case import WindowTest
from harness.waiting import wait_until_equal

gi.require_version("GdkPixbuf", "2.0")
from gi.repository import GdkPixbuf  # noqa: E402

START = "1 2 3/0 4 5"
COLORS = {1: 0xFF0000, 2: 0x00FF00, 3: 0x0000FF, 4: 0xFFFF00, 5: 0xFF00FF, 6: 0x00FFFF}
SIDE = 100


def write_blocks(path, columns, rows, places):
    """A square of one colour for each of six tiles, on black."""
    picture = GdkPixbuf.Pixbuf.new(GdkPixbuf.Colorspace.RGB, False, 8, columns * SIDE, rows * SIDE)
    picture.fill(0)
    for (column, row), color in zip(places, COLORS.values()):
        picture.new_subpixbuf(column * SIDE, row * SIDE, SIDE, SIDE).fill(color << 8)
    picture.savev(str(path), "png", [], [])


def write_picture(path):
    """For a 3×2 board, between margins to be cropped."""
    write_blocks(path, 7, 2, [(column, row) for row in (0, 1) for column in (2, 3, 4)])


def write_portrait(path):
    """For a board of two columns, of which a square in the middle would miss the top."""
    write_blocks(path, 2, 4, [(column, row) for row in (0, 1, 2) for column in (0, 1)])


class Pictures(WindowTest):
    def expect_piece(self, game, row, column, tile):
        def read():
            # Rounded, since the game's copy of the picture is a JPEG.
            channels = game.get_color(game.cell(row, column))
            return "".join({0: "00", 15: "ff"}.get(channel // 16, "??") for channel in channels)

        wait_until_equal(read, f"{COLORS[tile]:06x}", f"the colour in row {row}, column {column}")

    def expect_tile(self, game, tile):
        rows = [row.split() for row in game.board.split("/")]
        row = next(index for index, cells in enumerate(rows) if str(tile) in cells)
        self.expect_piece(game, row + 1, rows[row].index(str(tile)) + 1, tile)

    def use_photo(self, game, shape="Landscape 3×2"):
        game.click(game.button(shape))
        game.press("Return")
        game.expect_no_text("Drag the grid")

    def choose_picture(self, game, path):
        game.choose_from_menu("Your Own Picture…", game.button("Picture"))
        game.choose_file("Choose a Picture", path)

    def test_an_export_holds_only_what_the_board_shows(self):
        self.ignore_leaks()
        photo, exported = self.folder / "photo.png", self.folder / "game.tilewise"
        write_picture(photo)
        game = self.launch("--game", "puzzle", "--board", START)
        self.spawn(photo).expect_exit()
        self.expect_tile(game, 1)

        game.press("ctrl+shift+s")
        game.choose_file("Export Game", exported)
        game.expect_text("Game exported")
        photo.write_bytes(base64.b64decode(json.loads(exported.read_text())["picture"]))
        self.assertEqual(GdkPixbuf.Pixbuf.get_file_info(str(photo))[1:], (3 * SIDE, 2 * SIDE))

    def test_a_picture_on_the_command_line_makes_a_puzzle(self):
        path = self.folder / "photo.png"
        write_picture(path)
        game = self.launch("--game", "puzzle", "--board", START)
        game.play("Left", "ctrl+g")
        game.process.terminate()

        game = self.launch(path)
        game.expect_board("1 2 3/4 0 5")
        game.expect_text("Paused")
        game.answer_toast("Is something cut off?", "Crop")
        self.use_photo(game)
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
        self.use_photo(game)
        game.expect_change(solved)
        self.expect_tile(game, 4)

    def test_crop_a_portrait_change_the_size_kill_and_resume(self):
        self.ignore_leaks()
        path = self.folder / "portrait.png"
        write_portrait(path)
        game = self.launch("--game", "puzzle", "--board", "1 2 3/4 0 5/7 8 6")

        self.choose_picture(game, path)
        grid = game.window.find("image", "The grid on the photo")
        self.assertTrue(game.button("Square 3×3").has_state("pressed"))
        self.assertFalse(game.button("Portrait 2×4").has_state("pressed"))
        game.drag(grid, game.button("Use Photo"))
        game.expect_announcement("50% to the right, 100% down, zoom 1.0")
        game.press(*["Up"] * 20, "plus", "minus")
        game.expect_announcement("50% to the right, 0% down, zoom 1.0")
        game.button("Use Photo").activate()
        self.expect_piece(game, 1, 1, tile=1)

        self.spawn("--game", "puzzle", "--board", "1 2/3 4/0 5").expect_exit(0)
        game.expect_size(2, 3)
        self.expect_tile(game, 1)
        played = game.play("Down", "Left", "Up")
        self.expect_saved(played)
        game.process.kill()
        path.unlink()

        game = self.launch()
        game.expect_board(played)
        game.press("ctrl+p")
        for tile in range(1, 6):
            self.expect_tile(game, tile)

    def test_a_photo_stays_in_the_picker_and_going_back_changes_nothing(self):
        self.ignore_leaks()
        path = self.folder / "portrait.png"
        write_portrait(path)
        game = self.launch("--game", "puzzle", "--board", START)

        self.choose_picture(game, path)
        game.expect_text("Drag the grid")
        game.press("Escape")
        game.expect_no_text("Drag the grid")
        self.assertEqual(game.board, START)

        self.choose_picture(game, path)
        game.button("Use Photo").activate()
        game.expect_size(2, 4)
        game.choose_from_menu("Numbers", game.button("Picture"))
        game.process.terminate()
        path.unlink()

        game = self.launch()
        game.choose_from_menu("Recent Photo 1", game.button("Picture"))
        self.expect_tile(game, 3)

    def test_a_picture_puzzle_outlives_a_kill_and_its_file(self):
        self.ignore_leaks()
        path = self.folder / "my cat.png"
        write_picture(path)
        game = self.launch("--game", "puzzle", "--board", START)
        self.choose_picture(game, path)
        self.use_photo(game)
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
        self.use_photo(game)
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

    def test_a_broken_picture_is_named_and_the_game_goes_on(self):
        self.ignore_leaks()
        path = self.folder / "torn.png"
        write_picture(path)
        path.write_bytes(path.read_bytes()[:200])
        game = self.launch("--game", "puzzle", "--board", START)

        self.choose_picture(game, path)
        self.assertIn("damaged", game.expect_text("torn.png").name)
        self.assertEqual(game.play("Left"), "1 2 3/4 0 5")

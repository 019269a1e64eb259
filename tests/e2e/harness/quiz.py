"""Playing the exercises of Learn and Review."""

import re
from functools import cache
from typing import Iterator

from harness.game import Game
from harness.waiting import wait_for

SIDE = 4
Cells = tuple[int, ...]

ROWS = [range(row * SIDE, (row + 1) * SIDE) for row in range(SIDE)]
COLUMNS = [range(column, SIDE * SIDE, SIDE) for column in range(SIDE)]
# Each line begins at the edge that its tiles slide to.
LINES = {
    "Left": ROWS,
    "Right": [row[::-1] for row in ROWS],
    "Up": COLUMNS,
    "Down": [column[::-1] for column in COLUMNS],
}


def _slide(cells: Cells, key: str) -> Cells:
    after = [0] * len(cells)
    for line in LINES[key]:
        tiles = [cells[cell] for cell in line if cells[cell]]
        for cell in line:
            if tiles:
                after[cell] = tiles.pop(0)
            if tiles and tiles[0] == after[cell]:
                after[cell] += tiles.pop(0)
    return tuple(after)


def _add_tiles(cells: Cells) -> Iterator[Cells]:
    for cell in range(len(cells)):
        if cells[cell] == 0:
            yield from (cells[:cell] + (tile,) + cells[cell + 1:] for tile in (2, 4))


@cache
def _find_sure_key(cells: Cells, tile: int, n_moves: int) -> str:
    """Returns "" if no key makes the tile for certain."""
    for key in LINES if n_moves > 0 else ():
        after = _slide(cells, key)
        if after != cells and (tile in after or all(
            _find_sure_key(later, tile, n_moves - 1) for later in _add_tiles(after)
        )):
            return key
    return ""


def make_the_tile(game: Game) -> None:
    """Solves the exercise “Make … in … moves” by the rules alone, and so unaided."""
    tile, n_moves = map(int, re.findall(r"\d+", game.expect_text("Make ").name))
    board = game.board

    for n_left in range(n_moves, 0, -1):
        game.press(_find_sure_key(tuple(map(int, re.split("[ /]", board))), tile, n_left))
        board = game.expect_change(board)


def follow_answer(game: Game) -> list[str]:
    """Makes the moves that the page shows, to the end. Returns their keys."""

    def read() -> str:
        text = "\n".join(game.window.get_labels())
        step = re.search(r"^(?:Play|Slide \d+) (\w+)\.$|^That is the way\.$", text, re.MULTILINE)
        return (step[1] or "end") if step else ""

    keys = []
    while (key := wait_for(read, "the answer")) != "end":
        game.play(key)
        keys.append(key)
    return keys


def go_on(game: Game, standing: str) -> None:
    """Waits for the standing after an exercise, and then for the next exercise."""
    game.expect_text(standing)
    board = game.board
    game.press("Return")
    game.expect_change(board)

"""A running game, and what a player can do with it and see of it."""

import re
from pathlib import Path
from typing import Optional

from harness.announcements import list_announcements
from harness.desktop import Desktop
from harness.process import Process
from harness.waiting import NotYet, wait_for, wait_until_equal
from harness.widget import Widget

TITLE = "Tilewise"
CELL_NAME = re.compile(r"Row (\d+), column (\d+): (\d+|empty)")
MAX_TABS = 30
TEXT_ROLES = ("label", "alert", "notification")

# Given the names of these, xdotool adds Alt on some systems.
KEY_CODES = {"F1": "67", "F10": "76", "F11": "95"}


def _find_inner_dialog(widget: Widget, depth: int = 3) -> Optional[Widget]:
    """From libadwaita 1.5 on, a dialog lies within its window."""
    for child in widget.children if depth > 0 else ():
        if child.role in ("dialog", "alert") and child.name and child.children:
            return child
        if dialog := _find_inner_dialog(child, depth - 1):
            return dialog
    return None


def _has_focus_within(widget: Widget) -> bool:
    return any(inner.has_state("focused") for inner in (widget, *widget.walk()))


class Game:
    """Boards are strings such as “2 0/0 4”. Rows and columns count from 1.

    Methods named expect_… wait until it is so, and fail the test if it never is.
    """

    def __init__(self, desktop: Desktop, process: Process, dialog: str = TITLE) -> None:
        """Names the dialog that the game comes up with, if any, which is then closed."""
        self.desktop = desktop
        self.process = process

        process.watch()
        self._application = wait_for(lambda: Widget.find_application(process.pid), "the game")
        if dialog != TITLE:
            self.expect_window(dialog)
            self.press("Escape")
        self.window = self.expect_window(TITLE)
        self.window_id = desktop.run("xdotool", "getactivewindow")
        self.grid = self.window.find("table")

    # The board

    @property
    def board(self) -> str:
        def read_twice() -> Optional[str]:
            # Cells are read one by one, so a move may fall in between.
            board = self._read_board()
            return board if board == self._read_board() else None

        return wait_for(read_twice, "a board at rest")

    @property
    def tiles(self) -> list[int]:
        """From the smallest, without empty cells."""
        return sorted(int(tile) for tile in re.split("[ /]", self.board) if tile != "0")

    def expect_board(self, pattern: str) -> str:
        """A “?” stands for a cell where a new tile may have come. Returns the board."""
        expression = re.escape(pattern).replace(r"\?", "[024]")

        def match() -> str:
            if not re.fullmatch(expression, board := self.board):
                raise NotYet(f"it is “{board}”")
            return board

        return wait_for(match, f"the board “{pattern}”")

    def expect_change(self, before: str) -> str:
        """Returns the board, once it is another."""
        return wait_for(lambda: board if (board := self.board) != before else None, "a new board")

    def expect_size(self, columns: int, rows: int) -> str:
        def measure() -> tuple[int, int]:
            lines = self.board.split("/")
            return len(lines[0].split()), len(lines)

        wait_until_equal(measure, (columns, rows), "the size")
        return self.board

    def follow_board(self) -> None:
        """From now on “the board” is the one that has the focus, as on a page just opened."""
        tables = self.window.find_all
        self.grid = wait_for(
            lambda: next((table for table in tables("table") if table.has_state("focused")), None),
            "a board with the focus",
        )

    def cell(self, row: int, column: int) -> Widget:
        start = f"Row {row}, column {column}:"
        return wait_for(
            lambda: next((w for w in self.grid.children if w.name.startswith(start)), None),
            f"the cell “{start}”",
        )

    @property
    def announcements(self) -> list[str]:
        """All that a screen reader has been given to say, oldest first."""
        return list_announcements(self._application.bus_name)

    @property
    def announcement(self) -> str:
        """The latest."""
        return "".join(self.announcements[-1:])

    def expect_announcement(self, text: str) -> None:
        """Waits until what a screen reader was last told contains text."""

        def match() -> bool:
            if text not in (latest := self.announcement):
                raise NotYet(f"it is “{latest}”")
            return True

        wait_for(match, f"the announcement “{text}”")

    # Keyboard and mouse

    def press(self, *keys: str, interval: int = 12) -> None:
        """Takes xdotool's names, such as “ctrl+z”, or key codes. The interval is in ms."""
        codes = (KEY_CODES.get(key, key) for key in keys)
        self.desktop.run("xdotool", "key", "--delay", interval, *codes)

    def play(self, *keys: str) -> str:
        """Presses keys that must each change the board, and returns the last board."""
        board = self.board
        for key in keys:
            self.press(key)
            board = self.expect_change(board)
        return board

    def tab_to(self, widget: Widget, dialog: Optional[Widget] = None) -> None:
        def find_focus() -> Optional[Widget]:
            return next((w for w in (dialog or self.window).walk() if w.has_state("focused")), None)

        for _ in range(MAX_TABS):
            if (focus := find_focus()) == widget:
                return
            self.press("Tab")
            wait_for(lambda: find_focus() != focus, "Tab to move the focus")
        raise AssertionError(f"Tab does not reach “{widget.name}”")

    def point_at(self, widget: Widget) -> None:
        """The widget must be in the active window, and not in a popover."""
        self.desktop.run("xdotool", "getactivewindow", "mousemove", "-w", "%1", *widget.center)

    def click(self, widget: Widget) -> None:
        """For a widget that may still be sliding into place, use its activate()."""
        self.point_at(widget)
        self.desktop.run("xdotool", "click", "--delay", 0, 1)

    def drag(self, start: Widget, end: Widget) -> None:
        self.point_at(start)
        self.desktop.run("xdotool", "mousedown", 1)
        self.point_at(end)
        self.desktop.run("xdotool", "mouseup", 1)

    def drop_file(self, path: Path) -> None:
        """Drags a file from another program to the board, which must change or go."""
        x, y = self.desktop.locate(self.window_id, *self.grid.center)
        before = self.window.dump()

        def try_to_drop() -> bool:
            # The two programs agree on a drop out of sight, and one that comes too soon is lost.
            path_of_pointer = [(20, 20), (60, 20), (x - 20, y), (x - 10, y), (x, y)]
            self.desktop.run("xdotool", "mousemove", 10, 10, "mousedown", 1)
            for point in path_of_pointer:
                self.desktop.run("xdotool", "mousemove", *point, "sleep", "0.1")
            self.desktop.run("xdotool", "mouseup", 1, "sleep", "0.5")
            return self.window.dump() != before

        with self.desktop.offer_file(path):
            wait_for(try_to_drop, "the drop")
        self.restore()

    # The rest of the window

    def button(self, name: str) -> Widget:
        return self.window.find("push button", name)

    def group(self, title: str) -> Widget:
        """The title is on the group's list or on the group, depending on libadwaita's version."""
        widgets = self.window.find_all
        return wait_for(lambda: next(iter(widgets("list", title) or widgets("panel", title)), None),
                        f"the group “{title}”")

    def get_stat(self, caption: str) -> str:
        """Returns the figure under a caption such as “Score”."""
        return self._find_stat(caption).name.partition(": ")[2]

    def expect_stat(self, caption: str, figure: object) -> None:
        wait_until_equal(lambda: self.get_stat(caption), str(figure), caption)

    def expect_text(self, text: str, within: Optional[Widget] = None) -> Widget:
        """Returns the label that contains text."""
        return wait_for(lambda: self._find_text(text, within), f"the text “{text}”")

    def expect_no_text(self, text: str, within: Optional[Widget] = None) -> None:
        wait_for(lambda: not self._find_text(text, within), f"the text “{text}” to go")

    def answer_toast(self, text: str, button: str) -> None:
        self.expect_text(text).parent.parent.find("push button", button).activate()

    def choose_from_menu(self, path: str, menu_button: Optional[Widget] = None) -> None:
        """Uses the main menu, unless given another's button.

        An item may follow its submenu: “Import and Export > Copy Board”.
        """
        button = menu_button or self.button("Main Menu")

        button.children[0].activate()
        for item in path.split(" > "):
            button.find(name=item).activate()

    def get_color(self, widget: Widget) -> tuple[int, int, int]:
        """Returns red, green and blue of the pixel in the middle of the widget."""
        return self.desktop.get_pixel(*self.desktop.locate(self.window_id, *widget.center))

    def expect_minimized(self, minimized: bool = True) -> None:
        def ask() -> bool:
            return "Iconic" in self.desktop.run("xprop", "-id", self.window_id, "WM_STATE")

        wait_until_equal(ask, minimized, "“minimized”")

    def restore(self) -> None:
        self.desktop.run("xdotool", "windowactivate", self.window_id)
        self.expect_window(TITLE)

    # Dialogs

    def expect_window(self, title: str) -> Widget:
        """Returns the window or dialog, once it has the keyboard."""

        def find() -> Optional[Widget]:
            active_title = self.desktop.get_active_title()
            # GTK 4.8 gives this state to no dialog.
            windows = (w for w in self._application.children if w.name == active_title)
            window = next((w for w in windows if w.role != "frame" or w.has_state("active")), None)
            if window and (dialog := _find_inner_dialog(window)):
                return dialog if dialog.name == title and _has_focus_within(dialog) else None
            return window if window and window.name == title else None

        return wait_for(find, f"the window “{title}” to be active")

    def close_dialog(self, key: str = "Escape") -> None:
        self.press(key)
        self.expect_window(TITLE)

    def enter_name(self, dialog_title: str, name: str) -> None:
        self.expect_window(dialog_title).find("text", "Name").set_text(name)
        self.close_dialog("Return")

    def choose_file(self, dialog_title: str, path: Path, replace: bool = False) -> None:
        dialog = self.expect_window(dialog_title)

        # A slash brings up the entry for a path, unless it is there already.
        self.press("ctrl+a", "slash")
        entry = wait_for(
            lambda: next((e for e in dialog.find_all("text") if e.text.startswith("/")), None),
            "the entry for the path",
        )
        entry.set_text(str(path))
        if replace:
            self.press("Return")
            wait_for(lambda: self.desktop.get_active_title() != dialog_title, "the question")
        self.close_dialog("Return")

    def choose_option(self, row: Widget, index: int) -> None:
        """Picks from a drop-down row, counting from 0."""
        closed = len(row.find_all("list"))

        self.click(row)
        wait_for(lambda: len(row.find_all("list")) > closed, "the list to drop down")
        self.press("Home", *["Down"] * index, "Return")
        wait_for(lambda: len(row.find_all("list")) == closed, "the list to close")

    def _read_board(self) -> str:
        rows: dict[int, dict[int, str]] = {}

        for cell in self.grid.children:
            if cell.role != "table cell" or not (match := CELL_NAME.fullmatch(cell.name)):
                raise NotYet(f"the grid holds the {cell.role} “{cell.name}”")
            rows.setdefault(int(match[1]), {})[int(match[2])] = match[3].replace("empty", "0")
        return "/".join(" ".join(row[c] for c in sorted(row)) for _, row in sorted(rows.items()))

    def _find_stat(self, caption: str) -> Widget:
        def find() -> Optional[Widget]:
            boxes = (w for w in self.window.walk() if w.role in ("panel", "push button", "label"))
            return next((box for box in boxes if box.name.startswith(f"{caption}: ")), None)

        return wait_for(find, f"the figure “{caption}”")

    def _find_text(self, text: str, within: Optional[Widget]) -> Optional[Widget]:
        # Toasts come last in the tree, and do not stay long.
        widgets = (within or self.window).walk(backwards=True)
        return next((w for w in widgets if w.role in TEXT_ROLES and text in w.name), None)

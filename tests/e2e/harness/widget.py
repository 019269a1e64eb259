"""Widgets as a screen reader sees them."""

import re
from functools import cached_property
from typing import Any, Callable, Iterator, Optional, TypeVar

import pyatspi
from gi.repository import GLib

from harness.waiting import TIMEOUT, NotYet, wait_for

T = TypeVar("T")

# Tests use the roles that GTK 4.8 reports.
OLDER_ROLES = {
    "button": "push button",
    "grouping": "panel",
    "switch": "check box",
    "toggle button": "push button",
}

pyatspi.setTimeout(int(TIMEOUT * 1000), int(TIMEOUT * 1000))

# It warns about each program that has gone, or that is still starting.
GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *arguments: None)


def _ask(question: Callable[[], T]) -> T:
    try:
        return question()
    except GLib.Error as error:
        raise NotYet(f"the widget is gone ({error.message})") from None


class Widget:
    def __init__(self, accessible: Any) -> None:
        self._accessible = accessible

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Widget) and self._accessible == other._accessible

    @classmethod
    def find_application(cls, pid: int) -> Optional["Widget"]:
        for application in cls(pyatspi.Registry.getDesktop(0)).children:
            if _ask(application._accessible.get_process_id) == pid:
                return application
        return None

    @property
    def bus_name(self) -> str:
        """That of its program."""
        return str(self._accessible.app.bus_name)

    @cached_property
    def role(self) -> str:
        role = _ask(lambda: str(self._accessible.getRoleName()))
        return OLDER_ROLES.get(role, role)

    @property
    def name(self) -> str:
        name = _ask(lambda: str(self._accessible.name))
        # GTK 4.8 calls a button with a mnemonic “_Save Save”.
        doubled = re.fullmatch(r"(.*)_(.*) (\1\2)", name)
        return doubled[3] if doubled else name

    @property
    def text(self) -> str:
        """What an entry holds."""
        text = self._accessible.queryText()
        return _ask(lambda: str(text.getText(0, text.characterCount)))

    @property
    def children(self) -> list["Widget"]:
        count = _ask(self._accessible.get_child_count)
        found = _ask(lambda: [self._accessible.get_child_at_index(i) for i in range(count)])
        return [Widget(child) for child in found if child is not None]

    @property
    def parent(self) -> "Widget":
        return _ask(lambda: Widget(self._accessible.parent))

    @property
    def center(self) -> tuple[int, int]:
        """Within its window's content. Waits until the widget is laid out."""

        def measure() -> Optional[tuple[int, int]]:
            # GTK 4.22 counts from inside the window's border.
            box, window = self._get_extents(), self._get_window()._get_extents()
            x, y = box.x - min(window.x, 0), box.y - min(window.y, 0)
            return (x + box.width // 2, y + box.height // 2) if box.width > 0 else None

        return wait_for(measure, "a widget's layout")

    def has_state(self, state: str) -> bool:
        """Takes a state of AT-SPI, such as “focused” or “sensitive”."""
        wanted = getattr(pyatspi, f"STATE_{state.upper()}")
        return _ask(lambda: bool(self._accessible.getState().contains(wanted)))

    def walk(self, backwards: bool = False) -> Iterator["Widget"]:
        """Yields all inside this widget, hidden pages of a stack too, but not a board's cells."""
        for child in reversed(self.children) if backwards else self.children:
            yield child
            if child.role != "table":
                yield from child.walk(backwards)

    def find_all(self, role: Optional[str] = None, name: Optional[str] = None) -> list["Widget"]:
        return list(self._match(role, name))

    def find(self, role: Optional[str] = None, name: Optional[str] = None) -> "Widget":
        """Waits for the first such widget."""
        return wait_for(lambda: next(self._match(role, name), None), f"{role} “{name}”")

    def get_labels(self) -> list[str]:
        return [label.name for label in self.find_all("label")]

    def activate(self) -> None:
        """Presses a button or menu item, or flips a switch."""
        # GTK drops the press of a button that has not been drawn yet.
        if self.role == "push button":
            wait_for(lambda: int(self._get_extents().width) > 0, "the button's layout")
        if not self._accessible.queryAction().doAction(0):
            raise AssertionError(f"The {self.role} “{self.name}” did not respond")

    def set_text(self, text: str) -> None:
        self._accessible.queryEditableText().setTextContents(text)

    def set_value(self, value: float) -> None:
        self._accessible.queryValue().currentValue = value

    def dump(self, depth: int = 0) -> str:
        """Returns the tree below this widget, as an aid to writing tests."""
        line = f"{'  ' * depth}{self.role} {self.name!r}\n"
        return line + "".join(child.dump(depth + 1) for child in self.children)

    def _get_extents(self) -> Any:
        def get_extents() -> Any:
            return self._accessible.queryComponent().getExtents(pyatspi.WINDOW_COORDS)

        return _ask(get_extents)

    def _get_window(self) -> "Widget":
        parent = self.parent
        if parent._accessible is None:
            raise NotYet("the widget is in no window")
        return self if parent.role == "application" else parent._get_window()

    def _match(self, role: Optional[str], name: Optional[str]) -> Iterator["Widget"]:
        for widget in self.walk():
            if (role is None or widget.role == role) and (name is None or widget.name == name):
                yield widget

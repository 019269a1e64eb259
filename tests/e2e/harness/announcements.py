"""What programs ask a screen reader to say."""

from collections import defaultdict
from typing import Any

import pyatspi
from gi.repository import GLib

# GTK has the first from 4.14 on. Before that, the game makes do with the second.
EVENTS = ("object:announcement", "object:property-change:accessible-description")

_by_program: dict[str, list[str]] = defaultdict(list)


def _on_event(event: Any) -> None:
    if event.any_data:
        _by_program[event.source.app.bus_name].append(str(event.any_data))


def list_announcements(bus_name: str) -> list[str]:
    """All from that program so far, oldest first."""
    while GLib.MainContext.default().iteration(False):
        pass
    return _by_program[bus_name]


pyatspi.Registry.registerEventListener(_on_event, *EVENTS)

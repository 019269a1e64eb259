"""A program that stands in for a file manager: a window from which one file can be dragged."""

import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402


def main(title: str, path: str) -> None:
    uris = GLib.Bytes(f"{Gio.File.new_for_path(path).get_uri()}\r\n".encode())
    content = Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)
    label = Gtk.Label(label="File")

    label.add_controller(Gtk.DragSource(content=content))
    Gtk.Window(title=title, child=label, decorated=False).present()
    GLib.MainLoop().run()


if __name__ == "__main__":
    main(*sys.argv[1:])

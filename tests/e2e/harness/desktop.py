"""A private desktop: X server, window manager, session bus and home folder."""

import os
import re
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import ContextManager, Iterator, Optional, Sequence, Union
from xml.sax.saxutils import escape

from harness.waiting import TIMEOUT, wait_for

APPLICATION_ID = "io.github.tilewise.Tilewise"

Argument = Union[str, int, Path]

# All else stays outside, so that nothing can reach the user's display, bus or settings.
INHERITED = (
    "PATH", "LD_LIBRARY_PATH", "GDK_PIXBUF_MODULE_FILE", "GSETTINGS_SCHEMA_DIR",
    "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS", "G_SLICE",
)

# With portals or GVfs on the bus, the game would differ from one machine to the next.
SERVICES = ("org.a11y.Bus", "ca.desrt.dconf")

BUS_CONFIGURATION = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <servicedir>{folder}</servicedir>
  <policy context="default">
    <allow own="*"/>
    <allow send_destination="*"/>
    <allow receive_sender="*"/>
  </policy>
</busconfig>
"""

# No key or mouse bindings, so that all input reaches the game.
OPENBOX_CONFIGURATION = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <keyboard/>
  <mouse/>
</openbox_config>
"""


@contextmanager
def halt(pid: int) -> Iterator[None]:
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


class Desktop:
    """A context manager. On entering, this process moves in, environment and all."""

    def __init__(self, prefix: Path) -> None:
        self.prefix = prefix
        self._cleanup = ExitStack()
        self._clipboard_owner: Optional[subprocess.Popen[bytes]] = None

    def __enter__(self) -> "Desktop":
        with ExitStack() as self._cleanup:
            self.home = Path(tempfile.mkdtemp(prefix="tilewise-"))
            self._cleanup.callback(shutil.rmtree, self.home, ignore_errors=True)
            self._set_environment()
            self._limit_gio_modules()
            os.chdir(self.home)
            self._start_display()
            self._start_bus()
            self._start_window_manager()
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def run(self, *command: Argument) -> str:
        """Runs a program to its end, and returns what it printed."""
        outcome = subprocess.run(
            [str(word) for word in command], capture_output=True, text=True, timeout=TIMEOUT
        )
        if outcome.returncode != 0:
            raise AssertionError(f"{command} gave status {outcome.returncode}: {outcome.stderr}")
        return outcome.stdout.strip()

    def find_program(self, name: str) -> Path:
        """Debian has a folder of its own for games."""
        game = self.prefix / "games" / name
        return game if game.exists() else self.prefix / "bin" / name

    def set_setting(self, key: str, value: Argument) -> None:
        self.run("gsettings", "set", APPLICATION_ID, key, value)

    def get_setting(self, key: str) -> str:
        return self.run("gsettings", "get", APPLICATION_ID, key)

    def reset_settings(self) -> None:
        self.run("gsettings", "reset-recursively", APPLICATION_ID)

    def get_active_title(self) -> str:
        return self._ask("xdotool", "getactivewindow", "getwindowname").strip()

    def get_clipboard(self) -> str:
        return self._ask("xclip", "-selection", "clipboard", "-out")

    def set_clipboard(self, text: str) -> None:
        source = self.home / "clipboard"
        source.write_text(text, encoding="utf-8")
        self.copy_content(source, "UTF8_STRING")
        wait_for(lambda: self.get_clipboard() == text, "the clipboard")

    def copy_content(self, path: Path, target: str) -> None:
        """Puts what the file holds on the clipboard, as a target such as “image/png”."""
        xclip = ("xclip", "-selection", "clipboard", "-target")
        self.clear_clipboard()
        self._clipboard_owner = self._start([*xclip, target, "-quiet", path])
        wait_for(lambda: target in self._ask(*xclip, "TARGETS", "-out"), "the clipboard")

    def clear_clipboard(self) -> None:
        if self._clipboard_owner is not None:
            self._clipboard_owner.terminate()
            self._clipboard_owner.wait()

    @contextmanager
    def offer_file(self, path: Path) -> Iterator[None]:
        """Shows a window in the screen's top left corner, from which the file can be dragged."""
        title = "Files"
        program = Path(__file__).with_name("drag_source.py")
        source = self._start(["env", "GSK_RENDERER=cairo", sys.executable, program, title, path])
        try:
            wait_for(lambda: self.get_active_title() == title, "the window to drag from")
            self.run("xdotool", "getactivewindow", "windowmove", "--sync", 0, 0)
            yield
        finally:
            source.terminate()
            source.wait()

    def ignore_requests(self) -> ContextManager[None]:
        """Halts the window manager, so that no window is minimized, moved or activated."""
        return halt(self._window_manager.pid)

    def locate(self, window_id: str, x: int, y: int) -> tuple[int, int]:
        """Turns a point in a window into one on the screen."""
        left, top = re.findall(r"Absolute.*: +(\d+)", self.run("xwininfo", "-id", window_id))
        return int(left) + x, int(top) + y

    def get_pixel(self, x: int, y: int) -> tuple[int, int, int]:
        # Xvfb keeps its screen in a file of the XWD format.
        with open(self.home / "Xvfb_screen0", "rb") as screen:
            header = struct.unpack(">20I", screen.read(80))
            start, stride = header[0] + 12 * header[19], header[12]
            screen.seek(start + y * stride + x * 4)
            blue, green, red = screen.read(3)
        return red, green, blue

    def take_screenshot(self, path: Path) -> None:
        if shutil.which("import"):
            self.run("import", "-window", "root", path)

    def _set_environment(self) -> None:
        inherited = {name: os.environ[name] for name in INHERITED if name in os.environ}
        (self.home / "run").mkdir(mode=0o700)
        os.environ.clear()
        os.environ.update(
            inherited,
            HOME=str(self.home),
            XDG_RUNTIME_DIR=str(self.home / "run"),
            XDG_DATA_DIRS=f"{self.prefix}/share:/usr/share",
            LANG="C.UTF-8",
            GDK_BACKEND="x11",
            GIO_USE_VFS="local",
        )

    def _limit_gio_modules(self) -> None:
        """Only dconf's is needed. GIO leaks any module that its folder's cache does not list."""
        folder = self.home / "gio-modules"
        folder.mkdir()
        for pattern in ("lib*/gio/modules", "lib/*/gio/modules"):
            for module in Path("/usr").glob(f"{pattern}/libdconfsettings.so"):
                shutil.copy(module, folder)
        (folder / "giomodule.cache").write_text("libdconfsettings.so: gsettings-backend\n")
        os.environ["GIO_MODULE_DIR"] = str(folder)

    def _start_display(self) -> None:
        os.environ["DISPLAY"] = ":" + self._start_server(
            "Xvfb", "-screen", "0", "1280x1024x24", "-fbdir", self.home, "-nolisten", "tcp",
            "-noreset", "-displayfd",
        )

    def _start_bus(self) -> None:
        folder = self.home / "bus"
        folder.mkdir()
        for name in SERVICES:
            shutil.copy(f"/usr/share/dbus-1/services/{name}.service", folder)
        for service in self.prefix.glob(f"share/dbus-1/services/{APPLICATION_ID}.service"):
            shutil.copy(service, folder)
        (folder / "bus.conf").write_text(BUS_CONFIGURATION.format(folder=escape(str(folder))))
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self._start_server(
            "dbus-daemon", "--nofork", f"--config-file={folder}/bus.conf", "--print-address"
        )

    def _start_window_manager(self) -> None:
        configuration = self.home / "openbox.xml"
        ready = self.home / "openbox-ready"
        configuration.write_text(OPENBOX_CONFIGURATION)
        self._window_manager = self._start(
            ["openbox", "--config-file", configuration, "--startup", f"touch '{ready}'"]
        )
        wait_for(ready.exists, "the window manager")

    def _start_server(self, *command: Argument) -> str:
        """Appends a descriptor to command, and returns the address that the server writes there."""
        reader, writer = os.pipe()
        self._start([*command, writer], [writer])
        os.close(writer)
        with open(reader) as pipe:
            address = pipe.readline().strip()
        if not address:
            raise RuntimeError(f"{command[0]} failed: {(self.home / 'desktop.log').read_text()}")
        return address

    def _start(
        self, command: Sequence[Argument], descriptors: Sequence[int] = ()
    ) -> "subprocess.Popen[bytes]":
        with open(self.home / "desktop.log", "ab") as log:
            process = subprocess.Popen(
                [str(word) for word in command],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=descriptors,
            )
        self._cleanup.callback(process.wait)
        self._cleanup.callback(process.terminate)
        return process

    @staticmethod
    def _ask(*command: str) -> str:
        """For what may have no answer at the moment. Returns the exact output."""
        return subprocess.run(command, capture_output=True, timeout=TIMEOUT).stdout.decode()

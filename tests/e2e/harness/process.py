"""The game's process, whose every warning, crash or leak fails the test."""

import os
import signal
from pathlib import Path
from typing import Any, Callable, ContextManager, Mapping, Optional

from gi.repository import Gio, GLib

from harness.desktop import APPLICATION_ID, halt
from harness.waiting import NotYet, wait_for, watchers


class Process:
    def __init__(self, pid: int, log: Path) -> None:
        self.pid = pid
        self._log = log
        self._status: Optional[int] = None
        self._watched = False

    @classmethod
    def spawn(cls, command: list[str], variables: Mapping[str, str], log: Path) -> "Process":
        output = [
            (os.POSIX_SPAWN_OPEN, 1, log, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600),
            (os.POSIX_SPAWN_DUP2, 1, 2),
        ]
        pid = os.posix_spawn(command[0], command, {**os.environ, **variables}, file_actions=output)
        return cls(pid, log)

    @classmethod
    def spawn_from_menu(cls, variables: Mapping[str, str], log: Path) -> "Process":
        """Starts the desktop file as a menu does that knows no D-Bus activation."""
        # GLib turns to the bus for any entry whose file name it knows.
        text = GLib.KeyFile()
        text.load_from_data_dirs(f"applications/{APPLICATION_ID}.desktop", GLib.KeyFileFlags.NONE)
        entry = Gio.DesktopAppInfo.new_from_keyfile(text)
        context = Gio.AppLaunchContext()
        pids: list[int] = []

        for name, value in variables.items():
            context.setenv(name, value)
        with open(log, "wb") as output:
            entry.launch_uris_as_manager_with_fds(
                [], context, GLib.SpawnFlags.DO_NOT_REAP_CHILD, None, None,
                lambda entry, pid, data: pids.append(pid), None,
                -1, output.fileno(), output.fileno(),
            )
        return cls(pids[0], log)

    @property
    def output(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def is_running(self) -> bool:
        if self._status is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            self._status = os.waitstatus_to_exitcode(status) if pid else None
        return self._status is None

    def watch(self) -> None:
        """From now on an unexpected end fails any wait at once, with the output."""
        self._watched = True
        watchers.append(self.check_running)

    def check_running(self) -> None:
        if not self.is_running():
            self._stop_watching()
            raise AssertionError(f"The game ended with status {self._status}:\n{self.output}")

    def expect_exit(self, status: int = 0) -> None:
        self._stop_watching()
        wait_for(lambda: not self.is_running(), "the game to end")
        if self._status != status:
            raise AssertionError(f"The game ended with status {self._status}:\n{self.output}")

    def stall(self) -> ContextManager[None]:
        """As on a busy machine: the game hears all that happens meanwhile at once."""
        return halt(self.pid)

    def kill(self) -> None:
        self.check_running()
        os.kill(self.pid, signal.SIGKILL)
        self.expect_exit(-signal.SIGKILL)

    def terminate(self) -> None:
        self.check_running()
        os.kill(self.pid, signal.SIGTERM)
        self.expect_exit()

    def clean_up(self) -> None:
        try:
            if self._watched:
                self.terminate()
        finally:
            if self.is_running():
                self.kill()

    def _stop_watching(self) -> None:
        if self._watched:
            self._watched = False
            watchers.remove(self.check_running)


def call_bus(method: str, signature: str, *arguments: object) -> Any:
    """Calls a method of the session bus itself."""
    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", method,
        GLib.Variant(signature, arguments), None, Gio.DBusCallFlags.NONE, -1,
    ).unpack()


class BusProcess(Process):
    """A game that the session bus has started, and whose exit status only the bus learns."""

    @classmethod
    def activate(
        cls, ask: Callable[[], object], variables: Mapping[str, str], log: Path
    ) -> "BusProcess":
        def find_pid() -> int:
            try:
                return int(call_bus("GetConnectionUnixProcessID", "(s)", APPLICATION_ID)[0])
            except GLib.Error as error:
                raise NotYet(error.message) from None

        call_bus("UpdateActivationEnvironment", "(a{ss})", variables)
        ask()
        return cls(wait_for(find_pid, "the bus to start the game"), log)

    def is_running(self) -> bool:
        # The bus may leave it to an init that collects nothing, so a zombie has ended too.
        try:
            state = Path(f"/proc/{self.pid}/stat").read_text().rpartition(") ")[2][0]
        except OSError:
            state = "Z"
        return state != "Z"

    def expect_exit(self, status: int = 0) -> None:
        self._stop_watching()
        wait_for(lambda: not self.is_running(), "the game to end")

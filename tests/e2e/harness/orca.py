"""The real screen reader, with its voice sent nowhere."""

import os
import pty
import re
import subprocess
import threading
import tty
from contextlib import ExitStack
from pathlib import Path

from harness.waiting import wait_for

SPEECH_CONFIGURATION = """AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""

# What follows the text describes the voice.
SPEECH_LINE = re.compile(r"SPEECH OUTPUT: '(.*)'\s*(voice=\w+)?\s*(\{.*|None|\[.*)?$")
# The greeting comes earlier, when events are still lost.
READY_LINE = re.compile("ORCA: Starting (registry|Atspi main event loop)")


class Orca:
    """A context manager, for use within a Desktop. Orca refuses to run twice for one user."""

    def __init__(self, home: Path) -> None:
        self.utterances: list[str] = []
        self._home = home
        self._listening = False
        self._cleanup = ExitStack()

    def __enter__(self) -> "Orca":
        with ExitStack() as self._cleanup:
            self._start_voice()
            # Orca writes its log line by line only to a terminal.
            reader, writer = pty.openpty()
            tty.setraw(writer)
            self._cleanup.callback(os.close, writer)
            threading.Thread(target=self._read_log, args=(reader,), daemon=True).start()
            orca = self._start("orca", "--debug-file", os.ttyname(writer))

            def is_listening() -> bool:
                if orca.poll() is not None:
                    raise AssertionError(f"Orca ended: {(self._home / 'orca.log').read_text()}")
                return self._listening

            wait_for(is_listening, "Orca to listen")
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def _start_voice(self) -> None:
        folder = self._home / ".config" / "speech-dispatcher"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "speechd.conf").write_text(SPEECH_CONFIGURATION)
        (self._home / ".libao").write_text("default_driver=null\n")
        self._start("speech-dispatcher", "--run-single", "--timeout", "0")
        wait_for((self._home / "run" / "speech-dispatcher" / "speechd.sock").exists, "the voice")

    def _start(self, *command: str) -> "subprocess.Popen[bytes]":
        # Orca needs the system's own Python.
        variables = {**os.environ, "PATH": f"/usr/bin:{os.environ['PATH']}"}
        with open(self._home / "orca.log", "ab") as log:
            process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=variables
            )
        self._cleanup.callback(process.wait)
        self._cleanup.callback(process.kill)
        return process

    def _read_log(self, descriptor: int) -> None:
        with open(descriptor, encoding="utf-8", errors="replace") as log:
            try:
                for line in log:
                    if match := SPEECH_LINE.search(line.rstrip()):
                        self.utterances.append(match[1].strip())
                    elif READY_LINE.search(line):
                        self._listening = True
            except OSError:
                pass  # This is how a terminal ends.

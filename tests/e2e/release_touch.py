"""Touch events, which Xvfb cannot make, through GTK's Broadway. Run by build-aux/check-release."""

import itertools
import json
import socket
import struct
import subprocess

from harness.case import WindowTest
from harness.waiting import TIMEOUT, wait_for

DISPLAY = ":1"
HANDSHAKE = (
    b"GET /socket HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"
    b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Protocol: broadway\r\n\r\n"
)
TOUCH_EVENT = 5
BEGIN, UPDATE, END = range(3)
WINDOW_ID = 1


def encode_touch(phase, sequence, point):
    """A binary WebSocket frame with a mask of zeros. The serial, time and modifiers are 0."""
    event = struct.pack(">12i", TOUCH_EVENT, 0, 0, phase, WINDOW_ID, sequence, 1, *point, *point, 0)
    return bytes([0x82, 0x80 | len(event), 0, 0, 0, 0]) + event


class Touch(WindowTest):
    def setUp(self):
        super().setUp()
        self.address = self.folder / "broadway"
        self.sequences = itertools.count(1)
        server = subprocess.Popen(
            ["gtk4-broadwayd", "--unixsocket", self.address, DISPLAY],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        wait_for(self.address.exists, "Broadway")

    def send_stroke(self, points):
        sequence = next(self.sequences)
        phases = [BEGIN, *[UPDATE] * (len(points) - 1), END]
        events = (encode_touch(p, sequence, at) for p, at in zip(phases, [*points, points[-1]]))

        with socket.socket(socket.AF_UNIX) as browser:
            browser.settimeout(TIMEOUT)
            browser.connect(str(self.address))
            browser.sendall(HANDSHAKE)
            self.assertIn(b" 101 ", browser.recv(4096))
            browser.sendall(b"".join(events))

    def play(self, game_name, board, *cells):
        """Draws a finger through the cells, and returns the board that is saved after it.

        Broadway has no AT-SPI to say where the cells are or when the window is ready. So they are
        measured on X11, and the stroke is repeated: each board allows it only once.
        """
        game = self.launch("--game", game_name, "--board", board)
        points = [game.cell(*cell).center for cell in cells]
        game.process.terminate()

        # The server aborts on frames from the cairo renderer.
        self.spawn(GDK_BACKEND="broadway", BROADWAY_DISPLAY=DISPLAY,
                   GSK_RENDERER="broadway").watch()

        def stroke():
            self.send_stroke(points)
            saved = json.loads(self.run_cli("show", "--json"))["board"]
            return saved if saved != board else None

        return wait_for(stroke, "a move")

    def test_swipe_across(self):
        self.assertRegex(self.play("2048", "16 0/32 8", (1, 1), (1, 2)), "^[24] 16/32 8$")

    def test_swipe_up(self):
        self.assertRegex(self.play("2048", "0 8/16 32", (2, 2), (1, 2)), "^16 8/[24] 32$")

    def test_tap_pushes_a_line(self):
        self.assertEqual(self.play("puzzle", "1 2 3/4 5 6/0 7 8", (1, 1)), "0 2 3/1 5 6/4 7 8")

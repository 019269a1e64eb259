"""Seeded random input. Run by build-aux/check-release, each test on a build of its own."""

import random
import re
import subprocess
from pathlib import Path

from harness.case import WindowTest

SEED = 2048
N_EVENTS = 20000
N_ROUNDS = 10
BATCH = 10
MOVES = ["Up", "Down", "Left", "Right", "w", "a", "s", "d"]
KEYS = ["BackSpace", "Tab", "Tab", "Return", "Escape", "Escape", "r", "F1", "F10", "space"]
KEYS += ["Home", "End", "Next", "Prior", "1", "4", "0", "Delete", "alt+2", "F11"]
CONTROL_KEYS = "z shift+z n r p g g h h shift+h a a e e shift+e l l m b s o t c shift+c v Return"
CONTROL_KEYS += " comma question Up 1 shift+b shift+t shift+g"
KEYS += [f"ctrl+{key}" for key in CONTROL_KEYS.split()]
SETTINGS = {
    "board-size": [3, 4, 5, 8],
    "target-value": [0, 32, 2048, 2**30],
    "four-chance": [0, 10, 100],
    "show-timer": ["true", "false"],
    "puzzle-size": ["(2, 2)", "(3, 3)", "(2, 10)", "(7, 4)", "(10, 10)"],
    "puzzle-shuffle": ["easy", "full"],
    "puzzle-hover-moves": ["true", "false"],
    "puzzle-color-lines": ["true", "false"],
    "puzzle-show-series": ["true", "false"],
    "puzzle-solve-order": ["rows", "fringe"],
    "puzzle-faint-picture": ["true", "false"],
    "allow-undo": ["true", "true", "false"],
    "watch-moves": ["false", "false", "true"],
    "palette": ["classic", "muted", "color-blind"],
    "style": ["light", "dark"],
    "animation-speed": ["off", "fast", "slow"],
    "autoplay-pace": [0, 4, 5, 6],
}
FILE_CHOOSERS = ("Open Game", "Export Game", "Export Results", "Choose a Picture")
FILE_CHOOSERS += ("Import from GNOME 2048",)
HEADER_HEIGHT = 60


def get_private_megabytes(pid):
    """Without libraries, weights and tables, which are mapped on first use."""
    return int(re.search(r"RssAnon:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def try_xdotool(*words):
    """The window that a command is meant for may have closed by itself."""
    subprocess.run(["xdotool", *map(str, words)], capture_output=True)


class Soak(WindowTest):
    def catch_up(self, game):
        """Asking the game something waits until it has handled what came before."""
        self.assertEqual(game.window.name, "Tilewise", game.process.output)

    def would_enter_quit(self, game):
        self.catch_up(game)
        return self.desktop.get_setting("enter-quits") == "true"

    def send_event(self, game, dice):
        kind = dice.random()

        if kind < 0.55:
            try_xdotool("key", dice.choice(MOVES))
        elif kind < 0.8:
            key = dice.choice(KEYS)
            if key != "Return" or not self.would_enter_quit(game):
                try_xdotool("key", key)
        elif kind < 0.96:
            # Below the header bar, whose close button would end the run.
            try_xdotool("mousemove", "-w", game.window_id, dice.randrange(10, 470),
                        dice.randrange(HEADER_HEIGHT, 630), "click", "--delay", 0, 1)
        elif kind < 0.98:
            try_xdotool("windowsize", game.window_id, dice.randint(360, 1200),
                        dice.randint(480, 800))
        else:
            key = dice.choice(list(SETTINGS))
            self.desktop.set_setting(key, dice.choice(SETTINGS[key]))

    def start(self):
        game = self.launch()

        # GTK 4.8 leaks a task if there is nothing to paste.
        game.press("ctrl+c")
        return game

    def send_round(self, game, dice):
        """Returns whether a file chooser came up."""
        met_chooser = False

        for _ in range(N_EVENTS // N_ROUNDS // BATCH):
            for _ in range(BATCH):
                self.send_event(game, dice)

            self.catch_up(game)
            title = self.desktop.get_active_title()
            met_chooser |= title in FILE_CHOOSERS
            if title in FILE_CHOOSERS or (title and title != "Tilewise" and dice.random() < 0.5):
                try_xdotool("key", "Escape")
            elif not title:
                try_xdotool("windowactivate", game.window_id)
        return met_chooser

    def test_no_fault_under_the_sanitizers(self):
        """A warning or a crash ends the game, and a leak shows in its exit status.

        GTK's file chooser leaks where no suppression can name it. So each round has a process of
        its own, which is killed instead if it has shown one.
        """
        dice = random.Random(SEED)
        n_clean_exits = 0

        for _ in range(N_ROUNDS):
            game = self.start()
            if self.send_round(game, dice):
                game.process.kill()
            else:
                game.process.terminate()
                n_clean_exits += 1

        print(f"# rounds checked for leaks: {n_clean_exits} of {N_ROUNDS}")
        self.assertGreaterEqual(n_clean_exits, N_ROUNDS // 2)

    def test_memory_stays_level(self):
        """For a plain build: a sanitizer's own records grow with every new call stack."""
        dice = random.Random(SEED)
        game = self.start()
        sizes = []

        for _ in range(N_ROUNDS):
            self.send_round(game, dice)
            sizes.append(round(get_private_megabytes(game.process.pid), 1))

        print(f"# megabytes after each round: {sizes}")
        # Caches fill at first. A leak would lift even the lowest of the later figures.
        self.assertLess(min(sizes[-3:]), 1.1 * max(sizes[:5]))

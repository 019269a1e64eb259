"""Blind play with the real Orca. Run by build-aux/check-release."""

from harness.case import WindowTest
from harness.orca import Orca
from harness.waiting import NotYet, wait_for
from test_training import CRISIS

PUZZLE = "0 1 2/4 5 3/7 8 6"


class BlindPlay(WindowTest):
    def start(self, *arguments, orca_first=True):
        # GTK 4.8 warns when Orca asks where on the screen something is.
        self.variables["G_DEBUG"] = "fatal-criticals"
        self.expected = []
        if not orca_first:
            self.game = self.launch(*arguments)
            self.game.expect_announcement("New Game")
        self.orca = self.enterContext(Orca(self.desktop.home))
        if orca_first:
            self.game = self.launch(*arguments)

    def hear(self, *phrases):
        """Waits for the phrases. All that the test has ever expected must have come just once for
        each time, so an echo that comes late fails the next step."""
        self.expected += phrases

        def match():
            heard, due = "\n".join(self.orca.utterances), "\n".join(self.expected)
            for phrase in self.expected:
                self.assertLessEqual(heard.count(phrase), due.count(phrase),
                                     f"“{phrase}” was repeated in:\n{heard}")
                if heard.count(phrase) < due.count(phrase):
                    raise NotYet(f"“{phrase}” is missing from:\n{heard}")
            return True

        wait_for(match, "Orca to speak")

    def press(self, key, *phrases):
        self.game.press(key)
        self.hear(*phrases)

    def finish(self):
        """One more step, after which any echo of the last has come."""
        self.press("ctrl+9", "There is no row 9")

    def test_2048(self):
        first_move = "Left. Merged 4 at row 1, column 1. New 2 at row 2, column 3. 4 points, 1 move"
        self.start("--board", "2 2 4/0 0 0/0 0 0")
        self.hear("New Game. 2048, 3 by 3. Row 1: 2, 2, 4. Row 2: empty. Row 3: empty")

        self.press("Up", "Nothing moved")
        self.press("Up", "Nothing moved")
        self.press("Left", first_move)
        self.press("ctrl+h", "Hint: ")
        self.press("ctrl+h", "Hint: ")
        self.press("ctrl+shift+b", "Row 1: 4, 4, empty. Row 2: empty, empty, 2. Row 3: empty")
        self.press("ctrl+2", "Row 2: empty, empty, 2")
        self.press("alt+3", "Column 3: empty, 2, empty")
        self.press("2", "2 at row 2, column 3")
        self.press("ctrl+shift+t", "Highest tile: 4 at row 1, column 1; row 1, column 2")
        self.press("ctrl+shift+g", "6 empty cells: row 1, column 3; row 2, column 1; ")

        # With the focus on a cell.
        self.press("ctrl+Right", "Row 1, column 1: 4")
        self.press("ctrl+h", "Hint: ")
        self.press("ctrl+z", "Move undone. 0 points, 0 moves")
        self.press("ctrl+c", "Board copied")
        self.press("ctrl+c", "Board copied")
        self.press("Left", first_move)
        self.press("Left", "Left. Merged 8 at row 1, column 1.", "12 points, 2 moves")
        self.finish()

    def test_winning(self):
        self.start("--board", "16 16 0/0 0 0/0 0 0", "--target", 32)
        self.hear("New Game. 2048, 3 by 3. Row 1: ")

        self.press("Left", "Left. Merged 32 at row 1, column 1.", "You Win!", "32 points, 1 move")
        self.press("ctrl+n", "New Game. 2048, 3 by 3. Row 1: ")
        self.finish()

    def test_puzzle(self):
        self.start("--game", "puzzle", "--board", PUZZLE)
        self.hear("New Game. Sliding Puzzle, 3 by 3. Row 1: empty, 1, 2. Row 2: 4, 5, 3. "
                  "Row 3: 7, 8, 6")

        self.press("ctrl+shift+g", "Gap at row 1, column 1")
        self.press("6", "6 at row 3, column 3")
        self.press("ctrl+h", "Hint: tile 1, Left. Shortest path: 4 moves")
        self.press("Left", "Left. 1 to row 1, column 1. ", "Hint: tile 2, Left.")
        self.press("ctrl+p", "Paused")
        self.press("ctrl+p", "Resumed")
        self.press("Left", "Left. 2 to row 1, column 2. ", "Hint: tile 3, Up.")
        self.press("Up", "Up. 3 to row 1, column 3. ", "Hint: tile 6, Up.")
        self.press("Up", "Up. 6 to row 2, column 3. ", ", 4 moves, ")
        self.finish()

    def test_the_tutor_from_the_menu(self):
        self.start("--game", "puzzle", "--board", PUZZLE)
        self.hear("New Game.")

        self.press("F10", "Saved Games")
        self.press("Down", "Records")
        self.press("Down", "Review Game")
        self.press("Down", "Coach")
        self.game.press("Return")
        self.press("Down", "Hint on Every Move")
        self.press("Down", "Teach Me")
        for key in "Return", "ctrl+h":
            self.press(key, "Bring 1 home, to row 1, column 1.",
                       "Next move: tile 1, Left. 1 at row 1, column 2. Gap at row 1, column 1")
        self.finish()

    def test_review_and_drill(self):
        blunder = "After Right, any new tile ends the game."
        self.start("--board", CRISIS)
        self.hear("New Game. 2048, 4 by 4. Row 1: 256, 128, 64, 16.")
        self.press("Right", "Right. New 2 at row 4, column 1. Game Over. 0 points, 1 move")

        self.press("ctrl+e", "slipped away at move 1.")
        self.game.press(*["shift+Tab"] * 8, interval=300)
        self.hear("Chance of the next tile, for a player of your level: 100% at first")
        self.press("Home", blunder)
        self.press("alt+1", "Column 1: 256, 8, 16, 8")
        self.press("Right", "The last position")
        self.press("Left", blunder)

        self.press("ctrl+l", "Learn")
        self.press("Tab", "Today’s Exercise")
        self.press("Tab", "One try without undo")
        self.press("Tab", "1 drill is due")
        self.press("Return", "Row 1: 16, 64, 128, 256.", "Make 512 in 6 moves.")
        self.press("Down", "Down. New ", "Good. 5 moves to go.")
        self.finish()

    def test_records(self):
        self.start()
        self.hear("New Game. 2048, 4 by 4.")
        self.game.press("Left", "Down", "Right", "Up")
        self.press("ctrl+n", "New Game. 2048, 4 by 4.", "Previous game saved")

        self.press("ctrl+t", "Records")
        self.game.tab_to(self.game.window.find("label", "Played: 1"))
        self.hear("Played: 1")
        self.press("Tab", "Won: 0")
        self.press("Tab", "Top Ten")
        self.press("Tab", " points on ")
        self.press("Tab", ": 1 game")
        self.press("Escape", "2048, 4 by 4.")
        self.finish()

    def test_setting_up_a_board(self):
        self.start("--board", "2 2 4/0 0 0/0 0 0")
        self.hear("New Game.")

        self.press("ctrl+b", "Set Up Board")
        self.press("8", "Row 1, column 1: 8. The board can be played")
        self.press("Right", "Row 1, column 2: 2")
        self.press("1", "Row 1, column 2: 16")
        self.press("Down", "Row 2, column 2: empty")
        self.press("4", "Row 2, column 2: 4")
        self.finish()

    def test_buttons_and_dialogs_have_one_plain_name(self):
        self.start("--board", "2 2 4/0 0 0/0 0 0")
        self.hear("New Game.")

        self.press("Left", "Left. Merged 4")
        self.press("Tab", "Undo")
        self.press("Down", "Down. ")
        self.press("ctrl+comma", "Board Size")
        self.game.close_dialog()
        self.finish()
        self.assertNotIn("Gtk", "".join(self.orca.utterances))

    def test_orca_starts_during_a_game(self):
        self.start("--game", "puzzle", "--board", PUZZLE, orca_first=False)

        self.press("Left", "Left. 1 to row 1, column 1. ")
        self.finish()

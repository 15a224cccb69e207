"""The Watch page, in the real window."""

import struct
import unittest

import pyatspi
from driver import LANGUAGES, App, get_clipboard, names_of, xdotool

COUNTERS = ("Tries", "Placements", "Backtracks", "Solutions")
ATTACK = {
    "en": "Row 3, column 2 is attacked by the queen in row 2, column 3 along the anti-diagonal.",
    "zh_CN": "第 3 行第 2 列受到第 2 行第 3 列的皇后沿次对角线的攻击。",
}
PROOF = {"en": "proves that there is no solution", "zh_CN": "证明了：3 皇后问题无解"}


class Page:
    """The page's widgets, looked up once while it shows the stack at step 0."""

    def __init__(self, app):
        self.app = app
        self.step = app.find(app.tr("Step %s") % 0)
        nodes = app.nodes()
        names = [node.name for node in nodes]
        self.named = {name: node for node in reversed(nodes) for name in names_of(node)}
        first = names.index(app.tr(COUNTERS[0]))
        self.counters = [nodes[names.index(app.tr(name), first) + 1] for name in COUNTERS]
        self.status = next(node for node in nodes if node.getRoleName() == "status bar")
        self.tree = next(node for node in reversed(nodes) if node.getRoleName() == "tree")
        self.data = self["the stack is empty"]
        self.play = self["Play the Search"]

    def __getitem__(self, name):
        return self.named[self.app.tr(name)]

    def click(self, name):
        self.app.click(self[name])

    def expect(self, node, part):
        self.app.wait(lambda: part in node.name, lambda: f"{part!r} in {node.name!r}")

    def expect_step(self, index):
        name = self.app.tr("Step %s") % index
        self.app.wait(lambda: self.step.name == name, lambda: f"{name}, not {self.step.name}")

    def expect_counters(self, expected):
        def read():
            return " ".join(node.name for node in self.counters)
        self.app.wait(lambda: read() == expected, lambda: f"{expected}, not {read()}")

    def lit_lines(self):
        return [line.name for line in self["Pseudocode"] if line.description]


class WatchTest(unittest.TestCase):
    def test_the_page(self):
        for language in LANGUAGES:
            with self.subTest(language), App(
                    "--page", "watch", "--size", 4, language=language) as app:
                page = Page(app)
                self.follow_four_queens(app, page, language)
                if language == "en":
                    self.use_the_tree(app, page)
                    self.start_from_play(app, page)
                    self.play_fast(app, page)
                    self.give_a_lecture(app, page)
                app.set_board_size(3)
                app.key("ctrl+n")
                page.expect(page.status, PROOF[language])

    def follow_four_queens(self, app, page, language):
        app.key(*["Next"] * 13, "Prior")
        page.expect_step(12)
        page.expect(page.status, ATTACK[language])
        self.assertEqual(page.lit_lines(), [app.tr("if one of them attacks it, pop it")])
        self.assertEqual(page.data.name, app.tr("The stack, from the bottom: %s") % "1 3")

        page.click("Attack Map")
        page.expect(page.data, "9 1 1 1; 1 1 9 1; 1 1 1 1; 1 0 1 1")
        page.expect(page.status, ATTACK[language])
        page.click("Skip to the Next Backtrack")
        page.expect_counters("8 2 1 0")
        page.expect(page.data, "9 1 1 1; 1 1 0 0; 1 0 1 0; 1 0 0 1")
        page.click("Skip to the Next Solution")
        page.expect_counters("26 8 4 1")

        page["Position in the Run So Far"].queryValue().currentValue = 12
        page.expect_step(12)
        page.click("Restart the Search")
        page.expect_counters("0 0 0 0")

    def use_the_tree(self, app, page):
        app.key("ctrl+n")
        page.expect_step(57)
        page.click("Stack")
        app.key("Tab", "Tab", "Up", "Up", "Left", "Left")
        app.wait(lambda: page.tree.description == "Row 2, column 3: dead end", "the cursor to move")
        app.key("Return")
        page.expect_step(8)

        # Around by the header bar and the board: the slider is the first of the controls.
        app.key("alt+z")
        app.tab_to("Main Menu")
        app.key("Tab", "Tab", "Left")
        page.expect_step(7)

        height = page.tree.queryComponent().getExtents(pyatspi.WINDOW_COORDS).height
        app.point_at(page.tree)
        xdotool("mousemove_relative", "--", 8, 10 - height // 2, "click", 1)  # the root
        page.expect_step(0)

    def start_from_play(self, app, page):
        app.key("alt+2")
        app.wait(lambda: app.status() != page.status.name, "the Play page")
        app.set_board_size(4)
        square = app.square(2, 1)
        app.click(square)
        page.expect(square, "queen")
        app.key("alt+3")
        app.click("Start from Play")
        page.expect(page.status, "already on the board stay")
        app.key("ctrl+n")
        page.expect(page.data, "1 3 4 2")

    def play_fast(self, app, page):
        app.set_board_size(8)
        page.click("Speed")
        app.find("Fastest")
        app.key("End", "Return")
        app.wait(lambda: app.lookup("1 step/s") is None, "the list to close")
        app.click(page.play)
        page.expect_counters("15,720 2,056 2,056 92")

        app.set_board_size(30)
        app.key("ctrl+n")
        page.expect(page.play, "Stop")
        app.click(page.play)
        page.expect(page.play, "Play")
        for change in (lambda: page.click("Attack Map"), lambda: app.set_board_size(4)):
            app.click(page.play)
            page.expect(page.play, "Pause")
            change()
            page.expect_counters("0 0 0 0")
            page.expect(page.play, "Play")

    def give_a_lecture(self, app, page):
        line = page["To fill a row:"].queryComponent()
        usual = line.getExtents(pyatspi.WINDOW_COORDS).height
        app.key("F11")
        app.wait(lambda: line.getExtents(pyatspi.WINDOW_COORDS).height > usual, "larger text")
        app.key("Next")
        page.expect_step(1)

        app.key("ctrl+shift+c")
        png = app.wait(lambda: get_clipboard("image/png"), "a copied image")
        width, height = struct.unpack(">II", png[16:24])
        self.assertGreater(height, width, "the sentence goes under the square board")


if __name__ == "__main__":
    unittest.main()

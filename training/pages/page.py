"""One picture: a board, what stands around it, and how it was copied."""

import math
from collections.abc import Sequence

import cairo
import cv2
import numpy as np
from numpy.typing import NDArray

from training.pages import answers, islands, margins, runs
from training.pages.board import Board
from training.pages.colours import WHITE, grey, hue, lightness
from training.pages.dice import Dice
from training.pages.fonts import Box, Fonts
from training.pages.furniture import Furniture
from training.pages.hand import Digits, Hand
from training.pages.outlines import outline
from training.pages.pen import Pen
from training.pages.recipes import AROUND, Recipe
from training.pages.spoil import Picture, Spoiler
from training.pages.style import Style


class Page:
    """Positions are in the cells of the main board, from its top left corner."""

    picture: Picture
    hidden: Picture

    def __init__(self, seed: int, fonts: Fonts, digits: Digits, written: bool = False, favoured: Sequence[str] = ()) -> None:
        """A written page is paper, with entries by hand."""
        self.dice = dice = Dice(seed)
        self.recipe, self.written = Recipe(dice, not written, favoured), written
        self.answer = "entries" if written else self.recipe.wanted
        self.medium = dice.pick(
            {"screen": 0 if self.answer in answers.NAMED else 48, "scan": 15, "photo": 34, "bilevel": 6, "dithered": 1.5}
        )
        plain = self.medium in ("bilevel", "dithered")
        self.pitch = dice.scale(32, 76) if self.recipe.small_print or plain else dice.scale(15, 64)
        self.mono = plain or dice.chance({"scan": 0.5, "photo": 0.15}.get(self.medium, 0.03) + 0.25 * self.recipe.icy)
        self.rows, self.cols = (dice.pick({1: 0.1, 2: 0.2, 3: 0.6, 4: 1, 5: 1.5, 6: 2, 7: 2, 8: 3, 9: 4, 10: 3, 11: 1}) for _ in range(2))
        if self.recipe.form:
            self.rows, self.cols = (dice.randint(4, 10) for _ in range(2))
        self.extent = self.choose_extent()
        surface = self.open_surface()
        self.style = Style(dice, fonts, self.medium, self.pitch, self.mono)
        self.boards: list[Board] = []
        self.draw(digits)
        pixels = np.ndarray((surface.get_height(), surface.get_width(), 4), np.uint8, surface.get_data())
        spoiler = Spoiler(dice, cv2.cvtColor(pixels, cv2.COLOR_BGRA2RGB), self.pitch, 0.025 if self.recipe.small_print else 1)
        spoiler.spoil(self.medium, self.mono)
        self.picture, self.hidden = spoiler.picture, spoiler.hidden

    def choose_extent(self) -> Box:
        """The picture may end well clear of the board, right at its frame, or within it."""
        dice = self.dice
        kind = dice.pick({"wide": 6, "close": 2, "tight": 1.5, "phone": 1.2})
        least = 1.05 * (margins.outside_clues in self.recipe.layers)
        reach = {"wide": (1.5, 3.3), "close": (0.2, 1.5), "tight": (0.0, 0.15), "phone": (0.0, 0.3)}[kind]
        room = [dice.uniform(*reach) + least * (kind != "wide") * dice.chance(0.9) for _ in range(4)]
        if kind == "phone" or (self.recipe.icy and dice.chance(0.7)):
            room = [dice.uniform(1.5, 3.3) if side % 2 == 0 or self.recipe.icy else near for side, near in enumerate(room)]
        if dice.chance(0.1) and min(self.rows, self.cols) > 4:
            room[dice.randrange(4)] = -dice.uniform(0.05, 2)
        if self.recipe.form is runs.runs:
            room[0], room[3] = (dice.uniform(runs.DEEPEST - 1, runs.DEEPEST + 2) for _ in range(2))
        return -room[3], -room[0], self.cols + room[1], self.rows + room[2]

    def open_surface(self) -> cairo.ImageSurface:
        dice, (left, top, right, bottom) = self.dice, self.extent
        aspect = math.sqrt(dice.pick({1: 6, dice.scale(0.75, 1.33): 1}))
        wide, tall = self.pitch * aspect, self.pitch / aspect
        surface = cairo.ImageSurface(cairo.FORMAT_RGB24, max(int((right - left) * wide), 16), max(int((bottom - top) * tall), 16))
        context = cairo.Context(surface)
        context.translate(surface.get_width() / 2, surface.get_height() / 2)
        context.rotate(0 if self.medium == "screen" else dice.gauss(0, 0.04 if self.medium == "photo" else 0.012))
        context.scale(wide, tall)
        context.translate(-(left + right) / 2, -(top + bottom) / 2)
        context.set_tolerance(0.2)
        xx, yx, xy, yy, x0, y0 = (getattr(context.get_matrix(), name) for name in ("xx", "yx", "xy", "yy", "x0", "y0"))
        # OpenCV puts a pixel's middle at whole coordinates, and Cairo its corner.
        self.to_picture: NDArray[np.float64] = np.array([[xx, xy, x0 - 0.5], [yx, yy, y0 - 0.5], [0, 0, 1]])
        self.pen = Pen(context, self.mono, dice.pick({0: 88, 1: 4, 2: 4, 3: 4}))
        return surface

    def draw(self, digits: Digits) -> None:
        dice, pen, style = self.dice, self.pen, self.style
        backdrops = {style.paper: 6, WHITE: 3, grey(dice.random()): 1, hue(dice, (0, 0.7), (0.1, 1)): 0.7}
        backdrop = WHITE if self.medium in ("bilevel", "dithered") else dice.pick(backdrops)
        pen.use(backdrop)
        pen.context.paint()
        if dice.chance(0.05):
            Furniture(pen, style, self.extent).draw()
            return
        outside = not AROUND.keys().isdisjoint(self.recipe.layers) or self.recipe.icy or self.recipe.form is runs.runs
        if backdrop != style.paper and (dice.chance(0.4) or self.recipe.form is islands.islands or (outside and lightness(backdrop) < 0.7)):
            rim = runs.DEEPEST + 1 if outside else dice.scale(0.05, 2)
            pen.box(-rim, -rim, self.cols + rim, self.rows + rim, dice.choice((0, 0.3))).paint(style.paper)
        if not outside and dice.chance(0.1):
            rim = dice.scale(0.2, 0.9)
            pen.box(-rim, -rim, self.cols + rim, self.rows + rim, dice.choice((0, 0.2))).stroke(
                style.toned(dice.uniform(0.2, 1)), style.bold
            )
        board = Board(pen, style, self.rows, self.cols, outline(dice, self.rows, self.cols, self.recipe.outline))
        if self.recipe.form is islands.islands and dice.chance(0.25):
            islands.islands(board, Hand(board, digits))
        else:
            self.recipe.draw(board)
        usually = 0.05 if self.medium == "screen" else 0.5
        if board.cells and not board.answered and (self.answer in answers.NAMED or dice.chance(usually)):
            answers.write(Hand(board, digits), self.recipe.icy, self.answer)
        if self.medium in ("screen", "scan") and dice.chance(0.05):
            Furniture(pen, style, (0, 0, self.cols, self.rows)).watermark()
        self.boards.append(board)
        for side in range(4):
            gap = board.clearance[side] + 1.2 * self.recipe.icy + dice.scale(0.02, 1.5)
            if dice.chance(0.07):
                self.neighbour(side, dice.choice((gap + 0.15, max(gap, 1))))
            elif side % 2 == 0 and dice.chance(0.07):
                Furniture(pen, style, self.beside(side, board.clearance[side] - 0.07)).bar()
            elif dice.chance(0.5):
                Furniture(pen, style, self.beside(side, gap)).draw()

    def beside(self, side: int, gap: float) -> Box:
        left, top, right, bottom = self.extent
        if side % 2:
            return (self.cols + gap, top, right + 2, bottom) if side == 1 else (left - 2, top, -gap, bottom)
        start, end = self.dice.choice(((left, right), (0, self.cols)))
        return (start, self.rows + gap, end, bottom + 1) if side == 2 else (start, top - 1, end, -gap)

    def neighbour(self, side: int, gap: float) -> None:
        """Another board, often ruled alike and in line."""
        dice, recipe = self.dice, Recipe(self.dice, alone=False)
        size, alike = dice.pick({1: 3, dice.uniform(0.4, 1.2): 2}), dice.chance(0.7)
        if alike:
            recipe.ruling = self.recipe.ruling
        if recipe.ruling.__name__ in ("dots", "tiles"):
            gap += 0.45  # A whole cell between two fields of dots would be a column of one board.
        recipe.layers = [layer for layer in recipe.layers if layer not in AROUND]
        across = int(4 / size)
        rows, cols = (int(self.rows / size) or 1, across) if side % 2 else (across, int(self.cols / size) or 1)
        rows, cols = min(rows, 12), min(cols, 12)
        slide = dice.choice((0, 0, dice.about(1)))
        board = Board(self.pen, self.style, rows, cols, outline(dice, rows, cols, "full"))
        board.size = size
        board.origin = [(slide, -gap - rows * size), (self.cols + gap, slide), (slide, self.rows + gap), (-gap - cols * size, slide)][side]
        with self.pen.at(*board.origin, size=size):
            recipe.draw(board)
        self.boards.append(board)

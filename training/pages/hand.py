"""What a solver adds in pen or pencil. Digits come from MNIST, and all else is simulated."""

import math
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from string import ascii_uppercase

import cairo
import cv2
import numpy as np
from numpy.typing import NDArray

from training.pages.board import Board, Spot, between, edge_of, ends, middle
from training.pages.colours import grey
from training.pages.fonts import Point

SIDE = 64


class Digits:
    """MNIST's training set, or its test set for the held-out pages."""

    def __init__(self, packages: Path, held_out: bool) -> None:
        stem = packages / "mnist/package/data" / ("t10k" if held_out else "train")
        self.pictures = np.fromfile(f"{stem}-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
        self.values = np.fromfile(f"{stem}-labels-idx1-ubyte", np.uint8, offset=8)
        self.skeleton = lru_cache(maxsize=None)(self.thinned)

    def thinned(self, index: int) -> NDArray[np.uint8]:
        """The middle line of a digit, since MNIST's strokes are far thicker than a pen's."""
        large = cv2.resize(self.pictures[index], (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
        return np.asarray(cv2.ximgproc.thinning(cv2.threshold(large, 100, 255, cv2.THRESH_BINARY)[1]), np.uint8)


class Hand:
    def __init__(self, board: Board, digits: Digits) -> None:
        self.board, self.digits, self.dice, self.pen = board, digits, board.dice, board.pen
        dice = board.dice
        pencil, blue = grey(dice.uniform(0.25, 0.62)), (dice.uniform(0, 0.25), dice.uniform(0.1, 0.35), dice.uniform(0.4, 0.8))
        self.colour = dice.pick({pencil: 4, blue: 4, grey(0.12): 1.5, (0.8, 0.15, 0.15): 0.7})
        if board.style.medium == "bilevel":
            self.colour = grey(0.15)
        self.width = max(dice.uniform(0.02, 0.06), board.style.pixel)

    def wobble(self, *points: Point, alpha: float = 1) -> None:
        """Joins points by strokes that are not quite straight."""
        dice, context = self.dice, self.pen.context
        shaken = [(x + dice.gauss(0, 0.04), y + dice.gauss(0, 0.04)) for x, y in points]
        context.move_to(*shaken[0])
        for (x0, y0), (x1, y1) in pairwise(shaken):
            bend = [v + dice.gauss(0, 0.035) for t in (0.3, 0.7) for v in (x0 + t * (x1 - x0), y0 + t * (y1 - y0))]
            context.curve_to(bend[0], bend[1], bend[2], bend[3], x1, y1)
        self.pen.stroke(self.colour, self.width * dice.uniform(0.8, 1.2), "round", alpha=alpha * dice.uniform(0.75, 1))

    def ring(self, x: float, y: float, radius: float) -> None:
        """A circle that does not quite close, or overshoots."""
        dice = self.dice
        start, sweep, oval, drift = dice.uniform(0, math.tau), dice.uniform(0.95, 1.15), dice.about(0.12), dice.about(0.12)
        with self.pen.at(x, y, start):
            turns = [(sweep * math.tau * i / 30, radius * (1 + drift * (i / 30 - 0.5) + dice.gauss(0, 0.012))) for i in range(31)]
            self.pen.trail(*(((1 + oval) * r * math.cos(angle), (1 - oval) * r * math.sin(angle)) for angle, r in turns))
        self.pen.stroke(self.colour, self.width, "round")

    def continental(self, x: float, y: float, height: float, alpha: float) -> Spot:
        """A digit as much of Europe writes it, and MNIST's writers seldom do."""
        dice = self.dice
        flag, foot = (-dice.uniform(0.2, 0.55), dice.uniform(-0.25, 0.2)), [(-0.3, 0.5), (0.3, 0.5)]
        forms = [
            *[("1", [[flag, (0, -0.5), (dice.about(0.1), 0.5)]])] * 2,
            ("1", [[flag, (0, -0.5), (0, 0.5)], foot]),
            ("7", [[(-0.3, -0.5), (0.3, -0.5), (-0.1, 0.5)], [(-0.2, 0), (0.35, 0)]]),
            ("4", [[(0, -0.5), (-0.35, 0.2), (0.35, 0.2)], [(0.1, -0.1), (0.1, 0.5)]]),
        ]
        (text, strokes), slant = dice.choice(forms), dice.uniform(-0.1, 0.3)
        lines = [[(height * (u - slant * v + dice.gauss(0, 0.03)), height * (v + dice.gauss(0, 0.03))) for u, v in s] for s in strokes]
        xs, ys = zip(*(point for line in lines for point in line), strict=True)
        with self.pen.at(x, y, self.pen.turn * math.pi / 2):
            for line in lines:
                self.pen.trail(*((u - (min(xs) + max(xs)) / 2, v - (min(ys) + max(ys)) / 2) for u, v in line))
        self.pen.stroke(self.colour, min(self.width * dice.uniform(1, 2), height / 4.5), "round", alpha=alpha)
        wide, tall = max(xs) - min(xs) + self.width, max(ys) - min(ys) + self.width
        return Spot("written", (x, y, tall, wide) if self.pen.turn % 2 else (x, y, wide, tall), text)

    def digit(self, x: float, y: float, height: float, alpha: float = 1) -> Spot:
        if self.dice.chance(0.2):
            return self.continental(x, y, height, alpha)
        index = self.dice.randrange(len(self.digits.values))
        line = self.digits.skeleton(index)
        left, top, wide, tall = cv2.boundingRect(line)
        size = height / max(tall, 30)
        spread = min(max(self.width / size / 2.5, 0.7), 2.2)
        ink = cv2.convertScaleAbs(cv2.GaussianBlur(line, (0, 0), spread), alpha=3.6 * spread)
        with self.pen.at(x, y, self.pen.turn * math.pi / 2, size):
            self.pen.use(self.colour, alpha * self.dice.uniform(0.8, 1))
            mask = cairo.ImageSurface.create_for_data(ink.data, cairo.FORMAT_A8, SIDE, SIDE)
            self.pen.context.mask_surface(mask, -left - wide / 2, -top - tall / 2)
        width, height = wide * size + self.width, tall * size + self.width
        return Spot("written", (x, y, height, width) if self.pen.turn % 2 else (x, y, width, height), str(self.digits.values[index]))

    def entries(self) -> None:
        board, dice = self.board, self.dice
        height, font = dice.uniform(0.42, 0.75), dice.choice(board.style.fonts.hands)
        letters = dice.chance(0.15)
        for cell in board.some(0.15, 1.1):
            x, y = middle(cell)
            x, y, tall = x + dice.gauss(0, 0.06), y + dice.gauss(0, 0.05), height * dice.uniform(0.85, 1.15)
            if dice.chance(0.06):
                self.digit(x + dice.about(0.1), y + dice.about(0.1), tall, dice.uniform(0.1, 0.25))
                board.label(cell, "scribble", "erasure")
                if dice.chance(0.5):
                    continue
            if dice.chance(0.12):
                for i in dice.sample(range(6), dice.randint(1, 3)):
                    note = self.digit(cell[1] + 0.22 + 0.28 * (i % 3), cell[0] + 0.22 + 0.55 * (i // 3), dice.uniform(0.18, 0.28))
                    board.spots.append(replace(note, kind="note"))
            elif letters or dice.chance(0.15):
                face = replace(board.style.face, font=font, colour=self.colour, height=tall, squeeze=dice.uniform(0.75, 1.1), weight=0)
                text = dice.choice(ascii_uppercase) if letters else str(dice.randint(1, dice.choice((9, 9, 20))))
                board.write(face, text, (x, y), kind="written")
            else:
                board.spots.append(self.digit(x, y, tall))

    def loop(self) -> None:
        for path in self.board.paths(self.dice.randint(2, 10), 20):
            self.wobble(*map(middle, path))
            for a, b in pairwise(path):
                self.board.label_edge(edge_of(a, b), "stroke", "across")

    def borders(self) -> None:
        regions, share = self.board.divide(2, 10), self.dice.uniform(0.4, 1)
        for edge in self.board.edges:
            if regions.get(edge[0]) != regions.get(edge[1]) and self.dice.chance(share):
                self.wobble(*ends(edge))
                self.board.label_edge(edge, "stroke", "along")
            elif self.dice.chance(0.08):
                self.cross(*between(edge), 0.12)
                self.board.label_edge(edge, "stroke", "cross")

    def cross(self, x: float, y: float, reach: float) -> None:
        self.wobble((x - reach, y - reach), (x + reach, y + reach))
        self.wobble((x + reach, y - reach), (x - reach, y + reach))

    def fills(self) -> None:
        """Shading or marks for the answer, and crosses for what is not."""
        dice, answer = self.dice, self.dice.pick({"shading": 3, "star": 1, "ring": 1})
        strokes, reach, slant = dice.randint(6, 22), dice.uniform(0.15, 0.36), dice.uniform(0, math.pi)
        for cell in self.board.some(0.2, 0.7):
            x, y = middle(cell)
            if dice.chance(0.3):
                self.cross(x, y, reach)
                self.board.label(cell, "scribble", "cross")
                continue
            with self.pen.at(x, y, slant + dice.about(0.3)):
                if answer == "shading":
                    self.wobble(*((0.8 * (i / strokes - 0.5), 0.38 * (-1) ** i) for i in range(strokes + 1)))
                else:
                    turn, corners = (0.8 * math.pi, 6) if answer == "star" else (0.25 * math.pi, 10)
                    self.wobble(*((0.33 * math.cos(turn * i), 0.33 * math.sin(turn * i)) for i in range(corners)))
            self.board.label(cell, "scribble", "shading" if answer == "shading" else "mark")

    def write(self) -> None:
        self.dice.pick({self.entries: 5, self.loop: 1.3, self.borders: 1.3, self.fills: 1.8})()

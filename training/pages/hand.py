"""A pen or pencil in someone's hand. Some digits come from MNIST, and all else is simulated."""

import math
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import cairo
import cv2
import numpy as np
from numpy.typing import NDArray

from training.pages.board import Board, Spot
from training.pages.colours import grey
from training.pages.fonts import Point
from training.pages.script import smoothed, strokes_of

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
        pencil, blue = grey(dice.uniform(0.2, 0.68)), (dice.uniform(0, 0.35), dice.uniform(0.1, 0.35), dice.uniform(0.4, 0.8))
        red = (dice.uniform(0.55, 0.95), dice.uniform(0.1, 0.3), dice.uniform(0.1, 0.3))
        self.colour = dice.pick({pencil: 5, blue: 3, grey(0.12): 2.2, red: 1, (0.1, 0.5, 0.25): 0.3})
        if board.style.medium == "bilevel":
            self.colour = grey(0.15)
        self.width = max(dice.scale(0.018, 0.1), board.style.pixel * (1.3 if board.style.medium == "bilevel" else 0.8))
        self.uneven = dice.uniform(0.3, 0.75) if self.colour == pencil else 0.3
        self.slant, self.shake = dice.triangular(-0.2, 0.4, 0.05), dice.uniform(0.012, 0.065)

    def draw(self, points: list[Point], alpha: float = 1, width: float = 0) -> None:
        """One stroke, pressed harder in some parts than in others."""
        width, cut = (width or self.width) * self.dice.uniform(0.85, 1.15), self.dice.randrange(len(points))
        for part in (points[: cut + 1], points[cut:]):
            self.pen.trail(*part).stroke(self.colour, width, "round", alpha=alpha * self.pressure())

    def pressure(self) -> float:
        return 1 - self.uneven * self.dice.random() ** 2

    def wobble(self, *points: Point, shake: float = 0.04, rounded: bool = False) -> None:
        """Joins points by strokes that are not quite straight."""
        dice = self.dice
        shaken = [(x + dice.gauss(0, shake), y + dice.gauss(0, shake)) for x, y in points]
        curve = smoothed(shaken) if rounded else shaken[:1]
        for (x0, y0), (x1, y1) in () if rounded else pairwise(shaken):
            bends = [(x0 + t * (x1 - x0) + dice.gauss(0, shake / 2.5), y0 + t * (y1 - y0) + dice.gauss(0, shake / 2.5)) for t in (0.3, 0.7)]
            curve += smoothed([(x0, y0), *bends, (x1, y1)], 2)
        self.draw(curve)

    def ring(self, x: float, y: float, radius: float) -> None:
        """A circle that does not quite close, or overshoots."""
        dice = self.dice
        start, sweep, oval, drift = dice.uniform(0, math.tau), dice.uniform(0.95, 1.15), dice.about(0.12), dice.about(0.12)
        with self.pen.at(x, y, start):
            turns = [(sweep * math.tau * i / 30, radius * (1 + drift * (i / 30 - 0.5) + dice.gauss(0, 0.012))) for i in range(31)]
            self.pen.trail(*(((1 + oval) * r * math.cos(angle), (1 - oval) * r * math.sin(angle)) for angle, r in turns))
        self.pen.stroke(self.colour, self.width, "round")

    def cross(self, x: float, y: float, reach: float) -> None:
        self.wobble((x - reach, y - reach), (x + reach, y + reach), shake=reach / 6)
        self.wobble((x + reach, y - reach), (x - reach, y + reach), shake=reach / 6)

    def scrawl(self, x: float, y: float, reach: float, strokes: int, slant: float) -> None:
        """Strokes to and fro that fill a square, more or less."""
        out = [(i / strokes - 0.5) * 2.4 for i in range(strokes + 1)]
        turned = [complex(u, 1.45 * (-1) ** i) * complex(math.cos(slant), math.sin(slant)) for i, u in enumerate(out)]
        self.wobble(*((x + reach * min(max(z.real, -1), 1), y + reach * min(max(z.imag, -1), 1)) for z in turned), shake=reach / 10)

    def text(self, text: str, x: float, y: float, height: float, alpha: float = 1) -> Spot:
        """Writes characters from their strokes."""
        dice = self.dice
        wide, slant, tilt = dice.uniform(0.42, 0.85) / len(text) ** 0.4, self.slant + dice.about(0.1), dice.gauss(0, 0.08)
        lines = [
            [(height * (wide * (u + 1.25 * i) - slant * v), height * (v - tilt * u)) for u, v in stroke]
            for i, character in enumerate(text)
            for stroke in strokes_of(dice, character, self.shake)
        ]
        xs, ys = zip(*(point for line in lines for point in line), strict=True)
        with self.pen.at(x, y, self.pen.turn * math.pi / 2):
            for line in lines:
                self.draw([(u - (min(xs) + max(xs)) / 2, v - (min(ys) + max(ys)) / 2) for u, v in line], alpha, min(self.width, height / 5))
        return self.spot(text, x, y, max(xs) - min(xs), max(ys) - min(ys))

    def digit(self, x: float, y: float, height: float, alpha: float = 1) -> Spot:
        dice = self.dice
        if dice.chance(0.4):
            return self.text(dice.choice("01123445677899"), x, y, height, alpha)
        index = dice.randrange(len(self.digits.values))
        warp = np.array([[dice.uniform(0.7, 1.1), dice.gauss(0, 0.12), 0], [dice.gauss(0, 0.07), 1, 0]])
        warp[:, 2] = SIDE / 2 * (1 - warp[:, :2].sum(1))
        line = cv2.warpAffine(self.digits.skeleton(index), warp, (SIDE, SIDE))
        left, top, wide, tall = cv2.boundingRect(line)
        size = height / max(tall, 30)
        spread = min(max(self.width / size / 2.5, 0.7), 2.6)
        ink = cv2.convertScaleAbs(cv2.GaussianBlur(line, (0, 0), spread), alpha=3.6 * spread)
        pressures = np.array([[self.pressure() for _ in range(4)] for _ in range(4)], np.float32)
        ink = (ink * cv2.resize(pressures, (SIDE, SIDE))).astype(np.uint8)
        with self.pen.at(x, y, self.pen.turn * math.pi / 2, size):
            self.pen.use(self.colour, alpha)
            mask = cairo.ImageSurface.create_for_data(ink.data, cairo.FORMAT_A8, SIDE, SIDE)
            self.pen.context.mask_surface(mask, -left - wide / 2, -top - tall / 2)
        return self.spot(str(self.digits.values[index]), x, y, wide * size, tall * size)

    def spot(self, text: str, x: float, y: float, width: float, height: float) -> Spot:
        width, height = width + self.width, height + self.width
        return Spot("written", (x, y, height, width) if self.pen.turn % 2 else (x, y, width, height), text)

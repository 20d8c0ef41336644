"""Single written digits, each with the clutter of its cell.

They are drawn without a page, which is twenty times quicker, so that no two are alike.
"""

import math
from functools import lru_cache
from itertools import pairwise
from string import digits

import cairo
import cv2
import numpy as np
from numpy.typing import NDArray

from training.pages.dice import Dice
from training.pages.fonts import Fonts, Glyph
from training.pages.hand import SIDE, Digits
from training.pages.script import strokes_of
from training.pages.spoil import Picture
from training.samples import RECORDS
from training.vocabulary import DIGIT_PIXELS, DIGIT_ROOM

type Floats = NDArray[np.float32]

CANVAS = 2 * DIGIT_PIXELS
TALL = CANVAS / DIGIT_ROOM
XS, YS = np.meshgrid(*[np.arange(CANVAS, dtype=np.float32) - CANVAS / 2] * 2)

# Capitals that no hand writes like a digit.
UNLIKE = "AEFHKMNRVWXXXX"


def outline(glyph: Glyph) -> Picture:
    picture = np.zeros((SIDE, SIDE), np.uint8)
    context = cairo.Context(cairo.ImageSurface.create_for_data(picture.data, cairo.FORMAT_A8, SIDE, SIDE))
    context.translate(SIDE / 2 - 20 * glyph.advance, SIDE / 2 + 20)
    context.scale(40, 40)
    context.append_path(glyph.path())
    context.fill()
    return picture


def digit_crop(grey: Floats) -> Picture:
    """Darkness, from 64 for the ground to 160 for the ink in the middle, however faint that is beside the board's lines."""
    ordered = np.sort(grey, None)
    ground = ordered[int(0.6 * ordered.size)]
    middle = np.sort(grey[8:-8, 12:-12], None)
    depth = max(ground - middle[middle.size // 25], 0) + 4
    return np.asarray(np.clip(64.5 + 96 * (ground - grey) / depth, 0, 255), np.uint8)


class Scribe:
    def __init__(self, seed: int, fonts: Fonts, mnist: Digits) -> None:
        self.fonts, self.mnist = fonts, mnist
        self.dice, self.random = Dice(seed), np.random.default_rng(seed)
        self.noise = self.random.standard_normal((1024, 1024), np.float32)
        self.grain = 2.8 * cv2.GaussianBlur(self.noise, (0, 0), 0.8)
        self.faces = [[outline(font.glyphs[d]) for d in digits] for font in fonts.hands + [fonts.printed(self.dice) for _ in range(300)]]
        self.thinned = lru_cache(maxsize=None)(lambda face, digit: cv2.ximgproc.thinning(self.faces[face][digit]))

    def patch(self, sheet: Floats, side: int = CANVAS) -> Floats:
        top, left = (self.dice.randrange(len(sheet) - side) for _ in range(2))
        return sheet[top : top + side, left : left + side]

    def field(self, knots: int) -> Floats:
        """Smooth noise."""
        return np.asarray(cv2.resize(self.patch(self.noise, knots), (CANVAS, CANVAS), interpolation=cv2.INTER_CUBIC))

    def scripted(self, character: str) -> Picture:
        """A hasty hand stops short, overshoots, misplaces a stroke, or does not lift the pen."""
        dice, picture = self.dice, np.zeros((SIDE, SIDE), np.uint8)
        strokes = [np.array(stroke) for stroke in strokes_of(dice, character, dice.uniform(0.02, 0.06))]
        if dice.chance(0.4):
            for end, stroke in ((0, strokes[0]), (-1, strokes[-1])):
                inner = stroke[3 if end == 0 else -4]
                stroke[end] += dice.uniform(0, 0.2) * (stroke[end] - inner) / (np.linalg.norm(stroke[end] - inner) + 1e-6)
        elif dice.chance(0.3):
            strokes[0] = strokes[0][dice.randrange(3) :]
            strokes[-1] = strokes[-1][: len(strokes[-1]) - dice.randrange(3)]
        if dice.chance(0.3):
            strokes = [stroke + (dice.gauss(0, 0.035), dice.gauss(0, 0.035)) for stroke in strokes]
        if dice.chance(0.07):
            strokes += [np.array([a[-1], (a[-1] + b[0]) / 2]) for a, b in pairwise(strokes)]
        size = (42 * dice.uniform(0.45, 0.9), 42)
        cv2.polylines(picture, [(8 * (stroke * size + SIDE / 2)).astype(np.int32) for stroke in strokes], False, 255, shift=3)
        return picture

    def digit(self) -> tuple[Picture, int, bool]:
        """A digit's middle line, or else its whole shape, and which of the two it is."""
        dice = self.dice
        source, value = dice.pick({"mnist": 52, "script": 38, "hand font": 4, "print": 6}), dice.randrange(10)
        if source == "mnist":
            index = dice.randrange(len(self.mnist.values))
            return self.mnist.skeleton(index), int(self.mnist.values[index]), False
        if source == "script":
            return self.scripted(str(value)), value, False
        face = dice.randrange(len(self.fonts.hands) if source == "hand font" else len(self.faces))
        whole = dice.chance(0.3)
        return self.faces[face][value] if whole else self.thinned(face, value), value, whole

    def other(self) -> Picture:
        """What is no single digit: a number of two, a capital, a scrawl, or a digit that is struck out."""
        dice = self.dice
        kind = dice.pick({"two": 4, "capital": 2, "scrawl": 1, "struck": 2})
        if kind == "capital":
            return self.scripted(dice.choice(UNLIKE))
        picture = np.zeros((SIDE, SIDE), np.uint8)
        if kind == "two":
            left = 0
            for shape in (self.scripted("1") if dice.chance(0.3) else self.digit()[0], self.digit()[0]):
                x, _, wide, _ = cv2.boundingRect(shape)
                narrow = cv2.resize(shape[:, x : x + max(wide, 1)], (min(max(int(0.7 * wide), 1), 25), SIDE), interpolation=cv2.INTER_AREA)
                picture[:, left : left + narrow.shape[1]] = 255 * (narrow > 40)
                left += narrow.shape[1] + dice.randint(5, 12)
            return picture
        turns = np.array([(32 + (-1) ** i * dice.uniform(8, 24), dice.uniform(8, 56)) for i in range(dice.randint(6, 12))], np.int32)
        cv2.polylines(picture, [turns if dice.chance(0.5) else np.ascontiguousarray(turns[:, ::-1])], False, 255)
        return picture | self.digit()[0] if kind == "struck" else picture

    def placed(self, shape: Picture, tall: float, x: float, y: float) -> Floats:
        """Bends a shape, puts its box at a place, and returns each pixel's distance from it."""
        dice = self.dice
        slant, tilt, wide, bend = dice.gauss(0.04, 0.15), dice.gauss(0, 0.08), dice.scale(0.7, 1.3), dice.uniform(0.4, 2.2)
        across = SIDE / 2 + (XS + slant * YS) / wide + bend * self.field(5)
        down = SIDE / 2 + YS + tilt * XS + bend * self.field(5)
        bent = cv2.threshold(cv2.remap(shape, across, down, cv2.INTER_LINEAR), 60, 255, cv2.THRESH_BINARY)[1]
        left, top, width, height = cv2.boundingRect(bent)
        size = tall / max(height, 0.8 * width, 10)
        move = np.array([[size, 0, CANVAS / 2 + x - size * (left + width / 2)], [0, size, CANVAS / 2 + y - size * (top + height / 2)]])
        clear = cv2.threshold(cv2.warpAffine(bent, move, (CANVAS, CANVAS)), 100, 255, cv2.THRESH_BINARY_INV)[1]
        return np.asarray(cv2.distanceTransform(clear, cv2.DIST_L2, 3))

    def inked(self, distance: Floats, radius: float) -> Floats:
        """The pen or pencil presses unevenly, and the paper's grain takes some of it."""
        dice = self.dice
        ink = np.clip(radius * (1 + dice.uniform(0, 0.25) * self.field(6)) + 0.3 - distance, 0, 1)
        pressure = np.clip(1 + dice.uniform(0, 0.45) * self.field(dice.randint(3, 8)), 0.22, 1.2)
        if dice.chance(0.3):  # A stroke in one direction barely touches the paper, or a camera has smoothed it away.
            angle, smooth = dice.uniform(0, math.pi), cv2.blur(ink, (5, 5))
            slopes = math.cos(angle) * cv2.Sobel(smooth, -1, 1, 0) + math.sin(angle) * cv2.Sobel(smooth, -1, 0, 1)
            across = cv2.blur(np.abs(slopes), (9, 9))
            pressure *= 1 - dice.uniform(0.5, 0.92) * np.clip(1.5 * across / (across.max() + 1e-6), 0, 1) ** 2
        elif dice.chance(0.3):
            pressure *= np.clip(1.1 + 1.5 * self.field(dice.randint(3, 6)), dice.uniform(0.1, 0.3), 1)
        if dice.chance(0.4):
            pressure *= np.clip(1 + dice.uniform(0.1, 0.6) * self.patch(self.grain), 0, 1.5)
        return np.asarray(ink * pressure)

    def ruled(self, light: Floats, tall: float) -> None:
        dice = self.dice
        cell, dashed = tall / dice.uniform(0.42, 1.05), dice.chance(0.08)
        for lanes in (light, light.T):
            middle = CANVAS / 2 + dice.gauss(0, 0.05 * cell + 0.12 * (cell - tall))
            for at in (middle - cell / 2, middle + cell / 2):
                half = dice.scale(0.6, 4)
                lanes[max(int(at - half), 0) : max(int(at + half), 0), :: 1 + dashed] *= dice.uniform(0.08, 0.8)

    def record(self) -> NDArray[np.void]:
        dice = self.dice
        shape, value, whole = self.digit() if dice.chance(0.92) else (self.other(), -1, False)
        # Boxes are found by the ink, so a faint stroke may lie outside.
        slip = dice.pick({0.025: 6, 0.06: 3, 0.11: 1})
        radius = 0.8 if whole else dice.scale(0.7, 5)
        tall = TALL * math.exp(dice.gauss(0, 0.03 + 1.3 * slip)) - radius
        distance = self.placed(shape, min(tall, 0.9 * CANVAS), dice.gauss(0, slip * TALL), dice.gauss(0, slip * TALL))
        ink, depth = self.inked(distance, radius), dice.scale(0.12, 0.9)
        if dice.chance(0.06):  # written over again
            ink = np.maximum(ink, dice.uniform(0.4, 1) * np.roll(ink, (dice.randint(-4, 4), dice.randint(-4, 4)), (0, 1)))
        if dice.chance(0.2):  # rubbed out, or showing through
            ghost = self.placed(self.digit()[0], tall * dice.uniform(0.7, 1.2), dice.about(12), dice.about(8))
            ink = np.maximum(ink, dice.uniform(0.08, 0.33) * np.clip((radius + 2 - ghost) / 2, 0, 1))
        if dice.chance(0.15):  # a note, or a cage's number
            note = self.placed(
                self.digit()[0], tall * dice.uniform(0.25, 0.45), dice.choice((-1, 1)) * dice.uniform(22, 36), dice.about(36)
            )
            ink = np.maximum(ink, dice.scale(0.5, 3) * np.clip(min(radius, 2) - note, 0, 1))
        light = np.clip(1 - depth * ink, 0.05, 1) * (1 + dice.scale(0.02, 0.16) * depth * self.field(dice.randint(2, 6)))
        if dice.chance(0.85):
            self.ruled(light, tall)
        light = cv2.GaussianBlur(light, (0, 0), dice.scale(0.5, 2.2))
        if dice.chance(0.25):  # a small picture
            light = cv2.resize(light, (dice.randint(22, 44),) * 2, interpolation=cv2.INTER_AREA)
            light = cv2.resize(light + dice.scale(0.01, 0.06) * depth * self.patch(self.noise, len(light)), (CANVAS, CANVAS))
        if dice.chance(0.3):  # a camera's sharpening
            light = light + dice.uniform(0.3, 1.5) * (light - cv2.blur(light, (7, 7)))
        light = light + dice.scale(0.005, 0.07) * depth * self.patch(self.grain)
        record = np.zeros((), RECORDS["digit"])
        record["picture"] = digit_crop(dice.uniform(130, 250) * cv2.resize(light, (DIGIT_PIXELS,) * 2, interpolation=cv2.INTER_AREA))
        record["digit"] = value + 1
        return record

"""What printing, scanning and photographing do to a page."""

import math
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from training.pages.dice import Dice

type Picture = NDArray[np.uint8]


@cache
def grain() -> NDArray[np.float32]:
    return np.random.default_rng(0).standard_normal((1700, 1700), np.float32)


class Spoiler:
    def __init__(self, dice: Dice, picture: Picture, pitch: float, finest: float) -> None:
        self.dice, self.picture, self.pitch = dice, picture, pitch
        self.finest = finest  # the most blur that leaves the small print legible, in cells
        self.height, self.width = picture.shape[:2]
        self.hidden: Picture = np.zeros((self.height, self.width), np.uint8)  # how far each pixel is wiped out

    def noise(self, height: int, width: int) -> NDArray[np.float32]:
        top, left = self.dice.randrange(1700 - height), self.dice.randrange(1700 - width)
        return grain()[top : top + height, left : left + width]

    def point(self, shrink: int = 1) -> tuple[int, int]:
        return self.dice.randrange(self.width) // shrink, self.dice.randrange(self.height) // shrink

    def enlarged(self, small: NDArray[np.generic]) -> Picture:
        return np.asarray(cv2.resize(small, (self.width, self.height), interpolation=cv2.INTER_LINEAR))

    def blend(self, colour: tuple[float, ...], alpha: Picture) -> None:
        left, top, width, height = cv2.boundingRect(alpha)
        area = np.s_[top : top + height, left : left + width]
        part = self.picture[area].astype(np.float32)
        self.picture[area] = part + (np.array(colour, np.float32) - part) * (alpha[area][..., None] / np.float32(255))

    def show_through(self) -> None:
        back = np.roll(cv2.flip(self.picture, 1), self.point(), (1, 0))
        back = cv2.blur(back, (3, 3))
        strength = self.dice.uniform(0.03, 0.14)
        self.picture = cv2.multiply(self.picture, cv2.convertScaleAbs(back, alpha=strength, beta=255 * (1 - strength)), scale=1 / 255)

    def dust(self) -> None:
        dice = self.dice
        for _ in range(int(dice.scale(3, 300))):
            level = dice.choice((dice.randint(0, 120), dice.randint(0, 200), 255))
            radius = self.pitch * dice.scale(0.006, 0.035)
            cv2.circle(self.picture, [16 * v for v in self.point()], int(16 * radius), (level,) * 3, -1, cv2.LINE_AA, 4)
        for _ in range(dice.pick({0: 2, 1: 1, 4: 0.5})):
            hair = np.cumsum(np.cumsum(self.noise(8, 2) * self.pitch * dice.scale(0.01, 0.1), 0), 0) + self.point()
            cv2.polylines(self.picture, [hair.astype(np.int32)], False, (dice.randint(40, 200),) * 3, 1, cv2.LINE_AA)

    def stain(self) -> None:
        dice = self.dice
        self.blend((dice.uniform(60, 190), dice.uniform(50, 140), 50), self.blob(dice.uniform(0.1, 0.35), 0.2, 1.5))
        for _ in range(dice.randint(0, 12)):
            self.blend((dice.uniform(0, 90),) * 3, self.blob(dice.uniform(0.3, 0.8), 0.02, 0.1))

    def blob(self, strength: float, smallest: float, largest: float) -> Picture:
        dice, small = self.dice, np.zeros((self.height // 4, self.width // 4), np.uint8)
        radius = self.pitch * dice.scale(smallest, largest) / 4
        axes = int(radius * dice.uniform(1, 1.7)) + 1, int(radius) + 1
        cv2.ellipse(small, self.point(4), axes, dice.uniform(0, 180), 0, 360, (255,), -1)
        soft = cv2.GaussianBlur(small, (0, 0), max(radius * dice.uniform(0.05, 0.5), 0.5))
        return self.enlarged(cv2.convertScaleAbs(soft, alpha=strength))

    def glare(self) -> None:
        alpha = self.blob(self.dice.uniform(0.6, 2), 0.4, 1.8)
        self.blend((self.dice.choice((255, self.dice.uniform(235, 255))),) * 3, alpha)
        self.hidden = np.maximum(self.hidden, alpha)

    def cover(self) -> None:
        """A finger, a pen or a scrap of paper."""
        dice, alpha = self.dice, np.zeros_like(self.hidden)
        (x, y), angle = self.point(), dice.uniform(0, math.tau)
        kind = dice.pick({"finger": 5, "pen": 1, "scrap": 2})
        width = self.pitch * (dice.uniform(0.4, 0.9) if kind == "pen" else dice.uniform(0.9, 2.6))
        if kind == "scrap":
            corners = cv2.boxPoints(((x, y), (width, width * dice.uniform(1, 3)), dice.choice((0, math.degrees(angle)))))
            cv2.fillConvexPoly(alpha, corners.astype(np.int32), (255,), cv2.LINE_AA)
        else:
            cv2.line(alpha, (x, y), (int(x + 2000 * math.cos(angle)), int(y + 2000 * math.sin(angle))), (255,), int(width), cv2.LINE_AA)
        tone = dice.uniform(90, 240)
        colour: tuple[float, ...] = (tone, tone * dice.uniform(0.68, 0.85), tone * dice.uniform(0.55, 0.75))
        if kind != "finger":
            colour = dice.choice([(dice.uniform(0, 255),) * 3, tuple(dice.uniform(0, 255) for _ in range(3))])
        soft = 1 + 2 * int(self.pitch * dice.uniform(0, 0.08))
        alpha = cv2.blur(alpha, (soft, soft))
        if dice.chance(0.5):
            self.blend((0, 0, 0), cv2.convertScaleAbs(cv2.blur(alpha, (int(width / 2) + 1,) * 2), alpha=dice.uniform(0.2, 0.6)))
        self.blend(colour, alpha)
        if dice.chance(0.5):
            core = cv2.blur(cv2.erode(alpha, np.ones((int(width / 2) + 1,) * 2, np.uint8)), (int(width / 3) + 1,) * 2)
            self.blend((255, 240, 230), cv2.convertScaleAbs(core, alpha=0.3))
        self.hidden = np.maximum(self.hidden, alpha)

    def light(self) -> None:
        """Uneven light, the edges of shadows and creases, and a colour cast."""
        dice = self.dice
        size = self.width // 4 + 1, self.height // 4 + 1
        knots = dice.randint(2, 6)
        field = np.exp(cv2.resize(self.noise(knots, knots) * dice.scale(0.02, 0.2), size, interpolation=cv2.INTER_CUBIC))
        for _ in range(dice.pick({0: 5, 1: 3, 2: 1})):
            shadow = np.zeros_like(field)
            if crease := dice.chance(0.4):
                cv2.line(shadow, self.point(4), self.point(4), (1,), dice.randint(1, 2))
            else:
                corners = np.array([self.point(4) for _ in range(4)]) * 2 - np.array(size) // 2
                cv2.fillPoly(shadow, [corners.astype(np.int32)], (1,))
            softness = max(self.pitch / 4 * dice.scale(0.03, 0.1 if crease else 0.7), 0.4)
            field *= 1 - dice.uniform(0.1, 0.55) * cv2.GaussianBlur(shadow, (0, 0), softness)
        field *= dice.uniform(0.5, 1.08) / field.max()
        cast = np.array([1 + dice.gauss(0, 0.06) for _ in range(3)], np.float32)
        gains = self.enlarged(np.clip(field[..., None] * cast * 200, 0, 255).astype(np.uint8))
        haze = dice.triangular(0, 0.45, 0.12)
        self.picture = cv2.multiply(cv2.convertScaleAbs(self.picture, alpha=1 - haze, beta=255 * haze), gains, scale=1 / 200)

    def blur(self, most: float) -> None:
        dice = self.dice
        sigma = max(self.pitch * min(most, self.finest) * dice.random() ** 1.3, 0.3)
        self.picture = cv2.GaussianBlur(self.picture, (0, 0), sigma * dice.uniform(0.7, 1.2), sigmaY=sigma * dice.uniform(0.7, 1.2))
        if dice.chance(0.25):
            amount = dice.uniform(0.3, 1.2)
            self.picture = cv2.addWeighted(self.picture, 1 + amount, cv2.blur(self.picture, (5, 5)), -amount, 0)

    def screen_pattern(self, period: float) -> NDArray[np.float32]:
        """Two crossed gratings from -1 to 1, as a halftone screen or a monitor's moiré."""
        x, y = (np.cos(np.arange(n, dtype=np.float32) * np.float32(math.tau / period)) for n in (self.width, self.height))
        return np.outer(y, x)

    def speckle(self, most: float) -> None:
        dice = self.dice
        coarse = dice.choice((1, 1, 2, 3))
        noise = self.enlarged(self.noise(self.height // coarse, self.width // coarse) * dice.scale(0.7, most))
        if dice.chance(0.1):
            noise = noise + self.screen_pattern(dice.scale(2.2, 9)) * dice.uniform(2, 12)
        whole = noise.astype(np.int16)
        self.picture = cv2.add(self.picture, cv2.merge([whole] * 3), dtype=cv2.CV_8U)

    def threshold(self, dithered: bool) -> None:
        dice = self.dice
        level = cv2.cvtColor(self.picture, cv2.COLOR_RGB2GRAY).astype(np.float32)
        if not dithered:
            cut = dice.uniform(125, 195) + self.noise(self.height, self.width) * dice.uniform(2, 16)
        elif dice.chance(0.6):
            cut = 135 + 112 * np.clip(1.5 * self.screen_pattern(dice.uniform(3, max(3.5, self.pitch / 8))), -1, 1)
        else:
            cut = 135 + 112 * np.tanh(self.noise(self.height, self.width))
        self.picture = cv2.cvtColor(np.uint8(255) * (level > cut), cv2.COLOR_GRAY2RGB)

    def compress(self) -> None:
        quality = self.dice.randint(25 if self.pitch > 32 else 55, 92)
        self.picture = cv2.imdecode(cv2.imencode(".jpg", self.picture, (cv2.IMWRITE_JPEG_QUALITY, quality))[1], cv2.IMREAD_COLOR)

    def spoil(self, medium: str, mono: bool) -> None:
        dice = self.dice
        if medium in ("scan", "photo") and dice.chance(0.25):
            self.show_through()
        if medium != "screen" and dice.chance(0.4):
            self.dust()
        if medium in ("scan", "photo") and dice.chance(0.2):
            self.stain()
        if dice.chance(0.16 if medium == "photo" else 0.06):
            self.cover()
        if medium == "photo":
            self.light()
        for _ in range(dice.choice((1, 1, 2)) * dice.chance(0.25 if medium == "photo" else 0.08)):
            self.glare()
        if medium != "screen" or dice.chance(0.3):
            self.blur({"photo": 0.05, "scan": 0.03}.get(medium, 0.018))
        if medium in ("bilevel", "dithered"):
            self.threshold(medium == "dithered")
        elif medium != "screen" or dice.chance(0.08):  # An app may have a textured background.
            self.speckle(9)
        if mono:
            self.picture = cv2.cvtColor(cv2.cvtColor(self.picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
        if dice.chance({"photo": 0.7, "scan": 0.5, "screen": 0.2}.get(medium, 0)):
            self.compress()

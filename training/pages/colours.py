"""Colours, as red, green and blue from 0 to 1."""

import colorsys

from training.pages.dice import Colour, Dice

WHITE: Colour = (1, 1, 1)
BLACK: Colour = (0, 0, 0)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    return (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share)


def grey(level: float) -> Colour:
    return (level, level, level)


def lightness(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def distance(a: Colour, b: Colour) -> float:
    return max(abs(x - y) for x, y in zip(a, b, strict=True))


def hue(dice: Dice, saturation: tuple[float, float], value: tuple[float, float]) -> Colour:
    return colorsys.hsv_to_rgb(dice.random(), dice.uniform(*saturation), dice.uniform(*value))


def vivid(dice: Dice) -> Colour:
    """A strong colour that is dark enough to write with."""
    colour = hue(dice, (0.6, 1), (0.5, 1))
    return mix(colour, BLACK, max(0, 1 - 0.6 / lightness(colour)))

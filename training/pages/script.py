"""The strokes of written digits and capitals, in the forms that different schools teach.

A form is strokes parted by bars. A stroke is a smooth curve through points, each an x and a y from 0 to 9.
"""

from training.pages.dice import Dice
from training.pages.fonts import Point

FORMS = {
    "0": ("50 11 05 18 59 88 95 81 40", "60 21 05 28 59 87 93 60 32"),
    "1": ("50 59", "50 59", "23 60|60 69", "15 70|70 69", "06 43 70|70 79", "32 50|50 59|29 89", "14 60|60 59|19 99"),
    "2": ("12 31 50 81 83 46 09|09 99", "12 40 71 74 38 08 17 47 79 98", "11 50 81 55 19|19 58 99", "23 11 50 72 47 09|09 48 97"),
    "3": ("11 50 81 73 34|34 75 97 59 08", "10 80|80 34|34 75 87 59 08", "20 71 63 44|44 86 78 29", "12 40 71 44|44 84 97 59 27"),
    "4": ("60 06|06 96|60 69", "20 14 15|15 95|70 79", "40 06|06 96|63 69", "10 13 35 74|80 74 69", "50 06|06 95|64 59", "10 04|04 84|80 89"),
    "5": ("90 20|20 14|14 53 85 87 59 08", "20 14|14 64 87 59 18|21 90", "90 30 13 54 86 68 29 08", "30 24|24 65 77 49 19|30 60 90"),
    "6": ("70 31 05 18 49 88 86 55 26 18", "60 23 07 39 78 75 46 29", "50 14 18 49 87 65 16", "81 60 22 16 39 78 85 55 37"),
    "7": ("00 90|90 39", "00 90|90 39|25 95", "03 00|00 90|90 49", "01 40 90|90 64 49|15 95", "11 80|80 79", "02 10|10 41 80|80 59|35 94"),
    "8": ("81 50 11 23 76 88 49 18 26 73 81", "50 21 23 54 83 81 50|54 16 18 59 98 96 54", "70 30 12 55 77 49 27 55 91"),
    "9": ("81 50 11 13 45 83 81|81 89", "81 50 11 13 45 83|80 85 78 49 08", "80 30 02 24 63 80|80 65 49", "71 40 12 34 73 81 86 59 18"),
    "A": ("09 50|50 99|26 86", "09 13 50 83 99|15 95"),
    "B": ("10 19|10 60 82 34|34 85 97 69 19", "11 19|01 50 71 44|44 86 78 29"),
    "C": ("91 60 21 05 28 59 98",),
    "D": ("10 19|10 61 95 68 19", "21 29|00 61 95 68 09"),
    "E": ("90 10|10 19|19 99|14 74", "81 40 12 54|54 16 18 49 98"),
    "F": ("90 10|10 19|14 74",),
    "G": ("91 50 12 06 39 78 95|95 55", "81 50 12 06 39 85|55 95|95 99"),
    "H": ("10 19|80 89|15 85",),
    "I": ("50 59", "50 59|20 80|29 89"),
    "J": ("70 77 49 17", "60 67 39 07|20 90"),
    "K": ("10 19|80 15|24 99",),
    "L": ("10 19|19 99",),
    "M": ("09 10|10 56|56 80|80 99", "09 20|20 59|59 70|70 99"),
    "N": ("19 10|10 89|89 80",),
    "O": ("50 11 05 18 59 88 95 81 40",),
    "P": ("10 19|10 60 92 65 15",),
    "Q": ("50 11 05 18 59 88 95 81 40|56 99",),
    "R": ("10 19|10 60 82 64 15|35 99",),
    "S": ("81 50 11 23 76 88 49 08",),
    "T": ("00 90|50 59",),
    "U": ("10 16 39 69 86 80", "10 16 39 77 80|80 99"),
    "V": ("00 59|59 90",),
    "W": ("00 29|29 53|53 79|79 90", "00 17 39 54|54 69 87 90"),
    "X": ("00 99|90 09",),
    "Y": ("00 55|90 55|55 59", "10 55|90 29"),
    "Z": ("00 90|90 09|09 99", "00 90|90 09|09 99|25 75"),
}


def smoothed(points: list[Point], steps: int = 5) -> list[Point]:
    """A Catmull-Rom curve through points."""
    padded = [complex(*p) for p in (points[0], *points, points[-1])]
    curve = [
        b + t * ((c - a) + t * ((2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
        for t in (i / steps for i in range(steps))
    ]
    return [*((z.real, z.imag) for z in curve), points[-1]]


def strokes_of(dice: Dice, character: str, shake: float) -> list[list[Point]]:
    """One writing of a character, about a unit high and wide, around the origin."""
    strokes = [stroke.split() for stroke in dice.choice(FORMS[character]).split("|")]
    waist, places = dice.about(0.1), {}
    for point in sorted({point for stroke in strokes for point in stroke}):
        x, y = (int(digit) / 9 - 0.5 for digit in point)
        places[point] = x + dice.gauss(0, shake), y + dice.gauss(0, 0.8 * shake) + waist * (1 - 4 * y * y)
    return [smoothed([(x + dice.gauss(0, shake / 3), y + dice.gauss(0, shake / 3)) for x, y in map(places.__getitem__, s)]) for s in strokes]

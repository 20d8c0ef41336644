"""A board being drawn, and the truth about it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from training.pages.dice import Colour
from training.pages.fonts import Box, Point
from training.pages.pen import Face, Pen
from training.pages.style import Style
from training.vocabulary import HEAD_INDEX, HEADS, IGNORE, STEPS

type Cell = tuple[int, int]
type Edge = tuple[Cell, Cell]  # the upper or left cell first
type Regions = dict[Cell, int]

# How many cells of labels surround a board.
PAD = 10
OPERATIONS = str.maketrans("x×÷:−–—", "**//---", " ")


@dataclass
class Spot:
    kind: str
    box: Box  # its middle and size
    text: str = ""


def middle(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def between(edge: Edge) -> Point:
    (r0, c0), (r1, c1) = edge
    return (c0 + c1 + 1) / 2, (r0 + r1 + 1) / 2


def ends(edge: Edge) -> tuple[Point, Point]:
    (r0, _), (r, c) = edge
    return (c, r), (c, r + 1) if r0 == r else (c + 1, r)


def step(cell: Cell, way: int) -> Cell:
    return cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]


def edge_of(a: Cell, b: Cell) -> Edge:
    return (a, b) if a < b else (b, a)


def sides(cell: Cell) -> list[Edge]:
    return [edge_of(cell, step(cell, way)) for way in range(4)]


class Board:
    def __init__(self, pen: Pen, style: Style, rows: int, cols: int, cells: set[Cell]) -> None:
        self.pen, self.style, self.dice = pen, style, style.dice
        self.rows, self.cols = rows, cols
        self.outline(cells)
        self.labels: NDArray[np.int8] = np.zeros((len(HEADS), rows + 2 * PAD, cols + 2 * PAD), np.int8)
        self.spots: list[Spot] = []
        self.islands: list[tuple[float, float, float]] = []  # the middle and radius of each circle that stands in no cell
        self.regions: Regions = {}
        self.fills: dict[Cell, Colour] = {}
        self.lines: dict[Edge, str] = {}  # where the ruling differs from plain thin lines
        self.taken: set[Cell] = set()  # cells that have no room for another mark
        self.clearance = [0.1] * 4  # how far each side's clues reach
        self.origin: Point = (0, 0)  # where it lies in the cells of the page's main board
        self.size = 1.0
        self.answered = False  # in print
        for cell in cells:
            self.label(cell, "place")

    def outline(self, cells: set[Cell]) -> None:
        self.on, self.cells = cells, sorted(cells)
        self.edges = sorted({edge for cell in cells for edge in sides(cell)})
        self.inner = [edge for edge in self.edges if edge[0] in cells and edge[1] in cells]

    def remove(self, cells: set[Cell]) -> None:
        self.outline(self.on - cells)
        for cell in cells:
            self.label(cell, "place", "")

    def put(self, site: str, cell: Cell, family: str, value: str | None) -> None:
        head = HEAD_INDEX[site, family]
        self.labels[head, cell[0] + PAD, cell[1] + PAD] = IGNORE if value is None else HEADS[head].values.index(value)

    def label(self, cell: Cell, family: str, value: str | None = "yes") -> None:
        self.put("cell", cell, family, value)

    def label_edge(self, edge: Edge, family: str, value: str | None = "yes") -> None:
        self.put("left" if edge[0][0] == edge[1][0] else "top", edge[1], family, value)

    def label_link(self, a: Cell, b: Cell, value: str = "line") -> None:
        (r0, c0), (r1, c1) = edge = edge_of(a, b)
        if r0 == r1 or c0 == c1:
            self.label_edge(edge, "link", value)
        else:
            self.put("point", (r1, max(c0, c1)), "falling link" if c0 < c1 else "rising link", "yes")

    def write(self, face: Face, text: str, at: Point, widest: float = 0.88, kind: str = "clue", anchor: float = 0) -> Box:
        text = "".join(character for character in text if character in face.font.glyphs or character == " ") or "1"
        box = self.pen.text(face, text, *at, widest, anchor)
        self.spots.append(Spot(kind, box, text.translate(OPERATIONS).upper()))
        return box

    def face_in(self, cell: Cell, height: float) -> Face:
        return self.style.sized(height, self.fills.get(cell))

    def ground(self, cell: Cell) -> Colour:
        return self.fills.get(cell, self.style.paper)

    def some(self, low: float, high: float) -> Iterator[Cell]:
        """Takes a share of the cells that still have room."""
        share = self.dice.uniform(low, high)
        for cell in self.cells:
            if cell not in self.taken and self.dice.chance(share):
                self.taken.add(cell)
                yield cell

    def divide(self, smallest: int, largest: int) -> Regions:
        """Grows regions of about these sizes."""
        regions: Regions = {}
        for number, seed in enumerate(self.dice.sample(self.cells, len(self.cells))):
            if seed in regions:
                continue
            regions[seed], members = number, [seed]
            for _ in range(self.dice.randint(smallest, largest) - 1):
                free = [n for cell in members for way in range(4) if (n := step(cell, way)) in self.on and n not in regions]
                if free:
                    members.append(self.dice.choice(free))
                    regions[members[-1]] = number
        return regions

    def walk(self, longest: int, diagonal: float, free: Callable[[Cell], bool]) -> list[Cell]:
        """A path that never meets itself."""
        path = [self.dice.choice(self.cells)]
        heading = self.dice.choice(STEPS)
        for _ in range(4 * longest):
            if self.dice.chance(0.5):
                slanting = self.dice.chance(diagonal)
                heading = (self.dice.choice((-1, 1)), self.dice.choice((-1, 1))) if slanting else self.dice.choice(STEPS)
            ahead = (path[-1][0] + heading[0], path[-1][1] + heading[1])
            if ahead in self.on and ahead not in path and free(ahead) and len(path) < longest:
                path.append(ahead)
        return path if len(path) > 1 and free(path[0]) else []

    def paths(self, count: int, longest: int, diagonal: float = 0) -> Iterator[list[Cell]]:
        used: set[Cell] = set()
        for _ in range(count):
            if path := self.walk(self.dice.randint(2, longest), diagonal, lambda cell: cell not in used):
                used.update(path)
                yield path


def members(regions: Regions) -> list[list[Cell]]:
    """The cells of each region, in reading order."""
    groups: dict[int, list[Cell]] = {}
    for cell in sorted(regions):
        groups.setdefault(regions[cell], []).append(cell)
    return list(groups.values())

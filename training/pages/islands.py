"""Numbers in circles with no cells around them, as in Hashi."""

import math
from collections.abc import Iterator
from itertools import pairwise

from training.pages.board import Board, Cell, middle, step
from training.pages.colours import WHITE, vivid
from training.pages.hand import Hand
from training.vocabulary import HEAD_INDEX, IGNORE


def islands(board: Board, hand: Hand | None = None) -> None:
    """Printed islands, or those of a puzzle that someone has copied out by hand."""
    dice, style, pen = board.dice, board.style, board.pen
    radius, share = dice.triangular(0.27, 0.62, 0.45), dice.uniform(0.2, 0.7)
    guided, touching = not hand and dice.chance(0.4), radius < 0.5 and dice.chance(0.3)
    # Lines through the islands look like cells that lie half a step aside.
    board.labels[HEAD_INDEX["cell", "place"]] *= IGNORE if guided else 0
    cells: list[Cell] = []
    for cell in dice.sample(board.cells, len(board.cells)):
        if dice.chance(share) and (touching or not any(step(cell, way) in cells for way in range(4))):
            cells.append(cell)
    if guided:
        guides(board)
    if dice.chance(0.3):
        rim = dice.uniform(0.15, 0.7)
        pen.box(-rim, -rim, board.cols + rim, board.rows + rim, dice.choice((0, 0.3))).stroke(style.bold_colour, style.bold)
    if bridged := dice.chance(0.2):
        bridges(board, cells)
    tone = dice.pick({"white": 8, "grey": 1.5, "black": 1})
    fill = {"white": dice.choice((WHITE, style.paper)), "grey": style.grey(), "black": style.black()}[tone]
    ring = dice.pick({style.ink: 6, vivid(dice): 1, None: 5 * (tone != "white")})
    face, width = style.sized(radius * dice.uniform(0.75, 1.35), fill), max(dice.scale(0.015, 0.09), style.pixel)
    for cell in cells:
        (x, y), slip = middle(cell), 0.07 if hand else 0.015
        x, y = x + dice.gauss(0, slip), y + dice.gauss(0, slip)
        if hand:
            hand.ring(x, y, radius * dice.uniform(0.88, 1.08))
            board.spots.append(hand.digit(x + dice.about(0.06), y + dice.about(0.06), radius * dice.uniform(0.8, 1.25)))
        else:
            pen.circle(x, y, radius).paint(fill, ring, width)
            board.write(face, str(dice.randint(1, 8)), (x, y + style.shift[1] / 2))
        board.label(cell, "shape", "white circle" if hand else f"{tone} circle")
        board.islands.append((x, y, radius))
    board.taken.update(board.cells)
    board.clearance, board.answered = [0.7] * 4, bridged


def guides(board: Board) -> None:
    dice, style = board.dice, board.style
    short = dice.choice((0, 0.5, 0.5))
    for r in range(board.rows):
        board.pen.trail((short, r + 0.5), (board.cols - short, r + 0.5))
    for c in range(board.cols):
        board.pen.trail((c + 0.5, short), (c + 0.5, board.rows - short))
    dashes = dice.choice([(), (), (0.1, 0.1), (0.04, 0.08)])
    board.pen.stroke(style.toned(dice.uniform(min(style.faintest, 0.5), 1 if dashes else 0.5)), style.thin, dashes=dashes)


def bridges(board: Board, cells: list[Cell]) -> None:
    dice, style = board.dice, board.style
    colour, width = dice.choice((style.ink, style.second_colour())), max(dice.uniform(0.04, 0.1), style.pixel)
    apart = width + dice.uniform(0.01, 0.08)
    for way, path in spans(board, cells):
        if dice.chance(0.65):
            double = dice.chance(0.45)
            with board.pen.at(*middle(path[0]), (way - 1) * math.pi / 2):
                for aside in (-apart, apart) if double else (0,):
                    board.pen.trail((0, aside), (len(path) - 1, aside)).stroke(colour, width)
            for a, b in pairwise(path):
                board.label_link(a, b, "double" if double else "line")


def spans(board: Board, cells: list[Cell]) -> Iterator[tuple[int, list[Cell]]]:
    """The way from each island to the next on its right and below it, and the cells along it."""
    for cell in cells:
        for way in (1, 2):
            path = [cell, step(cell, way)]
            while path[-1] in board.on and path[-1] not in cells:
                path.append(step(path[-1], way))
            if path[-1] in cells:
                yield way, path

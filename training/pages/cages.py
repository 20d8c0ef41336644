"""Outlines just inside groups of cells."""

import math

from training.pages.board import Board, Cell, members, middle, sides, step
from training.pages.clues import own_face
from training.pages.colours import WHITE, vivid


def cages(board: Board) -> None:
    dice, style, pen = board.dice, board.style, board.pen
    inset, width = (
        max(dice.uniform(0.045, 0.17), style.bold / 2 + 0.03, style.thin / 2 + 2 * style.pixel),
        max(dice.scale(0.01, 0.04), 0.8 * style.pixel),
    )
    period, share = max(dice.scale(0.05, 0.25), 2 * style.pixel), dice.uniform(0.35, 0.7)
    dashes = (period * share, period * (1 - share)) if dice.chance(0.88) else ()
    colour = dice.pick({style.ink: 5, style.toned(dice.uniform(min(0.15 + 1.5 * style.faintest, 1), 1)): 3, vivid(dice): 1})
    share_caged = dice.choice((1, 1, 0.6, 0.3))
    groups = [cells for cells in members(board.divide(1, dice.randint(3, 7))) if dice.chance(share_caged)]
    # Some programs draw each cell's walls alone, so that inner corners stay open.
    joined, radius = dice.chance(0.75), dice.pick({0: 3, dice.uniform(0.04, 0.2): 1})
    for cells in groups:
        for cell in cells:
            board.label(cell, "caged")
            for way, edge in enumerate(sides(cell)):
                if step(cell, way) not in cells:
                    wall(board, cells, cell, way, inset, joined, radius)
                    board.label_edge(edge, "cage wall")
    pen.stroke(colour, width, dashes=dashes)
    label = dice.pick({"sum": 6, "circled": 2.5, "": 2})
    height, corner, cleared = dice.scale(0.1, 0.3), inset + dice.uniform(-0.09, 0.08), dice.chance(0.6)
    if not cleared and dice.chance(0.6):
        corner = inset + dice.uniform(0.02, 0.07)
    own = own_face(board, colour)
    for cells in groups if label else ():
        if label == "circled":
            circled_number(board, dice.choice(cells), height)
        elif dice.chance(0.93):
            (r, c), text = cells[0], str(dice.pick({dice.randint(1, 9): 1, dice.randint(10, 45): 2}))
            face = own(board.face_in(cells[0], height))
            left, top = c + max(corner, 0.025), r + max(corner, 0.025)
            if cleared:
                right = left + 0.76 * face.height * len(text) + 0.02
                pen.box(left - 0.015, top - 0.015, right, top + face.height + 0.03).paint(board.ground(cells[0]))
            board.write(face, text, (left, top + face.height / 2), 0.5, anchor=-1)
    style.face = style.sized(min(style.face.height, dice.uniform(0.25, 0.65)))


def wall(board: Board, cells: list[Cell], cell: Cell, way: int, inset: float, joined: bool, radius: float) -> None:
    """Adds one side of a cell to the path, long enough to meet the walls before and after it."""

    def reach(along: int) -> float:
        beside = step(cell, along % 4)
        if beside not in cells:
            return 0.5 - inset - radius
        return 0.5 + joined * inset if step(beside, way) in cells else 0.5 if joined else 0.5 - inset / 2

    with board.pen.facing(*middle(cell), way):
        board.pen.trail((0.5 - inset, -reach(way - 1)), (0.5 - inset, reach(way + 1)))
        if radius and step(cell, (way + 1) % 4) not in cells:
            board.pen.context.arc(reach(way + 1), reach(way + 1), radius, 0, math.pi / 2)


def circled_number(board: Board, cell: Cell, height: float) -> None:
    dice, (x, y) = board.dice, middle(cell)
    height = max(height, 0.16)
    radius = height * dice.uniform(0.72, 0.95)
    out = dice.pick({0.5 - radius - dice.uniform(0.02, 0.12): 6, 0: 1})
    at = x + dice.choice((-out, -out, out)), y + dice.choice((-out, -out, out))
    board.pen.circle(*at, radius).paint(WHITE, board.style.ink, min(board.style.outline, 0.03))
    board.write(board.style.sized(height), str(dice.randint(1, dice.choice((9, 15)))), at, 1.5 * radius, "circled")
    board.taken.add(cell)

"""Which cells a board has, and how they are grouped."""

from training.pages.board import Board, Cell, Regions, step
from training.pages.dice import Dice


def outline(dice: Dice, rows: int, cols: int, kind: str) -> set[Cell]:
    """A full rectangle, one with notches and holes, or the slots of a crossword."""
    cells = {(r, c) for r in range(rows) for c in range(cols)}
    if kind == "slots":
        slots = {(rows // 2, c) for c in range(cols)} | {(r, dice.randrange(cols) if rows == 1 else cols // 2) for r in range(rows)}
        for _ in range(rows + cols):
            (r, c), down, length = dice.choice(sorted(slots)), dice.chance(0.5), dice.randint(3, 7)
            start = -dice.randrange(length)
            grown = slots | {(r + i, c) if down else (r, c + i) for i in range(start, start + length)} & cells
            if sum({(y + 1, x), (y, x + 1), (y + 1, x + 1)} <= grown for y, x in grown) < 2:
                slots = grown
        return slots
    kept = set(cells)
    for _ in range(dice.randint(1, 4) if kind == "notched" else 0):
        height, width = dice.randint(1, max(1, rows - 2)), dice.randint(1, max(1, cols - 2))
        if dice.chance(0.5):
            height, width = min(height, 2), min(width, 2)
        top = dice.choice((0, 1, rows - height, dice.randint(0, rows - height)))
        left = dice.choice((0, 1, cols - width, dice.randint(0, cols - width)))
        kept -= {(top + r, left + c) for r in range(height) for c in range(width)}
    return kept if 2 * len(kept) > len(cells) else cells


def boxes(board: Board) -> Regions:
    height, width = board.dice.pick({(3, 3): 7, (2, 3): 2, (2, 2): 1, (3, 4): 0.5, (4, 4): 0.5, (5, 5): 0.5})
    return {(r, c): r // height * 101 + c // width for r, c in board.cells}


def strips(board: Board) -> Regions:
    """Long regions side by side, so that nearly all the lines of one direction are bold."""
    axis, width = board.dice.randrange(2), board.dice.choice((1, 1, 2))
    cuts = [board.dice.randint(-4, 14) for _ in range(max(board.rows, board.cols))]
    return {cell: 2 * (lane := cell[axis] // width) + (cell[1 - axis] > cuts[lane]) for cell in board.cells}


def dominoes(board: Board) -> Regions:
    regions: Regions = {}
    for number, cell in enumerate(board.cells):
        if cell not in regions:
            free = [n for way in (1, 2) if (n := step(cell, way)) in board.on and n not in regions]
            regions[cell] = regions[board.dice.choice(free or [cell])] = number
    return regions

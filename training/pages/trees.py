"""Trees, of which every publisher has its own."""

import math

from training.pages.board import Board, middle
from training.pages.colours import BLACK, mix


def trees(board: Board) -> None:
    dice, style, pen = board.dice, board.style, board.pen
    green = (dice.uniform(0, 0.8), dice.uniform(0.4, 1), dice.uniform(0, 0.5))
    leaves = dice.pick({green: 5, style.paper: 2, style.black(): 2, style.grey(): 1})
    rim = style.ink if leaves == style.paper or dice.chance(0.5) else None
    bark = dice.choice((leaves, style.ink, (0.55, 0.3, 0.1), (0.8, 0.55, 0.2)))
    size, trunk, stem = dice.uniform(0.3, 0.48), dice.uniform(0.06, 0.22), dice.uniform(0.2, 0.85)
    crown = dice.pick({round_crown: 3, pointed_crown: 2})(board, 1 - stem / 2)
    dapples = [(dice.about(0.4), dice.uniform(-0.7, 0), dice.uniform(0.08, 0.25)) for _ in range(dice.choice((0, 0, 6)))]
    for cell in board.some(0.12, 0.35):
        with pen.at(*middle(cell), pen.turn * math.pi / 2, size):
            pen.box(-trunk, 0, trunk, 1).paint(bark, rim, style.outline / size)
            pen.polygon(*crown).paint(leaves, rim, style.outline / size)
            for x, y, radius in dapples:
                pen.circle(x / 2, y, radius).paint(mix(leaves, BLACK, 0.25))
        board.label(cell, "shape", "picture")


def round_crown(board: Board, reach: float) -> list[tuple[float, float]]:
    lobes, depth, wide = board.dice.randint(4, 9), board.dice.choice((0, 0.15, 0.3)), board.dice.uniform(0.8, 1.35)
    points = []
    for angle in (math.tau * i / 48 for i in range(48)):
        radius = reach * (1 - depth + depth * abs(math.cos(lobes * angle / 2)))
        points.append((min(wide, 1 / reach) * radius * math.sin(angle), reach - 1 - radius * math.cos(angle)))
    return points


def pointed_crown(board: Board, reach: float) -> list[tuple[float, float]]:
    tiers, wide = board.dice.randint(1, 4), board.dice.uniform(0.55, 0.95)
    right = [(share * wide * (i + 1) / (tiers + 1), 2 * reach * i / tiers - 1) for i in range(1, tiers + 1) for share in (1, 0.45)]
    return [(0, -1), *right, *((-x, y) for x, y in reversed(right))]

"""Lines and arrows that run from cell to cell."""

import math
from dataclasses import replace
from itertools import pairwise

from training.pages.board import Board, Cell, between, middle, step
from training.pages.colours import vivid
from training.pages.dice import Colour
from training.vocabulary import STEPS


def draw_path(board: Board, path: list[Cell], colour: Colour, width: float, cap: str) -> None:
    board.pen.trail(*map(middle, path)).stroke(colour, width, cap)
    for a, b in pairwise(path):
        board.label_link(a, b)


def bands(board: Board) -> None:
    """Thermometers and palindromes."""
    dice, style, pen = board.dice, board.style, board.pen
    colour, width = style.grey(), max(dice.pick({dice.uniform(0.15, 0.42): 3, dice.uniform(0.035, 0.15): 1.6}), 1.5 * style.pixel)
    cap, diagonal = dice.pick({"round": 3, "square": 1, "butt": 1}), dice.choice((0, 0.3, 0.5))
    bulb, reach = dice.pick({"": 4, "circle": 5, "square": 0.5}), max(dice.uniform(0.3, 0.44), width / 2 + 0.14)
    coats = [(style.ink, min(style.outline, 0.03))] * (width > 0.15 and dice.chance(0.15)) + [(colour, 0)]
    paths = list(board.paths(dice.randint(4, 14), 8, diagonal))
    used = {cell for path in paths for cell in path}
    forks = [[dice.choice(path)] for path in paths if dice.chance(0.1)]
    for fork in forks:
        (r, c), (down, across) = fork[0], dice.choice([*STEPS, (1, 1), (-1, 1), (1, -1), (-1, -1)][: 8 if diagonal else 4])
        if (ahead := (r + down, c + across)) in board.on - used:
            fork.append(ahead)
            used.add(ahead)
    with pen.beneath(not board.fills and dice.chance(0.75)):
        for coat, rim in coats:
            for path in paths + [fork for fork in forks if fork[1:]]:
                draw_path(board, path, coat, width + 2 * rim, cap)
            for first, *_ in paths if bulb else ():
                (pen.circle if bulb == "circle" else pen.square)(*middle(first), reach + rim).paint(coat)
                board.label(first, "shape", f"grey {bulb}")


def sum_arrows(board: Board) -> None:
    dice, style, pen = board.dice, board.style, board.pen
    colour, radius = style.toned(dice.uniform(max(0.3, style.faintest), 1)), dice.uniform(0.34, 0.45)
    arrow = replace(style.arrow(), shaft=max(dice.uniform(0.025, 0.08), style.pixel), open=dice.chance(0.7))
    for path in board.paths(dice.randint(4, 10), 5, 0.35):
        draw_path(board, path, colour, arrow.shaft, "round")
        pen.circle(*middle(path[0]), radius).paint(board.ground(path[0]), colour, arrow.shaft)
        (r0, c0), (r1, c1) = path[-2:]
        with pen.at(*middle(path[-1]), math.atan2(r1 - r0, c1 - c0)):
            arrow.draw(pen, colour, -0.2, 0.15)
        board.label(path[0], "shape", "white circle")
        board.label(path[-1], "shape", "arrowhead")


def diagonals(board: Board) -> None:
    """Lines from corner to corner. A window shows only a part of them, so they may start anywhere along the top."""
    dice, style = board.dice, board.style
    colour = dice.pick({style.toned(dice.uniform(min(1.5 * style.faintest, 1), 1)): 3, style.second_colour(): 1})
    width, dashes = max(dice.scale(0.015, 0.1), style.pixel), dice.choice([(), (), (0.12, 0.1), (0.04, 0.07)])
    for start, across in ((dice.choice((0, 0, -2)), 1), (board.cols - 1 + dice.choice((0, 0, 2)), -1)):
        path = [cell for r in range(board.rows) if (cell := (r, start + across * r)) in board.on]
        if path:
            (x0, y0), (x1, y1) = middle(path[0]), middle(path[-1])
            board.pen.trail((x0 - across / 2, y0 - 0.5), (x1 + across / 2, y1 + 0.5)).stroke(colour, width, dashes=dashes)
        for a, b in pairwise(path):
            if b[0] == a[0] + 1:
                board.label_link(a, b)


def answer_lines(board: Board) -> None:
    """A printed loop, path or bridges."""
    dice, style = board.dice, board.style
    colour, width = dice.choice((style.ink, style.second_colour())), max(dice.scale(0.04, 0.2), style.pixel)
    cap, bridges = dice.choice(("round", "square")), dice.chance(0.15)
    for path in board.paths(dice.randint(4, 16), 3 if bridges else 30):
        if bridges and dice.chance(0.6):
            board.pen.trail(*map(middle, path)).stroke(colour, 0.24)
            board.pen.trail(*map(middle, path)).stroke(style.paper, 0.24 - 2 * min(width, 0.07))
            for a, b in pairwise(path):
                board.label_link(a, b, "double")
        else:
            draw_path(board, path, colour, width, cap)


def edge_arrows(board: Board) -> None:
    """Arrows across the sides of cells, and into and out of the board."""
    dice, style, pen = board.dice, board.style, board.pen
    arrow, reach = style.arrow(dice.uniform(0.75, 1.45)), dice.uniform(0.22, 0.48)
    colour = dice.pick({style.ink: 8, vivid(dice): 1})
    rim = [edge for edge in board.edges if (edge[0] in board.on) != (edge[1] in board.on)]
    share = dice.uniform(0.05, 0.25)
    gates = dice.sample(rim, min(len(rim), dice.randint(2, 6)))
    face, named = style.sized(dice.uniform(0.25, 0.45)), dice.chance(0.85)
    for edge in [edge for edge in board.inner if dice.chance(share)] + gates:
        forward, level = dice.chance(0.5), edge[0][0] == edge[1][0]
        way = ((1 if level else 2) + (0 if forward else 2)) % 4
        headless = dice.chance(0.05)
        with pen.facing(*between(edge), way):
            pen.trail((-reach, 0), (reach, 0)).stroke(colour, arrow.shaft) if headless else arrow.draw(pen, colour, -reach, reach)
        board.label_edge(edge, "link", "line" if headless else "forward" if forward else "backward")
        if edge in gates and named:
            inside, outside = edge if edge[0] in board.on else edge[::-1]
            (x, y), out = between(edge), (outside[1] - inside[1], outside[0] - inside[0])
            word = "OUT" if step(inside, way) == outside else "IN"
            away = reach + 0.12 + face.height * (0.42 * len(word) if level != pen.turn % 2 else 0.55)
            pen.text(face, word, x + out[0] * away, y + out[1] * away)

"""Marks that sit on lines and lattice points."""

import math
from dataclasses import replace
from itertools import groupby

from training.pages.board import Board, Edge, Spot, between, ends
from training.pages.colours import WHITE, vivid
from training.pages.shapes import cross
from training.vocabulary import WAYS


def edge_signs(board: Board) -> None:
    """Inequalities, Xs and Vs, and Kropki dots."""
    dice, style, pen = board.dice, board.style, board.pen
    kinds = dice.pick({("wedge",): 4, ("cross", "V"): 4, ("white dot", "black dot"): 3.5, ("white dot",): 0.8, ("bar",): 1.2})
    size = max(dice.uniform(0.08, 0.2), 3 * style.pixel, style.thin * 2, style.bold * 0.8 * bool(board.regions))
    depth, width = size * dice.uniform(0.55, 1.1), max(size * dice.uniform(0.12, 0.4), style.pixel)
    backing = dice.pick({"": 3, "gap": 4, "ring": 1})
    share, filled, aside = dice.scale(0.08, 0.6), dice.chance(0.08), dice.pick({0: 4, dice.about(0.08): 1})
    face = replace(style.sized(2 * size), weight=0)
    for edge in board.inner:
        if not dice.chance(share):
            continue
        kind, (x, y), level = dice.choice(kinds), between(edge), edge[0][0] == edge[1][0]
        if kind.endswith("dot"):
            pen.circle(x, y, 0.8 * size).paint(WHITE if kind == "white dot" else style.ink, style.ink, min(style.outline, 0.3 * size))
        elif kind == "bar":
            with pen.facing(x, y, 2 if level else 1):
                pen.box(-0.3, -size / 2, 0.3, size / 2).paint(style.toned(3 * size), style.ink, style.thin)
        else:
            if backing:
                pen.circle(x, y, size * (1.5 if backing == "ring" else 1.15))
                pen.paint(board.ground(edge[0]), style.ink if backing == "ring" else None, min(style.outline, 0.025))
            if kind == "wedge":
                way = dice.choice((1, 3) if level else (0, 2))
                with pen.facing(x + aside * level, y + aside * (not level), way):
                    pen.trail((-depth, -size), (depth, 0), (-depth, size))
                    pen.paint(style.ink) if filled else pen.stroke(style.ink, width)
                kind = WAYS[way]
            elif kind == "cross" and filled:
                cross(board, x, y, 0.8 * size, style.ink, width)
            else:
                pen.text(face, "X" if kind == "cross" else "V", x, y)
                kind = kind if kind == "cross" else WAYS[(2 + pen.turn) % 4]
        board.label_edge(edge, "sign", kind)


def wedges_between(board: Board, gap: float) -> None:
    """Inequalities that stand in the gaps between tiles, as in Futoshiki."""
    dice, style, pen = board.dice, board.style, board.pen
    size = max(dice.uniform(0.06, 0.24), 2.5 * style.pixel)
    depth = min(size * dice.uniform(0.5, 1.2), gap * dice.uniform(0.55, 0.95))
    width, colour = max(size * dice.scale(0.08, 0.7), style.pixel), dice.pick({style.ink: 6, vivid(dice): 1})
    share, filled = dice.uniform(0.1, 0.5), dice.chance(0.08)
    for edge in board.inner:
        if dice.chance(share):
            way = dice.choice((1, 3) if edge[0][0] == edge[1][0] else (0, 2))
            with pen.facing(*between(edge), way):
                pen.trail((-depth, -size), (depth, 0), (-depth, size))
                pen.paint(colour) if filled else pen.stroke(colour, width, dice.choice(("butt", "round")))
            board.label_edge(edge, "sign", WAYS[way])


def medals(board: Board) -> None:
    """Circles on lattice points, with up to four digits in two lines or in a ring."""
    dice, style, pen = board.dice, board.style, board.pen
    radius, share, in_lines = dice.uniform(0.26, 0.42), dice.uniform(0.08, 0.25), dice.chance(0.55)
    face = style.sized(radius * dice.uniform(0.48, 0.68))
    start, spaced, bare = dice.choice((-90, -135, 180)), dice.chance(0.3), dice.chance(0.15)
    for r, c in board.cells:
        if not dice.chance(share) or not {(r - 1, c - 1), (r - 1, c), (r, c - 1)} <= board.on:
            continue
        pen.circle(c, r, radius * (0.5 + dice.random() / 2 if bare else 1)).paint(WHITE, style.ink, min(style.outline, 0.04))
        board.put("point", (r, c), "medal", "yes")
        if bare:
            continue
        digits = sorted(dice.choices("123456789", k=dice.randint(1, 4)))
        if len(digits) == 1:
            board.write(replace(face, height=face.height * dice.uniform(1, 1.4)), digits[0], (c, r))
        elif in_lines and not spaced and pen.turn % 2 == 0:
            lines = ["".join(digits[:2]), "".join(digits[2:])] if len(digits) > 2 else ["".join(digits)]
            for i, line in enumerate(lines):
                board.write(face, line, (c, r + (i - (len(lines) - 1) / 2) * 1.25 * face.height), 1.3 * radius)
        else:
            for i, digit in enumerate(digits):
                angle = math.radians(start + 360 * i / len(digits))
                board.write(face, digit, (c + 0.54 * radius * math.cos(angle), r + 0.54 * radius * math.sin(angle)), 0.5 * radius)
    style.face = style.sized(min(style.face.height, 0.5))


def straight_runs(board: Board) -> list[list[Edge]]:
    """The straight stretches of a board's outline."""
    rim = [edge for edge in board.edges if (edge[0] in board.on) != (edge[1] in board.on)]
    runs = []
    for along in (0, 1):
        edges = sorted((e for e in rim if e[0][along] == e[1][along]), key=lambda e: (e[1][1 - along], e[1][along]))
        keys = [(e[1][1 - along], e[1][along] - i, e[0] in board.on) for i, e in enumerate(edges)]
        runs += [[edge for _, edge in run] for _, run in groupby(zip(keys, edges, strict=True), lambda pair: pair[0])]
    return runs


def portals(board: Board) -> None:
    """Coloured stretches of the outline, with arrowheads in their middles."""
    dice, style, pen = board.dice, board.style, board.pen
    width, wing = max(style.bold * dice.uniform(1, 1.5), 0.045), dice.uniform(0.15, 0.32)
    spacing, length = dice.pick({1: 3, dice.uniform(0.26, 0.6): 2}), wing * dice.uniform(0.5, 1.1)
    stroke, notch = max(dice.uniform(0.05, 0.11), style.pixel), dice.uniform(0, 0.8)
    for run in straight_runs(board):
        if dice.chance(0.35):
            continue
        if dice.chance(0.4):
            first = dice.randrange(len(run))
            run = run[first : first + dice.randint(1, 6)]
        colour = dice.pick({vivid(dice): 2, (dice.random(), dice.uniform(0.6, 0.9), dice.random() * 0.7): 1})
        (x0, y0), (x1, y1) = ends(run[0])[0], ends(run[-1])[1]
        pen.trail((x0, y0), (x1, y1)).stroke(colour, width, "square")
        for edge in run:
            board.label_edge(edge, "portal")
            board.label_edge(edge, "line", None)
        level, form = y0 == y1, dice.choice(("chevron", "dart"))
        way, count = dice.choice((1, 3) if level else (0, 2)), dice.randint(1, min(5, max(1, int(len(run) / spacing))))
        half = min(length * (1.3 if form == "dart" else 0.8), 0.6 * spacing)
        lead = dice.choice((0, half / 2))
        for i in range(count):
            along = (i - (count - 1) / 2) * spacing - lead * (1 if way in (1, 2) else -1)
            x, y = (x0 + x1) / 2 + along * level, (y0 + y1) / 2 + along * (not level)
            with pen.facing(x, y, way):
                barbs = (-half, -wing), (half, 0), (-half, wing)
                if form == "dart":
                    pen.polygon(*barbs, (half * (notch - 1), 0)).paint(colour)
                else:
                    pen.trail(*barbs).stroke(colour, stroke)
            size = (2 * half, 2 * wing) if level else (2 * wing, 2 * half)
            board.spots.append(Spot(f"{form} {WAYS[way]}", (x, y, *size)))

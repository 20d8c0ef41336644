"""What a solver adds to a board by hand: the answer, and the notes on the way to it."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from string import ascii_uppercase

from training.pages import islands
from training.pages.board import Cell, Edge, between, edge_of, ends, middle, step
from training.pages.colours import lightness
from training.pages.fonts import Point
from training.pages.hand import Hand
from training.pages.script import smoothed


def entries(hand: Hand) -> None:
    board, dice = hand.board, hand.dice
    height, font, aside = dice.uniform(0.38, 0.88), dice.choice(board.style.fonts.hands), dice.uniform(0.02, 0.08)
    kind = dice.pick({"digits": 6, "numbers": 1.2, "letters": 2.8})
    erased, noted = dice.choice((0, 0.05, 0.2)), dice.choice((0, 0, 0.1, 0.35))
    unused = dice.pick({"": 7, "shading": 1, "cross": 1, "dot": 1})  # how cells that stay empty are marked
    strokes, slant = dice.randint(5, 14), dice.uniform(0, math.pi)
    for cell in board.some(0.15, 2):
        x, y = middle(cell)
        if unused and dice.chance(0.25):
            with hand.pen.at(x, y):
                hand.scrawl(0, 0, 0.38, strokes, slant) if unused == "shading" else figure(hand, unused, 0.25)
            board.label(cell, "scribble", unused)
            continue
        x, y, tall = x + dice.gauss(0, aside), y + dice.gauss(0, aside), height * dice.uniform(0.85, 1.15)
        if dice.chance(erased):
            hand.digit(x + dice.about(0.15), y + dice.about(0.1), tall, dice.uniform(0.08, 0.25))
            board.label(cell, "scribble", "erasure")
            if dice.chance(0.3):
                continue
        elif dice.chance(0.03):
            side = dice.choice((-0.2, 0.2))
            hand.digit(x - side, y, 0.8 * tall)
            hand.scrawl(x - side, y, 0.3 * tall, dice.randint(4, 9), dice.uniform(0, math.pi))
            board.label(cell, "scribble", "erasure")
            x, tall = middle(cell)[0] + 1.3 * side, min(tall, 0.5)
        if dice.chance(noted):
            candidates(hand, cell)
            if dice.chance(0.7):
                continue
        text = (
            dice.choice(ascii_uppercase) if kind == "letters" else str(dice.randint(1, dice.choice((20, 99)) if kind == "numbers" else 9))
        )
        if dice.chance(0.3 if kind == "letters" else 0.06):
            face = replace(board.style.face, font=font, colour=hand.colour, height=tall, squeeze=dice.uniform(0.75, 1.1), weight=0)
            board.write(face, text, (x, y), kind="written")
        else:
            board.spots.append(hand.digit(x, y, tall) if kind == "digits" else hand.text(text, x, y, tall / len(text) ** 0.3))


def candidates(hand: Hand, cell: Cell) -> None:
    dice = hand.dice
    for i in dice.choice(([0], [0, 1], dice.sample(range(6), dice.randint(1, 3)))):
        note = hand.digit(cell[1] + 0.2 + 0.3 * (i % 3), cell[0] + 0.22 + 0.56 * (i // 3), dice.uniform(0.16, 0.34))
        hand.board.spots.append(replace(note, kind="note"))


def loop(hand: Hand) -> None:
    """Lines from cell to cell, which may cross and may leave the board."""
    board, dice = hand.board, hand.dice
    shake, rounded, leaving = dice.uniform(0.02, 0.085), dice.chance(0.4), dice.choice((0, 0.6))
    drawn: set[Edge] = set()
    for path in [*board.paths(dice.randint(4, 40), 25), *board.paths(dice.choice((0, 0, 6)), 6)]:
        outside = [cell for way in range(4) if (cell := step(path[-1], way)) not in board.on]
        if outside and dice.chance(leaving):
            path.append(dice.choice(outside))
        edges = {edge_of(a, b) for a, b in pairwise(path)}
        if drawn.isdisjoint(edges):
            drawn |= edges
            hand.wobble(*map(middle, path), shake=shake, rounded=rounded)
    crossed = dice.choice((0, 0, 0.15))
    for edge in board.edges:
        if edge in drawn:
            board.label_edge(edge, "stroke", "across")
        elif dice.chance(crossed):
            hand.cross(*between(edge), dice.uniform(0.07, 0.14))
            board.label_edge(edge, "stroke", "cross")


def borders(hand: Hand) -> None:
    board, dice = hand.board, hand.dice
    regions, share, crossed = board.divide(2, 10), dice.uniform(0.5, 1.3), dice.choice((0, 0.1, 0.4))
    shake, rim = dice.uniform(0.02, 0.06), dice.chance(0.5)
    # A steady hand runs on from one edge into the next, and stays close to the printed line.
    steady, corners = dice.chance(0.65), defaultdict[Point, Point](lambda: (dice.gauss(0, 0.8 * shake), dice.gauss(0, 0.8 * shake)))
    for edge in board.edges if rim else board.inner:
        if regions.get(edge[0]) != regions.get(edge[1]) and dice.chance(share):
            if steady:
                a, b = ((x + corners[x, y][0], y + corners[x, y][1]) for x, y in ends(edge))
                bow = (a[0] + b[0]) / 2 + dice.gauss(0, shake / 3), (a[1] + b[1]) / 2 + dice.gauss(0, shake / 3)
                hand.pen.trail(*smoothed([a, bow, b])).stroke(hand.colour, hand.width, "round", alpha=1 - hand.uneven / 3)
            else:
                hand.wobble(*ends(edge), shake=shake)
            board.label_edge(edge, "stroke", "along")
        elif dice.chance(crossed):
            hand.cross(*between(edge), dice.uniform(0.07, 0.14))
            board.label_edge(edge, "stroke", "cross")


def bridges(hand: Hand) -> None:
    board, dice = hand.board, hand.dice
    apart, short = dice.uniform(0.07, 0.16), max(radius for _, _, radius in board.islands) * dice.uniform(0.8, 1.1)
    for way, path in islands.spans(board, [(int(y), int(x)) for x, y, _ in board.islands]):
        if len(path) > 2 and dice.chance(0.65):
            double = dice.chance(0.45)
            with hand.pen.at(*middle(path[0]), (way - 1) * math.pi / 2):
                for aside in (-apart, apart) if double else (0,):
                    hand.wobble((short, aside), (len(path) - 1 - short, aside), shake=0.03)
            for a, b in pairwise(path):
                board.label_edge(edge_of(a, b), "stroke", "double" if double else "across")


def fills(hand: Hand) -> None:
    """Shading or figures for the answer, and dots or crosses for what is not. Shading may cover a clue, and a ring go round one."""
    board, dice = hand.board, hand.dice
    answers = dice.pick(
        {("shading",): 5, ("star",): 1, ("asterisk",): 0.4, ("tent",): 0.8, ("ring",): 0.6, ("ring", "blob"): 1, ("plus", "minus"): 0.7}
    )
    note, noted = dice.choice(("cross", "dot")), dice.choice((0, 0.3, 0.55))
    strokes, slant, reach = dice.scale(4, 30), dice.uniform(0, math.pi), dice.uniform(0.22, 0.42)
    over = (
        [cell for cell in sorted(board.taken & board.on) if cell not in board.fills and dice.chance(0.3)]
        if answers[0] in ("shading", "ring") and dice.chance(0.4)
        else []
    )
    for cell in over + list(board.some(0.25, 1)):
        kind = note if cell not in over and dice.chance(noted) else dice.choice(answers[: 1 if cell in over else 2])
        x, y = (v + dice.gauss(0, 0.04) for v in middle(cell))
        if kind == "shading":
            count = min(strokes, 0.35 / hand.width) if cell in over else strokes
            hand.scrawl(*middle(cell), reach + 0.06, int(count * dice.uniform(0.8, 1.2)) + 1, slant + dice.about(0.25))
        else:
            with hand.pen.at(x, y, hand.pen.turn * math.pi / 2 + dice.about(0.2)):
                figure(hand, kind, (0.4 if cell in over else reach) * dice.uniform(0.8, 1.1))
        board.label(cell, "scribble", {"blob": "shading", "star": "mark", "asterisk": "mark", "tent": "mark"}.get(kind, kind))


def figure(hand: Hand, kind: str, reach: float) -> None:
    def at(turns: float) -> tuple[float, float]:
        return reach * math.sin(math.tau * turns), -reach * math.cos(math.tau * turns)

    if kind in ("ring", "blob"):
        hand.ring(0, 0, reach)
    if kind == "blob":
        hand.scrawl(0, 0, 0.75 * reach, hand.dice.randint(6, 16), hand.dice.uniform(0, math.pi))
    elif kind == "dot":
        hand.pen.circle(0, 0, hand.dice.uniform(0.6, 1) * hand.width + 0.025).paint(hand.colour)
    elif kind == "cross":
        hand.cross(0, 0, reach * hand.dice.uniform(0.4, 1))
    elif kind in ("star", "tent"):
        hand.wobble(*(at(0.4 * i) for i in range(6)) if kind == "star" else (at(i / 3) for i in range(4)), shake=0.03)
    for turns in {"minus": (0.25,), "plus": (0, 0.25), "asterisk": (0, 0.125, 0.25, 0.375)}.get(kind, ()):
        hand.wobble(at(turns), at(turns + 0.5), shake=0.025)


# The chance of each kind of answer.
KINDS: dict[Callable[[Hand], None], float] = {entries: 4.5, loop: 1.6, borders: 1.3, fills: 2.6}
NAMED = {kind.__name__: kind for kind in KINDS}


def write(hand: Hand, icy: bool, wanted: str) -> None:
    hand.board.taken.update(cell for cell, fill in hand.board.fills.items() if lightness(fill) < 0.55)
    kind = NAMED.get(wanted) or hand.dice.pick(KINDS | {loop: 30} if icy else KINDS)
    (bridges if hand.board.islands else kind)(hand)
    if kind is entries and not hand.board.islands and hand.dice.chance(0.1):
        borders(hand)

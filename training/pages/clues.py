"""Numbers and letters in cells."""

import math
from collections.abc import Callable
from dataclasses import replace
from string import ascii_uppercase

from training.pages.board import Board, Cell, members, middle
from training.pages.colours import distance
from training.pages.dice import Colour, Dice
from training.pages.pen import Face
from training.vocabulary import WAYS


def number(dice: Dice, highest: int) -> str:
    """Doubled digits are the easiest to lose, so they come often."""
    return dice.pick({str(dice.randint(1, highest)): 10, "11": 1})


def symbols(dice: Dice) -> Callable[[], str]:
    """Chooses what a board's clues are drawn from."""
    kind = dice.pick({"digits": 10, "small": 2, "numbers": 5, "letters": 4.5, "hex": 0.6, "lower": 0.7})
    highest, unknown = dice.pick({20: 3, 50: 2, 130: 1.3}), dice.pick({0: 3, 0.1: 1})
    sets = {"digits": "0123456789", "small": "0123", "letters": ascii_uppercase, "hex": "123456789ABCDEFG", "lower": "123456789abcdefg"}
    return lambda: "?" if dice.chance(unknown) else dice.choice(sets[kind]) if kind in sets else number(dice, highest)


def own_face(board: Board, colour: Colour) -> Callable[[Face], Face]:
    """Sums and outside clues may have a font and a colour of their own, and are clues all the same."""
    dice, style = board.dice, board.style
    font = style.fonts.printed(dice) if dice.chance(0.3) else style.face.font
    coloured = dice.chance(0.25) and distance(colour, style.paper) > 0.45 and style.medium in ("screen", "scan")
    return lambda face: replace(face, font=font, colour=colour if coloured and face.colour != style.paper else face.colour)


def centre_of(board: Board, cell: Cell) -> tuple[float, float]:
    x, y = middle(cell)
    return x + board.style.shift[0] + board.dice.about(0.015), y + board.style.shift[1] + board.dice.about(0.015)


def blot(board: Board, cell: Cell) -> None:
    """Makes the last clue illegible, though plainly there."""
    spot, dice = board.spots[-1], board.dice
    x, y, width, height = spot.box
    board.pen.circle(x + dice.about(0.3 * width), y + dice.about(0.15 * height), height * dice.uniform(0.4, 0.55))
    board.pen.paint(board.face_in(cell, height).colour)
    board.label(cell, "shape", None)
    spot.text = ""


def plain(board: Board, most: float = 0.75) -> None:
    dice, style = board.dice, board.style
    symbol, widest, given = symbols(dice), dice.uniform(0.7, 0.98), 0
    blotted = dice.chance(0.03)
    for cell in board.some(most / 5, most):
        board.write(board.face_in(cell, style.face.height), symbol(), centre_of(board, cell), widest)
        given += 1
        if blotted and dice.chance(0.4):
            blot(board, cell)
    if given and dice.chance(0.22) and style.face.colour == style.ink and style.medium != "bilevel":
        face = replace(style.face, colour=style.second_colour())
        if dice.chance(0.4):
            face = replace(face, font=style.fonts.printed(dice), weight=0, height=face.height * dice.uniform(0.85, 1.1))
        for cell in board.some(0.1, 1.2):
            if cell not in board.fills or sum(board.fills[cell]) > 2:
                board.write(face, symbol(), centre_of(board, cell), widest, "typed")


def crowded(board: Board) -> None:
    """A number in every cell, as wide as the cell allows."""
    dice = board.dice
    height, widest, highest = dice.uniform(0.45, 0.68), dice.uniform(0.85, 1), dice.choice((9, 17, 17, 25, 99))
    for cell in board.some(0.9, 1.5):
        board.write(board.face_in(cell, height), str(dice.randint(1, highest)), centre_of(board, cell), widest)


def candidates(board: Board) -> None:
    """An app's small notes."""
    dice = board.dice
    face = replace(board.style.sized(dice.uniform(0.14, 0.2)), colour=board.style.toned(dice.uniform(0.5, 0.9)))
    for cell in board.some(0.1, 0.6):
        x, y = middle(cell)
        for digit in dice.sample(range(9), dice.randint(2, 5)):
            board.write(face, str(digit + 1), (x + (digit % 3 - 1) * 0.28, y + (digit // 3 - 1) * 0.28), kind="note")


def corner_numbers(board: Board, operations: bool = False) -> None:
    """Small numbers at the top left of regions, perhaps with an operation."""
    dice = board.dice
    height, inset = dice.scale(0.11, 0.3 if operations else 0.38), dice.uniform(0.04, 0.16)
    minus, times, over = dice.choice("--−−–—"), dice.choice("××××xx"), dice.choice("÷÷÷÷//:")
    space = " " * dice.chance(0.12)
    signs = [space + sign for sign in ("+", "+", minus, times, over)] + [""] if operations else [""]
    highest, own = dice.pick({9: 1, 45: 2, 400: 0.5}), own_face(board, board.style.second_colour())
    for (r, c), *_ in members(board.regions or board.divide(1, 5)):
        if (r, c) not in board.taken:
            board.taken.add((r, c))
            face = own(board.face_in((r, c), height))
            sign = dice.choice(signs)
            if operations:
                highest = {"+": 30, times: dice.choice((30, 99, 400, 3000))}.get(sign.strip(), 8)
            text = str(dice.randint(1, highest)) + sign
            board.write(face, text, (c + inset, r + inset + face.height / 2), 0.8, anchor=-1)


def clusters(board: Board) -> None:
    """Up to four small numbers a cell, as in Tapa."""
    dice = board.dice
    reach, small = dice.uniform(0.17, 0.27), dice.uniform(0.22, 0.4)
    starts = {2: dice.pick({-135: 5, -45: 1, 180: 1.5, -90: 0.5}), 3: dice.choice((-90, 90, -150)), 4: dice.choice((-90, -135))}
    for cell in board.some(0.15, 0.5):
        count, (x, y) = dice.pick({1: 2, 2: 4, 3: 3, 4: 1.5}), middle(cell)
        if count == 1:
            board.write(board.face_in(cell, board.style.face.height), dice.choice("012345678?"), centre_of(board, cell))
            continue
        face, out = board.face_in(cell, small * {2: 1.1, 3: 0.95, 4: 0.85}[count]), reach * {2: 1, 3: 1.05, 4: 1.2}[count]
        for i in range(count):
            angle = math.radians(starts[count] + 360 * i / count)
            board.write(face, dice.choice("11112233456?"), (x + out * math.cos(angle), y + out * math.sin(angle)), 0.3)


def pointers(board: Board) -> None:
    """Numbers with an arrow above, below or beside them."""
    dice, style, pen = board.dice, board.style, board.pen
    arrow, height = style.arrow(dice.uniform(0.5, 0.8)), dice.uniform(0.33, 0.58)
    length, away, aside = dice.uniform(0.17, 0.4), dice.uniform(0.15, 0.35), dice.uniform(0.06, 0.18)
    away = max(away, min(height / 2 + arrow.wing + 0.02 - aside, 0.35))
    close = dice.chance(0.3)  # as if the arrow were the next character
    below, left, in_line = dice.chance(0.35), dice.chance(0.1), dice.chance(0.12)
    blocks = [cell for cell in board.fills if cell not in board.taken and dice.chance(0.6)]
    board.taken.update(blocks)
    for cell in blocks + list(board.some(0.1, 0.35)):
        way, (x, y) = dice.randrange(4), middle(cell)
        face = board.face_in(cell, height)
        beside = way % 2 == 0 or in_line
        dx, dy = (-1 if left else 1, 0) if beside else (0, 1 if below else -1)
        for _ in range(pen.turn):
            dx, dy, way = -dy, dx, (way + 1) % 4
        text = dice.pick({str(dice.randint(0, 9)): 12, str(dice.randint(10, 19)): 1, "?": 0.6})
        board.write(face, text, (x - dx * aside, y - dy * aside), 0.5 if beside else 0.75)
        half = min(length, 0.16) if in_line and (way - pen.turn) % 2 else length
        out = 0.42 * height + arrow.wing + 0.03 - aside if close and beside and len(text) == 1 and (way - pen.turn) % 2 == 0 else away
        with pen.facing(x + dx * out, y + dy * out, way):
            arrow.draw(pen, face.colour, -half, half)
        board.label(cell, "pointer", WAYS[way])


def split_cells(board: Board) -> None:
    """A slash with an entry on either side, as in Tight Fit."""
    dice, style, pen = board.dice, board.style, board.pen
    falling = dice.chance(0.15)
    reach, width = dice.pick({0.5: 2, dice.uniform(0.2, 0.42): 3}), max(dice.scale(0.015, 0.08), style.pixel)
    given = dice.choice((0, 0.3, 0.3))
    height, out, symbol = dice.uniform(0.22, 0.36), dice.uniform(0.19, 0.25), symbols(dice)
    tilt = 1 if falling else -1
    for cell in board.some(0.15, 0.45):
        x, y = middle(cell)
        face = board.face_in(cell, height)
        pen.trail((x - reach, y - tilt * reach), (x + reach, y + tilt * reach)).stroke(face.colour, width)
        board.label(cell, "slash", "falling" if falling else "rising")
        for side in (-1, 1):
            if dice.chance(given):
                board.write(face, symbol(), (x + side * out, y - side * tilt * out), 0.42)

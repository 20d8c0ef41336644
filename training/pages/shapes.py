"""Figures in cells."""

import math
from dataclasses import replace

from training.pages.board import Board, Cell, middle
from training.pages.clues import symbols
from training.pages.colours import WHITE, distance, vivid
from training.pages.dice import Colour
from training.pages.shading import shade
from training.vocabulary import WAYS


def ink_in(board: Board, cell: Cell) -> Colour:
    return board.face_in(cell, 1).colour


def plates(board: Board) -> None:
    """Circles or squares, bare or holding a clue."""
    dice, style, pen = board.dice, board.style, board.pen
    kinds = dice.pick(
        {
            ("white circle", "black circle"): 5,
            ("white circle",): 3,
            ("black circle",): 1.5,
            ("grey circle",): 1,
            ("grey circle", "grey square"): 3,
            ("white square", "black square", "grey square"): 0.7,
        }
    )
    colours = {"white": dice.choice((WHITE, style.paper)), "grey": style.grey(), "black": style.black()}
    reach, numbered, symbol = dice.pick({dice.uniform(0.3, 0.48): 3, dice.uniform(0.2, 0.3): 1}), dice.choice((0, 0.5, 0.9)), symbols(dice)
    if reach < 0.3:  # Small grey discs are an answer key's.
        kinds, numbered = ("white circle", "black circle"), 0
    rimmed, radius, height = dice.chance(0.25), dice.pick({0: 4, 0.08: 1}), reach * dice.uniform(0.95, 1.45)
    widest = dice.uniform(1.4, 1.95)
    pierced = not numbered and dice.chance(0.12)  # as apps mark a given
    for cell in board.some(0.12, 0.5):
        kind, (x, y) = dice.choice(kinds), middle(cell)
        tone, form = kind.split()
        if tone != "white" and distance(colours[tone], board.ground(cell)) < 0.12 and cell in board.fills:
            continue
        (pen.circle(x, y, reach) if form == "circle" else pen.square(x, y, min(reach, 0.41), radius)).paint(
            colours[tone], style.ink if tone == "white" or rimmed else None, style.outline
        )
        board.label(cell, "shape", kind)
        if pierced:
            pen.circle(x, y, 0.04).paint(style.toned(0.5))
        if dice.chance(numbered):
            board.write(style.sized(height, colours[tone]), symbol(), (x, y + style.shift[1] / 2), widest * reach)


def ships(board: Board) -> None:
    dice, style, pen = board.dice, board.style, board.pen
    tone = dice.pick({"black": 4, "grey": 1})
    colour = style.black() if tone == "black" else style.toned(dice.uniform(0.3, 0.55))
    reach, rim = dice.uniform(0.3, 0.48), dice.pick({None: 4, style.ink: 1, vivid(dice): 0.5})
    pointed, radius, back = dice.chance(0.15), dice.pick({0: 4, 0.1: 1}), dice.choice((reach, reach, 0.5))
    sea = dice.pick({None: 3, style.grey(): 1})
    waves, crests, swell, span = dice.choice((1, 2, 3, 3)), dice.scale(0.9, 3), dice.uniform(0.02, 0.07), dice.scale(0.14, 0.42)
    wave_colour, spacing = dice.choice((style.ink, style.ink, vivid(dice))), dice.uniform(0.11, 0.24)
    phase, water = dice.choice((0, math.pi, dice.uniform(0, math.tau))), dice.choice((8, 11, 14))
    for cell in board.some(0.15, 0.45):
        part, (x, y) = dice.randrange(water), middle(cell)
        if cell in board.fills:
            continue
        if part >= 6:
            if sea:
                pen.square(x, y, 0.5 - style.thin / 2).paint(sea)
                shade(board, cell, sea, "grey")
            with pen.at(x, y, pen.turn * math.pi / 2):
                for wave in range(waves):
                    level = (wave - (waves - 1) / 2) * spacing
                    pen.trail(*((span * (i / 10 - 1), level + swell * math.sin(phase + crests * math.tau * i / 20)) for i in range(21)))
                pen.stroke(wave_colour, min(1.3 * style.outline, 0.5 * spacing), "round")
            board.label(cell, "shape", "water")
            continue
        if part == 4:
            pen.circle(x, y, reach)
        elif part == 5:
            pen.square(x, y, min(reach, 0.44), radius)
        else:
            with pen.facing(x, y, part):
                arc = [(reach * math.sin(math.pi * i / 12), -reach * math.cos(math.pi * i / 12)) for i in range(13)]
                pen.polygon((-back, -reach), *(arc[::6] if pointed else arc), (-back, reach))
        pen.paint(colour, rim, style.outline)
        board.label(cell, "shape", f"ship {WAYS[part]}" if part < 4 else f"{tone} {'circle' if part == 4 else 'square'}")


def arms(board: Board) -> None:
    """Arrows from the middle of a cell, as in Pentopia."""
    dice, pen = board.dice, board.pen
    reach = dice.uniform(0.28, 0.47)
    arrow = board.style.arrow(reach * dice.uniform(1.3, 2.2))
    arrow = replace(arrow, head=min(arrow.head, 0.6 * reach), wing=min(arrow.wing, 0.38 * reach))
    for cell in board.some(0.15, 0.45):
        for way in dice.sample(range(4), dice.pick({1: 3, 2: 4, 3: 2, 4: 1})):
            with pen.facing(*middle(cell), way):
                arrow.draw(pen, ink_in(board, cell), -arrow.shaft / 2, reach)
            board.label(cell, f"arm {WAYS[way]}")


def centre_dots(board: Board) -> None:
    """A dot in every free cell, or in a few."""
    radius = max(board.dice.scale(0.02, 0.115), 0.7 * board.style.pixel)
    share = 1 if radius < 0.06 and board.dice.chance(0.8) else 0.25
    for cell in board.some(share, share):
        board.pen.circle(*middle(cell), radius).paint(ink_in(board, cell))
        board.label(cell, "shape", "dot")


def key_discs(board: Board) -> None:
    """The small grey discs with which contests mark the cells of an answer key."""
    radius, colour, lettered = board.dice.uniform(0.12, 0.26), board.style.grey(), board.dice.chance(0.4)
    for cell in board.some(0.05, 0.2):
        if cell not in board.fills:
            board.pen.circle(*middle(cell), radius).paint(colour)
            if lettered:
                board.pen.text(
                    replace(board.style.face, height=radius, colour=board.style.paper), board.dice.choice("ABCD1234"), *middle(cell)
                )
            board.label(cell, "shape", "small disc")


def pole(board: Board, cell: Cell, plus: bool, reach: float, width: float, colour: Colour) -> None:
    x, y = middle(cell)
    with board.pen.at(x, y + board.style.shift[1], board.pen.turn * math.pi / 2):
        board.pen.trail((-reach, 0), (reach, 0))
        if plus:
            board.pen.trail((0, -reach), (0, reach))
        board.pen.stroke(colour, max(min(width, 0.7 * reach), board.style.pixel))
    board.label(cell, "shape", "plus" if plus else "minus")


def poles(board: Board) -> None:
    """Pluses and minuses, or dashes alone."""
    dice = board.dice
    dashes, width = dice.chance(0.55), dice.scale(0.03, 0.13)
    reach = dice.scale(0.08 if dashes else 0.15, 0.33)
    colour = dice.pick({None: 3, board.style.second_colour(): 1})
    for cell in board.some(0.1, 0.45):
        pole(board, cell, not dashes and dice.chance(0.5), reach, width, colour or ink_in(board, cell))


def emblems(board: Board) -> None:
    """Stars, crosses, and pictures of anything else."""
    dice, style, pen = board.dice, board.style, board.pen
    reach, waist, points = dice.uniform(0.25, 0.45), dice.uniform(0.36, 0.55), dice.pick({5: 6, 6: 1})
    colour, hollow, crossed = dice.pick({None: 3, vivid(dice): 1}), dice.chance(0.2), dice.uniform(0.12, 0.4)
    pictures = dice.sample(sorted(style.fonts.pictures.glyphs), 2) + ["🌲", "🌳", "▲"]
    kinds = dice.pick({("star",): 2, ("star", "cross"): 1, ("cross",): 0.7, ("picture",): 2})
    for cell in board.some(0.1, 0.4):
        kind, (x, y), ink = dice.choice(kinds), middle(cell), colour or ink_in(board, cell)
        if kind == "star":
            pen.star(x, y, reach, waist, points).paint(None if hollow else ink, ink, style.outline * hollow)
        elif kind == "cross":
            cross(board, x, y, crossed, ink, style.outline)
        else:
            face = replace(style.face, font=style.fonts.pictures, colour=ink, height=1.6 * reach, weight=dice.choice((0, 0.05)))
            pen.text(face, dice.choice(pictures), x, y, 0.85)
        board.label(cell, "shape", kind)


def cross(board: Board, x: float, y: float, reach: float, colour: Colour, width: float) -> None:
    board.pen.trail((x - reach, y - reach), (x + reach, y + reach)).trail((x - reach, y + reach), (x + reach, y - reach))
    board.pen.stroke(colour, width)

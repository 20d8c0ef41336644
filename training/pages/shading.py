"""Colour behind a board's cells. These choose it; the ruling paints it."""

from training.pages.board import Board, Cell, members, sides, step
from training.pages.colours import distance, grey, hue, lightness, mix, vivid
from training.pages.dice import Colour


def shade(board: Board, cell: Cell, colour: Colour, tone: str | None) -> None:
    board.fills[cell] = colour
    board.label(cell, "shade", tone)


def scattered(board: Board) -> None:
    """Single cells, in one or two tones."""
    dice, style = board.dice, board.style
    tones = dice.pick({("grey",): 4, ("black",): 4, ("grey", "black"): 1})
    for tone in tones:
        colour, share, bare = style.grey() if tone == "grey" else style.black(), dice.scale(0.04, 0.55), dice.chance(0.6)
        for cell in board.cells:
            if dice.chance(share):
                shade(board, cell, colour, tone)
                if bare and tone == "black":
                    board.taken.add(cell)


def blocks(board: Board) -> None:
    """Outlined areas, as ice or a castle's walls are drawn."""
    dice, style = board.dice, board.style
    colours = {"": style.paper, "grey": style.grey(), "black": style.black()}
    icy = dice.chance(0.55)
    share, inside = dice.uniform(0.15, 0.8 if icy else 0.55), dice.pick({"": 1, "thin": 1, "bold": 0.1 if icy else 0.6})
    tones = {}
    for cells in members(board.divide(1, dice.randint(2, 24) if icy else 2)):
        if dice.chance(share if icy else share / 2):
            tones.update(dict.fromkeys(cells, "grey" if icy else dice.choice(("", "", "grey", "black"))))
    if icy and dice.chance(0.3):  # all along the frame
        tones.update({cell: "grey" for cell in board.cells if any(step(cell, way) not in board.on for way in range(4))})
    for cell, tone in tones.items():
        shade(board, cell, colours[tone], tone)
        for edge in sides(cell):
            if edge[0] in board.on and edge[1] in board.on:
                board.lines[edge] = inside if tones.get(edge[0]) == tones.get(edge[1]) else "bold"


def coloured_regions(board: Board) -> None:
    """Regions that may be shown by nothing but their colours."""
    dice = board.dice
    regions = board.regions or board.divide(2, dice.randint(3, 14))
    saturation, value = dice.pick({((0.12, 0.5), (0.85, 1)): 2, ((0.3, 1), (0.4, 1)): 1})
    palette: list[Colour] = []
    for _ in range(dice.randint(5, 24)):
        colour = grey(dice.uniform(0.5, 1)) if board.style.mono or dice.chance(0.1) else hue(dice, saturation, value)
        if all(distance(colour, other) > 0.1 for other in palette):
            palette.append(colour)
    for cells in members(regions):
        colour = dice.choice(palette)
        for cell in cells:
            shade(board, cell, colour, None)


def chequered(board: Board) -> None:
    """Every other box, or cell, is tinted."""
    colour, odd = board.style.grey(0.3), board.dice.randrange(2)
    for r, c in board.cells:
        if board.regions.get((r, c), r + c) % 2 == odd:
            shade(board, (r, c), colour, "grey")


def highlights(board: Board) -> None:
    """An app's cursor, with its row and column."""
    dice, style = board.dice, board.style
    cursor, colour = dice.choice(board.cells), style.grey(0.2)
    if dice.chance(0.6):
        for cell in board.cells:
            if cell[0] == cursor[0] or cell[1] == cursor[1] or board.regions.get(cell, -1) == board.regions.get(cursor):
                shade(board, cell, colour, "grey")
    colour = mix(colour, vivid(dice), dice.uniform(0.15, 0.5))
    shade(board, cursor, colour, "grey" if lightness(colour) > 0.5 else None)


def label_tints(board: Board) -> None:
    for edge in board.inner:
        if apart := distance(board.ground(edge[0]), board.ground(edge[1])):
            board.label_edge(edge, "tint", "yes" if apart > 0.05 else None)

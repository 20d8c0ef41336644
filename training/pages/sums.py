"""Runs of open cells between blocks that hold their sums, as in Kakuro."""

from training.pages import rulings
from training.pages.board import Board, Cell, ends, middle, sides, step
from training.pages.colours import BLACK, lightness
from training.pages.shading import shade


def sums(board: Board) -> None:
    dice, style = board.dice, board.style
    share, hemmed = dice.uniform(0.12, 0.35), dice.chance(0.15)
    blocks = {(r, c) for r, c in board.cells if min(r, c) == 0 or dice.chance(share)}
    blocks |= {(r, c) for r, c in board.cells if hemmed and (r == board.rows - 1 or c == board.cols - 1)}
    clued = {cell: [way for way in (1, 2) if step(cell, way) in board.on - blocks and dice.chance(0.95)] for cell in sorted(blocks)}
    tone = dice.pick({"black": 5, "grey": 4, "": 1.2})
    colours = {"": style.paper, "grey": style.grey(0.55), "black": style.black()}
    bare_tone = dice.pick({tone: 4, "black": 1, "grey": 0.5})
    if dice.chance(0.12) and len(clued) < len(board.cells):
        board.remove(
            {cell for cell, ways in clued.items() if not ways and (cell[0] in (0, board.rows - 1) or cell[1] in (0, board.cols - 1))}
        )
    elif tone == bare_tone != "" and dice.chance(0.25):  # The blocks run on into the page.
        rim = dice.scale(0.05, 1.5)
        board.pen.box(-rim, -rim, board.cols + rim, board.rows + rim).paint(colours[tone])
        board.clearance = [rim] * 4
    inverted = tone != "black" and bare_tone != "black" and dice.chance(0.15)
    for cell in board.cells:
        if cell in blocks:
            own = tone if clued[cell] else bare_tone
            shade(board, cell, colours[own], own)
            board.taken.add(cell)
        elif inverted:
            shade(board, cell, BLACK, "black")
    rule(board, blocks, inverted)
    write_sums(board, {cell: ways for cell, ways in clued.items() if cell in board.on})


def rule(board: Board, blocks: set[Cell], inverted: bool) -> None:
    dice, style = board.dice, board.style
    if dice.chance(0.3):
        board.lines = {edge: "bold" for edge in board.inner if (edge[0] in blocks) != (edge[1] in blocks)}
    rulings.solid(board)
    if inverted or dice.chance(0.4):
        for edge in board.inner:
            if all(lightness(board.ground(cell)) < 0.4 for cell in edge):
                board.pen.trail(*ends(edge))
        board.pen.stroke(style.toned(dice.uniform(0, 0.5)), style.thin)


def write_sums(board: Board, clued: dict[Cell, list[int]]) -> None:
    """The sum of a row stands above the slash, and that of a column below it."""
    dice, style, pen = board.dice, board.style, board.pen
    height, width = dice.uniform(0.22, 0.4), max(dice.scale(0.012, 0.07), style.pixel)
    out = min(dice.uniform(0.18, 0.3), 0.47 - height / 2)
    along = dice.pick({out: 4, dice.uniform(0.03, 0.2): 1})  # Some set each sum at the middle of its side.
    slashed, paned, inset = dice.chance(0.5), dice.chance(0.2), dice.uniform(0.02, 0.07)
    reach, flush = dice.pick({0.5: 5, dice.uniform(0.35, 0.5): 1}), dice.chance(0.3)
    for cell, ways in clued.items():
        (x, y), face = middle(cell), board.face_in(cell, height)
        if ways or slashed:
            pen.trail((x - reach, y - reach), (x + reach, y + reach)).stroke(face.colour, width)
            board.label(cell, "slash", "falling")
        for way in ways:
            side = 1 if way == 1 else -1
            if paned:
                near, far = 0.5 - inset, 0.5 - 2.4 * inset
                pen.polygon(*((x + side * dx, y + side * dy) for dx, dy in ((-far, -near), (near, -near), (near, far)))).paint(style.paper)
                face = style.sized(min(height, 0.3))
                board.label(cell, "shade", None)
                for edge in sides(cell):
                    board.label_edge(edge, "line", None)
            text = str(dice.pick({dice.randint(3, 9): 1, dice.randint(10, 29): 2.5, dice.randint(30, 45): 0.7}))
            dx, dy = (out, -along) if way == 1 else (-along, out)
            if flush and along == out:
                board.write(face, text, (x + side * 0.45, y + dy), 0.56, anchor=side)
            else:
                board.write(face, text, (x + dx, y + dy), min(0.56, 2 * (0.48 - abs(dx))))

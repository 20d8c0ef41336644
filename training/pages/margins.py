"""Clues and labels just outside a board."""

from training.pages.board import Board, Cell, middle
from training.pages.clues import own_face, symbols
from training.pages.shapes import pole


def lane(board: Board, side: int, depth: int) -> list[Cell]:
    """The cells along one side, at a depth from 1."""
    if side % 2:
        return [(r, board.cols - 1 + depth if side == 1 else -depth) for r in range(board.rows)]
    return [(board.rows - 1 + depth if side == 2 else -depth, c) for c in range(board.cols)]


def moved(cell: Cell, side: int, outwards: float) -> tuple[float, float]:
    x, y = middle(cell)
    return x + outwards * (0, 1, 0, -1)[side], y + outwards * (-1, 0, 1, 0)[side]


def outside_clues(board: Board) -> None:
    dice, style, pen = board.dice, board.style, board.pen
    which = dice.pick({(0, 3): 4, (1, 2): 2, (0, 1, 2, 3): 4, (0, 1): 0.5, (2, 3): 0.5})
    deep = dice.pick({1: 7, 2: 2.5, 3: 0.5})
    boxed = style.bold > 1.6 * style.thin and dice.chance(0.1 if deep == 1 else 0.55)
    face = own_face(board, style.second_colour())(style.sized(style.face.height * dice.pick({1: 3, dice.uniform(0.65, 1.1): 1})))
    shift = 0 if boxed else dice.pick({0: 1, dice.uniform(max(-0.2, face.height / 2 - 0.38), 0.45): 1.3})
    symbol, share, widest = symbols(dice), dice.choice((1, 0.8, 0.5)), dice.uniform(0.6, 0.97)
    ringed, pointed = not shift and dice.chance(0.1), deep == 1 and shift >= 0 and shift < 0.25 and not boxed and dice.chance(0.25)
    dashes, nose = dice.choice([(), (), (0.1, 0.1)]), dice.choice((0.07, dice.uniform(0.14, 0.24)))
    if pointed and nose > 0.1:
        shift, face = shift + dice.uniform(0.15, 0.45), style.sized(min(face.height, dice.uniform(0.28, 0.55)))
    for side in which:
        board.clearance[side] = deep + shift + 0.05
        for depth in range(1, deep + 1):
            for cell in lane(board, side, depth):
                if boxed:
                    pen.square(*middle(cell), 0.5).stroke(style.thin_colour, style.thin, dashes=dashes)
                if ringed and dice.chance(0.35):
                    pen.circle(*middle(cell), dice.uniform(0.33, 0.43)).paint(None, style.ink, style.outline)
                    board.label(cell, "shape", "white circle")
                elif dice.chance(share):
                    board.write(face, symbol(), moved(cell, side, shift + 0.1 * pointed), widest)
                    if pointed:
                        with pen.facing(*moved(cell, side, nose - 0.42 + 0.2 * shift), side):
                            shaft = [(nose, -0.07), (nose, 0.07), (0, 0.07)] if nose > 0.1 else []
                            pen.polygon((-nose, 0), (0, -0.17), (0, -0.07), *shaft, (0, 0.17)).paint(
                                style.toned(1 - 3 * nose), style.ink, 0.02
                            )
    if boxed:
        pen.box(0, 0, board.cols, board.rows).stroke(style.bold_colour, style.bold)
    if dice.chance(0.22 if deep == 1 else 0.8):
        corner_poles(board, deep, 0 in which)


def corner_poles(board: Board, deep: int, at_top: bool) -> None:
    """The signs that tell the counts of Magnets apart."""
    dice = board.dice
    reach, width, far = dice.uniform(0.14, 0.46), dice.scale(0.035, 0.3), (board.rows, board.cols)
    if deep == 1:
        cells = [(-1, -1), far]
    elif at_top:
        cells = dice.choice([[(-2, -2), (-1, -1)], [(-2, -1), (-1, -1), (-1, -2)]])
    else:
        cells = [far, (far[0] + 1, far[1] + 1)]
    first, coloured = dice.chance(0.8), dice.chance(0.3)
    for i, cell in enumerate(cells):
        pole(board, cell, first == (i % 2 == 0), reach, width, board.style.second_colour() if coloured else board.style.ink)


def key_arrows(board: Board) -> None:
    """Arrows that point at the lanes of a contest's answer key. They are no clues."""
    dice, style, pen = board.dice, board.style, board.pen
    colour, form = dice.choice((style.ink, style.grey())), dice.pick({"block": 3, "triangle": 1, "dart": 1.2, "thin": 1})
    reach, wing, rim = dice.uniform(0.2, 0.48), dice.uniform(0.16, 0.48), dice.choice((None, style.ink))
    lettered, arrow = dice.chance(0.45), style.arrow()
    for side in dice.sample((3, 3, 0, 1, 2), dice.randint(1, 2)):
        out = board.clearance[side] + reach + dice.uniform(0, 0.35)
        cells = lane(board, side, 1)
        for cell in dice.sample(cells, min(len(cells), dice.randint(1, 3))):
            at = moved(cell, side, out - 0.5)
            with pen.facing(*at, (side + 2) % 4):
                head = (0, -wing), (reach, 0), (0, wing)
                if form == "block":
                    pen.polygon((-reach, -wing / 2), (0, -wing / 2), *head, (0, wing / 2), (-reach, wing / 2)).paint(colour, rim, 0.025)
                elif form == "dart":
                    pen.polygon((-reach, -wing), (reach, 0), (-reach, wing), (-0.7 * reach, 0)).paint(colour)
                elif form == "triangle":
                    pen.polygon(*head).paint(colour)
                else:
                    arrow.draw(pen, style.ink, -reach, reach)
            if lettered and form in ("block", "dart"):
                pen.text(
                    style.sized(0.7 * wing, colour), dice.choice("ABCD12"), *moved(cell, side, out - 0.5 + 0.2 * reach * (form == "dart"))
                )
        board.clearance[side] = out + reach


def star_count(board: Board) -> None:
    dice, style = board.dice, board.style
    side = dice.pick({0: 5, 2: 1})
    height = dice.uniform(0.25, 0.6)
    x = dice.choice((board.cols - 1.5, board.cols - 1.2, 0.5, dice.uniform(0, board.cols)))
    out = board.clearance[side] + height / 2 + dice.uniform(0.05, 0.5)
    y = -out if side == 0 else board.rows + out
    board.write(style.sized(height), str(dice.randint(1, 4)), (x, y), kind="count")
    away, radius = dice.pick({1: 1, height * dice.uniform(1.1, 1.6): 2}), height * dice.uniform(0.55, 0.75)
    board.pen.star(x + away, y, radius).paint(style.ink if dice.chance(0.85) else None, style.ink, 0.025)
    for r in (-2, -1, board.rows, board.rows + 1):
        board.label((r, int(x + away)), "shape", None)
    board.clearance[side] = out + height


def letter_range(board: Board) -> None:
    """The letters of Easy as ABC, above a corner of the board."""
    dice, style = board.dice, board.style
    face, text = style.sized(dice.uniform(0.3, 0.55)), dice.choice(("A-", "A-", "A–")) + dice.choice("BCDEF")
    out = board.clearance[0] + face.height / 2 + dice.uniform(0.1, 0.5)
    x, y, width, _ = board.write(face, text, (dice.choice((board.cols + dice.about(0.8), dice.uniform(-0.6, 1))), -out), 2, "count")
    if dice.chance(0.7):
        for bracket, side in (("(", -1), (")", 1)):
            board.pen.text(face, bracket, x + side * (width / 2 + 0.25 * face.height), y, turned=False)
    board.clearance[0] = out + face.height


def pegs(board: Board) -> None:
    """Mastermind's small circles. They are counted by other means, so here they need only be no text."""
    dice, style = board.dice, board.style
    radius, spacing = dice.uniform(0.14, 0.3), dice.uniform(0.65, 1)
    for r in range(board.rows):
        for i in range(dice.randint(0, 4)):
            board.pen.circle(board.cols + board.clearance[1] + 0.4 + i * spacing, r + 0.5, radius)
            board.pen.paint(style.ink if dice.chance(0.4) else None, style.ink, style.outline)
            board.label((r, board.cols + i), "shape", None)
    board.clearance[1] += 4

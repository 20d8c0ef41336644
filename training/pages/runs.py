"""Lists of numbers that run out from the top and left of a board, as in a nonogram."""

from training.pages import rulings
from training.pages.board import Board
from training.pages.clues import own_face
from training.pages.pen import Face

DEEPEST = 7  # cells


def runs(board: Board) -> None:
    dice, style = board.dice, board.style
    if dice.chance(0.75):
        board.regions = {(r, c): r // 5 * 101 + c // 5 for r, c in board.cells}
    ruling = dice.pick({"": 5, "lanes": 3, "boxes": 3, "bands": 1.5, "tabs": 1.5})
    spacing = dice.pick({1: 3 if ruling == "boxes" else 1.2, dice.uniform(0.55, 0.95): 1})
    height = min(dice.uniform(0.35, 0.7), 0.8 * spacing)
    face = own_face(board, style.second_colour())(style.sized(height))
    typeset = ruling != "boxes" and dice.chance(0.5)
    start = 0 if ruling == "boxes" else dice.pick({0: 1, dice.uniform(0, 0.4): 1})
    for side in (0, 3):
        most = dice.randint(2, int((DEEPEST - start) / spacing))
        board.clearance[side] = start + most * spacing
        rule_lanes(board, side, ruling, spacing, most)
        gap = height * dice.uniform(0.42, 1.1) if typeset and side == 3 else 0
        for lane in range(board.rows if side else board.cols):
            write_lane(board, face, side, lane, start, spacing, gap, max(dice.randint(1, most), dice.randint(0, most)))
    rulings.solid(board)


def write_lane(board: Board, face: Face, side: int, lane: int, out: float, spacing: float, gap: float, count: int) -> None:
    """Sets numbers at an even spacing, or as words with a gap between them."""
    dice = board.dice
    for _ in range(count):
        text = str(dice.pick({1: 3, 2: 2, dice.randint(0, 9): 4.5, dice.randint(10, 14): 1.2, dice.randint(15, 35): 0.5}))
        if side == 0:
            board.write(face, text, (lane + 0.5, -out - spacing / 2), 0.85)
        elif not gap:
            board.write(face, text, (-out - spacing / 2, lane + 0.5), spacing - 0.3 * face.height)
        else:
            out += board.write(face, text, (-out - gap / 2 - 0.05, lane + 0.5), anchor=1)[2] + gap - spacing
        if (out := out + spacing) > board.clearance[side] - spacing / 2:
            return


def rule_lanes(board: Board, side: int, ruling: str, spacing: float, most: int) -> None:
    dice, style, pen = board.dice, board.style, board.pen
    depth, tint = board.clearance[side] + 0.1 * (ruling != "boxes"), style.grey(0.3)
    fill = tint if ruling in ("lanes", "boxes") and dice.chance(0.3) else None

    def box(first: float, last: float, near: float, far: float, radius: float = 0) -> None:
        pen.box(-far, first, -near, last, radius) if side else pen.box(first, -far, last, -near, radius)

    lanes, closed = board.rows if side else board.cols, dice.chance(0.6)
    for lane in range(lanes):
        if ruling == "bands" and lane % 2:
            box(lane, lane + 1, 0, depth)
            pen.paint(tint)
        elif ruling == "tabs":
            box(lane + 0.05, lane + 0.95, 0.04, depth, 0.15)
            pen.paint(tint)
        elif ruling == "lanes":
            box(lane, lane + (1 if closed else 0), 0, depth)
            pen.paint(fill, style.thin_colour, style.thin)
        for i in range(most if ruling == "boxes" else 0):
            box(lane, lane + 1, i * spacing, (i + 1) * spacing)
            pen.paint(fill, style.thin_colour, style.thin)
            if spacing == 1:  # Nothing nearby tells these from cells, so the program parts them from the board.
                board.label((lane, -1 - i) if side else (-1 - i, lane), "place")
                board.label((lane, -1 - i) if side else (-1 - i, lane), "shade", None)
    if ruling in ("lanes", "boxes"):
        for lane in range(0, lanes, 5 if board.regions else lanes):
            box(lane, min(lane + 5, lanes) if board.regions and closed else lane, 0, depth)
        pen.stroke(style.bold_colour, style.bold)
    for out in range(1, int(depth) + 2):
        for lane in range(lanes + 1):
            for site in ("top", "left"):
                board.put(site, (lane, -out) if side else (-out, lane), "line", None)

"""The ways in which a board's cells are shown: lines, dashes, dots or tiles."""

from training.pages.board import Board, Edge, ends, members, middle, sides
from training.pages.colours import WHITE, distance, lightness, mix


def weights(board: Board, plain: str = "thin") -> dict[Edge, str]:
    """Says how each edge is drawn, and labels it."""
    frame = board.dice.pick({"bold": 8, "thin": 2, "": 0.5 if plain else 0})
    kinds = {}
    for edge in board.edges:
        a, b = edge
        if a not in board.on or b not in board.on:
            kinds[edge] = frame
        elif board.regions.get(a) != board.regions.get(b):
            kinds[edge] = "bold"
        else:
            kinds[edge] = board.lines.get(edge, plain)
        lost = any(lightness(board.ground(cell)) < 0.3 for cell in edge if cell in board.on)
        board.label_edge(edge, "line", None if lost else kinds[edge])
    return kinds


def paint_cells(board: Board) -> None:
    # One path for each colour, or seams would show between neighbours.
    for colour in {board.ground(cell) for cell in board.cells}:
        for cell in board.cells:
            if board.ground(cell) == colour:
                board.pen.square(*middle(cell), 0.5)
        board.pen.paint(colour)


def draw_bold(board: Board, kinds: dict[Edge, str]) -> None:
    style, dice, pen = board.style, board.dice, board.pen
    cap, inner = dice.pick({"square": 6, "round": 1}), set(board.inner)
    frame = style.bold * dice.pick({1: 2, dice.uniform(0.8, 1.8): 1})
    doubled = style.bold > 0.07 and dice.chance(0.06)
    for width, within in ((style.bold, True), (frame, False)):
        for colour, share in [(style.bold_colour, 1.0)] + [(style.paper, 0.33)] * doubled:
            for edge, kind in kinds.items():
                if kind == "bold" and (edge in inner) == within:
                    pen.trail(*ends(edge))
            pen.stroke(colour, width * share, cap)


def lattice_dots(board: Board, radius: float) -> None:
    square = board.dice.chance(0.2)
    for r, c in {(r + i, c + j) for r, c in board.cells for i in (0, 1) for j in (0, 1)}:
        (board.pen.square if square else board.pen.circle)(c, r, radius)
        board.put("point", (r, c), "dot", "yes")
    board.pen.paint(board.style.toned(board.dice.pick({1: 4, board.dice.uniform(max(board.style.faintest, 0.3), 1): 1})))


def solid(board: Board) -> None:
    style, dice = board.style, board.dice
    paint_cells(board)
    kinds = weights(board)
    # Rounding to pixels makes some whole lines heavier than others.
    uneven = dice.chance(0.25) and (not board.regions or style.bold > 3 * style.thin)
    heavier = {(level, i) for level in (True, False) for i in range(14) if uneven and dice.chance(0.3)}
    for extra in (False, True):
        for edge, kind in kinds.items():
            level = edge[0][1] == edge[1][1]
            if kind == "thin" and ((level, edge[1][0 if level else 1]) in heavier) == extra:
                board.pen.trail(*ends(edge))
        board.pen.stroke(style.thin_colour, style.thin + extra * min(style.pixel, 0.7 * style.thin), "square")
    draw_bold(board, kinds)
    if dice.chance(0.04):
        lattice_dots(board, style.thin / 2 + dice.uniform(0.04, 0.1))


def dashed(board: Board) -> None:
    style, dice = board.style, board.dice
    paint_cells(board)
    kinds = weights(board)
    period = max(dice.pick({1 / dice.randint(3, 10): 2, dice.scale(0.07, 0.35): 1}), 2.5 * style.pixel)
    share = dice.uniform(0.2, 0.7)
    dotted = dice.chance(0.2) and period > 2.2 * style.thin
    solid_frame, inner = dice.chance(0.6), set(board.inner)
    colour = mix(style.thin_colour, style.ink, 0.25)
    for broken in (True, False):
        for edge, kind in kinds.items():
            if kind == "thin" and (edge in inner or not solid_frame) == broken:
                board.pen.trail(*ends(edge))
        dashes = (0.001, period) if dotted else (period * share, period * (1 - share))
        width = max(style.thin, 1.6 * style.pixel, 0.025) if dotted else style.thin
        board.pen.stroke(colour, width, "round" if dotted else "butt", dashes if broken else ())
    draw_bold(board, kinds)


def dots(board: Board) -> None:
    """Dots on the lattice points, perhaps joined by faint lines or by an answer."""
    style, dice = board.style, board.dice
    paint_cells(board)
    if dice.chance(0.25):
        for edge in board.edges:
            board.pen.trail(*ends(edge))
            board.label_edge(edge, "line", "thin")
        dashes = dice.choice([(), (0.06, 0.06), (0.12, 0.1)])
        board.pen.stroke(style.toned(dice.uniform(min(style.faintest, 0.5), 0.5)), style.thin, dashes=dashes)
    if dice.chance(0.2):
        inside = {cell for cells in members(board.divide(2, 8)) if dice.chance(0.5) for cell in cells}
        for edge in board.edges:
            if (edge[0] in inside) != (edge[1] in inside):
                board.pen.trail(*ends(edge))
                board.label_edge(edge, "line", "bold")
        board.pen.stroke(dice.choice((style.ink, style.second_colour())), max(style.bold, 0.05), "round")
    lattice_dots(board, max(dice.pick({dice.scale(0.02, 0.17): 4, dice.uniform(0.11, 0.17): 1}), 0.8 * style.pixel))


def borders_alone(board: Board) -> None:
    """Regions with no lines inside them."""
    paint_cells(board)
    board.style.bold = max(board.dice.scale(0.015, 0.12), board.style.pixel)
    draw_bold(board, weights(board, ""))


def gutters(board: Board) -> None:
    """Wide lines, often paler than the cells."""
    style, dice = board.style, board.dice
    paint_cells(board)
    kinds = weights(board)
    width, dark = dice.scale(0.07, 0.4), dice.chance(0.25)
    for edge, kind in kinds.items():
        if kind:
            board.pen.trail(*ends(edge))
    pale = WHITE if lightness(style.paper) < 0.9 else style.toned(dice.uniform(style.faintest, style.faintest + 0.2))
    if dark:
        width = min(width, 0.12)
        style.bold, style.bold_colour = width * dice.uniform(1.6, 2.2), style.ink
    board.pen.stroke(style.ink if dark else pale, width, "square")
    style.face = style.sized(min(style.face.height, 0.85 - width))
    draw_bold(board, kinds)


def tiles(board: Board, joined: bool = False, gap: float = 0) -> None:
    """Cells, or joined dominoes, that stand apart. A region's border is a wider gap, or a line in the gap."""
    style, dice, pen = board.style, board.dice, board.pen
    wide = gap > 0  # enough for a sign
    radius, outlined = dice.pick({0: 2 if wide else 1, dice.uniform(0.04, 0.25): 1.3}), dice.chance(0.9 if wide else 0.5)
    gap = gap or dice.scale(0.02, 0.1 if joined or board.regions else 0.23)
    kinds, ruled = weights(board, "" if joined else "thin"), not joined and dice.chance(0.5)
    behind = dice.pick({style.paper: (12 if wide else 3) * outlined, style.toned(dice.uniform(style.faintest, 0.35 if wide else 1)): 1})
    behind = dice.pick({behind: 4, WHITE: 1})
    if not outlined and distance(behind, style.paper) < style.faintest:
        behind = style.toned(dice.uniform(style.faintest, 0.35 if wide else 0.5 + style.faintest / 2))
    if behind != style.paper:
        for cell in board.cells:
            pen.square(*middle(cell), 0.5 + gap)
        pen.paint(behind)
    wider, inner = 0 if ruled or joined else gap * dice.uniform(0.8, 1.5), set(board.inner)
    for cells in members(board.regions) if joined else [[cell] for cell in board.cells]:
        (top, left), (bottom, right) = cells[0], cells[-1]
        u, r, d, w = (gap + wider * (edge in inner and kinds[edge] == "bold") for edge in sides(cells[0]))
        pen.box(left + w, top + u, right + 1 - r, bottom + 1 - d, radius)
        pen.paint(board.ground(cells[0]), style.bold_colour if outlined else None, max(style.thin, style.pixel))
    style.face = style.sized(min(style.face.height, 0.8 - 2 * gap))
    if ruled and board.regions:
        style.bold = max(style.bold, 0.06)
        draw_bold(board, kinds)
    else:
        for edge in set(board.edges) - inner:
            board.label_edge(edge, "line", None)


def domino_tiles(board: Board) -> None:
    tiles(board, joined=True)

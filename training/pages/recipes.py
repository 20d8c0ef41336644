"""Puts a board together from marks that are each chosen on their own."""

from collections.abc import Callable, Sequence

from training.pages import cages, clues, islands, links, margins, outlines, rulings, runs, shading, shapes, signs, sums, trees
from training.pages.board import Board
from training.pages.dice import Dice

type Layer = Callable[[Board], None]

# The chance of each layer, in the order of drawing. Marks that one genre prints together get company.
UNDER: dict[Layer, float] = {links.bands: 0.2, links.sum_arrows: 0.08, links.diagonals: 0.06, links.answer_lines: 0.05, cages.cages: 0.3}
WITHIN: dict[Layer, float] = {
    shapes.plates: 0.17,
    shapes.ships: 0.16,
    shapes.arms: 0.08,
    clues.pointers: 0.19,
    clues.clusters: 0.13,
    clues.split_cells: 0.08,
    clues.corner_numbers: 0.13,
    shapes.emblems: 0.04,
    trees.trees: 0.09,
    shapes.poles: 0.04,
    shapes.key_discs: 0.04,
    clues.crowded: 0.04,
    clues.plain: 0.65,
    clues.candidates: 0.015,
    shapes.centre_dots: 0.04,
}
OVER: dict[Layer, float] = {signs.edge_signs: 0.22, signs.medals: 0.11, links.edge_arrows: 0.02}
AROUND: dict[Layer, float] = {
    margins.outside_clues: 0.36,
    margins.star_count: 0.14,
    margins.letter_range: 0.04,
    margins.key_arrows: 0.12,
    margins.pegs: 0.015,
}
SMALL_PRINT = {cages.cages, signs.medals, signs.edge_signs, clues.corner_numbers, clues.candidates, clues.split_cells}
# A board gets two kinds of mark at most, and seldom one of these with one that fills its cell: what cannot be read teaches only doubt.
OVERLAID = {cages.cages, links.bands, links.sum_arrows, links.diagonals, signs.edge_signs, signs.medals}


def apart(board: Board) -> None:
    gap = board.dice.uniform(0.09, 0.28)
    rulings.tiles(board, gap=gap)
    signs.wedges_between(board, gap)
    board.style.face = board.style.sized((1 - 2 * gap) * board.dice.uniform(0.45, 0.72))
    if board.dice.chance(0.8):
        clues.plain(board, board.dice.choice((0.1, 0.3, 0.6)))


def operations(board: Board) -> None:
    board.regions = board.divide(1, board.dice.randint(2, 5))
    if board.dice.chance(0.15):
        shading.highlights(board)
    board.dice.pick({rulings.solid: 5, rulings.dashed: 1})(board)
    clues.corner_numbers(board, operations=True)
    board.taken.clear()


def walls(board: Board) -> None:
    """Black cells, some with a number, as Akari has them."""
    dice, black = board.dice, board.style.black()
    for cell in list(board.some(0.1, 0.35)):
        shading.shade(board, cell, black, "black")
    dice.pick({rulings.solid: 5, rulings.dashed: 1})(board)
    height, highest, share = dice.uniform(0.4, 0.7), dice.choice((4, 4, 12)), dice.uniform(0.3, 0.9)
    for cell in board.fills:
        if dice.chance(share):
            board.write(board.face_in(cell, height), str(dice.randint(0, highest)), clues.centre_of(board, cell), 0.85)


# Boards whose marks go together, and the chance of each. The rest are put together from layers.
FORMS: dict[Layer, float] = {sums.sums: 0.08, runs.runs: 0.08, islands.islands: 0.06, apart: 0.05, operations: 0.05, walls: 0.03}


class Recipe:
    def __init__(self, dice: Dice, alone: bool = True, favoured: Sequence[str] = ()) -> None:
        """A board that is not alone leaves the room around it to another. It has one of any favoured layers, forms or answers."""
        self.wanted = wanted = dice.choice(favoured) if favoured else ""
        self.form = dice.pick({None: 1 - sum(FORMS.values()), **FORMS}) if alone else None
        if wanted:
            self.form = next((form for form in FORMS if form.__name__ == wanted), None)
        self.icy = not self.form and dice.chance({"": 0.15, "loop": 0.4, "portals": 1}.get(wanted, 0))
        self.outline = dice.pick({"full": 20, "notched": 14 if self.icy else 2, "slots": 0 if self.icy else 0.7})
        self.ruling: Layer = dice.pick(
            {
                rulings.solid: 52,
                rulings.dashed: 20,
                **({} if self.icy else {rulings.dots: 15, rulings.tiles: 8, rulings.gutters: 3}),
                **({} if self.icy else {rulings.borders_alone: 3.5, rulings.domino_tiles: 2.5}),
            }
        )
        odds = {**UNDER, **WITHIN, **OVER, signs.portals: 0, **AROUND}
        if self.ruling in (rulings.dots, rulings.tiles, rulings.gutters, rulings.domino_tiles, rulings.borders_alone):
            odds = {layer: chance / 4 if layer in UNDER or layer in WITHIN else chance for layer, chance in odds.items()}
            odds[cages.cages] = 0
            odds[clues.plain] = 0.3 if self.ruling in (rulings.domino_tiles, rulings.borders_alone) else 0.85
        if self.icy:
            odds = dict.fromkeys(odds, 0.0) | {clues.plain: 0.5, shapes.centre_dots: 0.6, links.answer_lines: 0.06}
            odds |= {links.edge_arrows: 0.95, signs.portals: 0.7}
        if self.outline != "full":
            odds[margins.outside_clues] = 0
        self.layers = [layer for layer, chance in odds.items() if dice.chance(chance)]
        marks = [layer for layer in self.layers if layer not in AROUND and layer is not clues.plain]
        if not self.icy and len(marks) > 1:
            first, second, *rest = dice.sample(marks, len(marks))
            if (first in OVERLAID) != (second in OVERLAID) and dice.chance(0.65):
                rest.append(second)
            self.layers = [layer for layer in self.layers if layer not in rest]
        if not self.icy and any(layer.__name__ == wanted for layer in odds):
            self.layers = [layer for layer in odds if layer.__name__ == wanted or layer in self.layers and dice.chance(0.5)]
            self.ruling = dice.pick({rulings.solid: 3, rulings.dashed: 2})
        if self.form:
            self.outline, self.ruling, self.layers = "full", rulings.solid, []
        self.small_print = not SMALL_PRINT.isdisjoint(self.layers) or self.form in (sums.sums, operations, apart)

    def draw(self, board: Board) -> None:
        dice = board.dice
        if self.form:
            self.form(board)
            shading.label_tints(board)
            return
        if self.ruling is rulings.domino_tiles or self.ruling is rulings.borders_alone:
            board.regions = outlines.dominoes(board)
        elif self.ruling is not rulings.dots and not self.icy:
            kind = dice.pick({"": 5, "boxes": 2.5, "regions": 2.5, "dominoes": 0.3, "walls": 0.4, "strips": 0.3})
            if kind == "boxes":
                board.regions = outlines.boxes(board)
            elif kind == "regions":
                board.regions = board.divide(2, dice.randint(4, 16))
            elif kind == "strips":
                board.regions = outlines.strips(board)
            elif kind == "dominoes":
                board.regions = outlines.dominoes(board)
            elif kind == "walls":
                share = dice.scale(0.03, 0.5)
                board.lines = {edge: "bold" for edge in board.inner if dice.chance(share)}
        self.shade(board)
        self.ruling(board)
        for layer in self.layers:
            if board.style.medium != "bilevel" or layer not in (links.bands, shapes.key_discs):
                layer(board)
        shading.label_tints(board)

    def shade(self, board: Board) -> None:
        if board.style.medium == "bilevel" or self.ruling is rulings.domino_tiles:
            return
        kinds: dict[Layer | None, float] = {None: 62, shading.scattered: 17, shading.blocks: 5, shading.coloured_regions: 12}
        kinds |= {shading.chequered: 4, shading.highlights: 4}
        if self.icy or clues.pointers in self.layers:
            kinds = {None: 3, shading.blocks: 6, shading.scattered: 0 if self.icy else 3}
        elif clues.corner_numbers in self.layers:
            kinds[shading.coloured_regions] = 35
        elif not OVERLAID.isdisjoint(self.layers):
            kinds |= {shading.scattered: 6, shading.blocks: 0, shading.coloured_regions: 6}
        if self.ruling is rulings.dots:
            kinds = {None: 12, shading.scattered: 1}
        if layer := board.dice.pick(kinds):
            layer(board)

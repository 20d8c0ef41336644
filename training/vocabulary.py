"""What the networks can say. The program reads the same lists from a file beside the weights."""

from typing import NamedTuple

WAYS = ("up", "right", "down", "left")
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))

# The first value of a family is "nothing here".
FLAG = ("", "yes")
CELL_FAMILIES = {
    "place": FLAG,
    "hidden": FLAG,
    "shade": ("", "grey", "black"),
    "shape": (
        "",
        *(f"{tone} {form}" for form in ("circle", "square") for tone in ("white", "grey", "black")),
        *(f"ship {way}" for way in WAYS),
        *("water", "star", "dot", "small disc", "cross", "plus", "minus", "arrowhead", "picture"),
    ),
    "pointer": ("", *WAYS),
    **{f"arm {way}": FLAG for way in WAYS},
    "slash": ("", "rising", "falling"),
    "caged": FLAG,
    "scribble": ("", "shading", "cross", "mark", "erasure", "dot", "ring", "plus", "minus"),
}
EDGE_FAMILIES = {
    "line": ("", "thin", "bold"),
    "cage wall": FLAG,
    "tint": FLAG,
    "portal": FLAG,
    "sign": ("", *WAYS, "cross", "white dot", "black dot", "bar"),
    "link": ("", "line", "double", "forward", "backward"),
    "stroke": ("", "along", "across", "cross", "double"),
}
POINT_FAMILIES = {"dot": FLAG, "medal": FLAG, "rising link": FLAG, "falling link": FLAG}


class Head(NamedTuple):
    """One question about a cell, its top or left side, or its top left corner."""

    site: str
    family: str
    values: tuple[str, ...]


HEADS = (
    *(Head("cell", *family) for family in CELL_FAMILIES.items()),
    *(Head(site, *family) for site in ("top", "left") for family in EDGE_FAMILIES.items()),
    *(Head("point", *family) for family in POINT_FAMILIES.items()),
)
HEAD_INDEX = {(head.site, head.family): i for i, head in enumerate(HEADS)}

# Spots are things with a box of their own, wherever they stand.
TEXT_KINDS = ("clue", "typed", "written", "note", "count", "circled")
SPOT_KINDS = ("", *TEXT_KINDS, *(f"{form} {way}" for form in ("chevron", "dart") for way in WAYS))

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ?+-*/"

# A label that takes no part in the loss.
IGNORE = -1
# The grey that stands for whatever lies outside the picture.
UNSEEN = 128

CELL_PIXELS = 32
SPOTS_PER_CELL = 4
FINDER_STRIDE = 8
TEXT_HEIGHT, TEXT_WIDTH, TEXT_COLUMNS = 24, 40, 10
DIGIT_PIXELS, DIGIT_ROOM = 40, 1.55  # the side of a written digit's crop: in pixels, and in heights of the digit

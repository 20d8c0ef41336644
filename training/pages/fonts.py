"""Outlines of the fonts in packages.txt."""

import pickle
import re
import zlib
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_letters, digits

import cairo
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from training.pages.dice import Dice

CHARACTERS = digits + ascii_letters + "?+-−–—×÷/.,:()"
PICTURES = "".join(map(chr, [*range(0x1F330, 0x1F344), *range(0x1F400, 0x1F420)])) + "▲△◆◇♥♠♣☀☂⚑⛺☺♞⬟⬢" * 3 + "🌲🌳" * 8

NO_TEXT = re.compile(r"math|symbol|ding|marlett|D050000|Z003|_[IK]\.|hair|outline|chorus|cyklop|fixedsys|system|small", re.I)
HANDS = re.compile(r"breip|bwht|dkg|humor|rufscript|purisa|yusei")
# Most puzzles are set in one of a few families.
USUAL = re.compile(r"Arimo|Tinos|Nimbus(Sans|Roman)|DejaVuSans|Roboto-|Carlito|OpenSans|heros|Inter-|lmroman10|lmsans10|[Tt]ahoma")
SLANTED = re.compile(r"ital|obli|slant", re.I)

type Point = tuple[float, float]
type Box = tuple[float, float, float, float]


@dataclass
class Glyph:
    """Sizes are in heights of the font's capitals, with y running down from the baseline."""

    strokes: list[tuple[str, tuple[float, ...]]]
    advance: float
    box: Box = (0, 0, 0, 0)
    traced: cairo.Path | None = None

    def path(self) -> cairo.Path:
        if self.traced is None:
            context = cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))
            context.scale(256, 256)  # Cairo rounds paths to a fraction of a pixel.
            for operation, arguments in self.strokes:
                getattr(context, operation)(*arguments)
            self.traced, self.box = context.copy_path(), context.path_extents()
        return self.traced


@dataclass
class Font:
    name: str
    family: str
    glyphs: dict[str, Glyph] = field(default_factory=dict)


class Tracer(BasePen):
    def __init__(self, glyphs: object, unit: float) -> None:
        super().__init__(glyphs)
        self.unit = unit
        self.strokes: list[tuple[str, tuple[float, ...]]] = []

    def add(self, operation: str, *points: Point) -> None:
        self.strokes.append((operation, tuple(v / self.unit for x, y in points for v in (x, -y))))

    def _moveTo(self, point: Point) -> None:
        self.add("move_to", point)

    def _lineTo(self, point: Point) -> None:
        self.add("line_to", point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.add("curve_to", first, second, end)

    def _closePath(self) -> None:
        self.add("close_path")


def trace(file: Path, characters: str) -> Font | None:
    source = TTFont(file, lazy=True)
    names, outlines = source.getBestCmap() or {}, source.getGlyphSet()
    if any(ord(c) not in names for c in digits + ascii_letters):
        return None

    def glyph(character: str, unit: float) -> Glyph:
        outline, tracer = outlines[names[ord(character)]], Tracer(outlines, unit)
        outline.draw(tracer)
        return Glyph(tracer.strokes, outline.width / unit)

    unit = max((-y for _, points in glyph("H", 1).strokes for y in points[1::2]), default=0)
    if not unit:
        return None
    family = source["name"].getBestFamilyName().split()[0]
    return Font(str(file), family, {c: glyph(c, unit) for c in characters if ord(c) in names})


def trace_all(packages: Path) -> list[Font]:
    """Traces every font once, and keeps the result beside the packages."""
    cache = packages / "outlines.pickle"
    if not cache.exists():
        files = {f.name: f for f in sorted(packages.rglob("*.[ot]tf")) if f.is_file() and not NO_TEXT.search(f.name)}
        fonts = [trace(file, CHARACTERS) for file in files.values()]
        fonts.append(trace(next(packages.rglob("Symbola*.ttf")), PICTURES))
        cache.write_bytes(pickle.dumps([font for font in fonts if font]))
    traced: list[Font] = pickle.loads(cache.read_bytes())
    return traced


class Fonts:
    """Either the families that are trained on, or the sixth that are held out to calibrate on."""

    def __init__(self, packages: Path, held_out: bool) -> None:
        *fonts, self.pictures = trace_all(packages)
        self.hands = [font for font in fonts if HANDS.search(font.name)]
        printed = [font for font in fonts if not HANDS.search(font.name)]
        usual = {font.family for font in printed if USUAL.search(font.name)}
        families = defaultdict(list)
        for font in printed:
            if held_out == (font.family not in usual and zlib.crc32(font.family.encode()) % 6 == 0):
                families[font.family].append(font)
        self.families = list(families.values())
        self.usual = [faces for family in self.families if (faces := [f for f in family if USUAL.search(f.name)])]

    def printed(self, dice: Dice) -> Font:
        family = dice.choice(self.usual if self.usual and dice.chance(0.4) else self.families)
        return dice.pick_by(family, lambda font: 0.15 if SLANTED.search(font.name) else 1)

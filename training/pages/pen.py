"""Drawing, in units of a cell."""

import math
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

import cairo

from training.pages.colours import grey, lightness
from training.pages.dice import Colour
from training.pages.fonts import Box, Font, Point


@dataclass(frozen=True)
class Face:
    font: Font
    colour: Colour
    height: float
    squeeze: float = 1
    weight: float = 0  # of an outline added to each glyph, in heights


class Pen:
    def __init__(self, context: cairo.Context, mono: bool, turn: int) -> None:
        self.context, self.mono = context, mono
        self.turn = turn  # quarter turns of all text, clockwise

    def use(self, colour: Colour, alpha: float = 1) -> None:
        self.context.set_source_rgba(*(grey(lightness(colour)) if self.mono else colour), alpha)

    @contextmanager
    def at(self, x: float, y: float, angle: float = 0, size: float = 1) -> Iterator[None]:
        self.context.save()
        self.context.translate(x, y)
        self.context.rotate(angle)
        self.context.scale(size, size)
        yield
        self.context.restore()

    @contextmanager
    def beneath(self, lines: bool) -> Iterator[None]:
        """What is drawn within lies under the darker lines that are there already, if so asked."""
        self.context.push_group()
        yield
        self.context.pop_group_to_source()
        self.context.set_operator(cairo.Operator.DARKEN if lines else cairo.Operator.OVER)
        self.context.paint()
        self.context.set_operator(cairo.Operator.OVER)

    def facing(self, x: float, y: float, way: int, size: float = 1) -> AbstractContextManager[None]:
        """Puts the origin at a point, with the x axis pointing up, right, down or left."""
        return self.at(x, y, (way - 1) * math.pi / 2, size)

    def paint(self, fill: Colour | None, line: Colour | None = None, width: float = 0) -> None:
        if fill:
            self.use(fill)
            self.context.fill_preserve()
        if line and width:
            self.stroke(line, width)
        self.context.new_path()

    def stroke(self, colour: Colour, width: float, cap: str = "butt", dashes: Sequence[float] = (), alpha: float = 1) -> None:
        self.use(colour, alpha)
        self.context.set_line_width(width)
        self.context.set_line_cap(getattr(cairo.LineCap, cap.upper()))
        self.context.set_line_join(cairo.LineJoin.ROUND if cap == "round" else cairo.LineJoin.MITER)
        self.context.set_dash(dashes, dashes[0] / 2 if dashes else 0)
        self.context.stroke()

    def trail(self, *points: Point) -> "Pen":
        self.context.move_to(*points[0])
        for point in points[1:]:
            self.context.line_to(*point)
        return self

    def polygon(self, *points: Point) -> "Pen":
        self.trail(*points).context.close_path()
        return self

    def circle(self, x: float, y: float, radius: float) -> "Pen":
        self.context.new_sub_path()
        self.context.arc(x, y, radius, 0, math.tau)
        self.context.close_path()
        return self

    def box(self, left: float, top: float, right: float, bottom: float, radius: float = 0) -> "Pen":
        if not radius:
            self.context.rectangle(left, top, right - left, bottom - top)
            return self
        r = min(radius, (right - left) / 2, (bottom - top) / 2)
        self.context.new_sub_path()
        for i, centre in enumerate([(right - r, bottom - r), (left + r, bottom - r), (left + r, top + r), (right - r, top + r)]):
            self.context.arc(*centre, r, i * math.pi / 2, (i + 1) * math.pi / 2)
        self.context.close_path()
        return self

    def square(self, x: float, y: float, reach: float, radius: float = 0) -> "Pen":
        return self.box(x - reach, y - reach, x + reach, y + reach, radius)

    def star(self, x: float, y: float, radius: float, waist: float = 0.4, points: int = 5) -> "Pen":
        corners = [(radius * (waist if i % 2 else 1), math.pi * (i / points + self.turn / 2)) for i in range(2 * points)]
        return self.polygon(*((x + r * math.sin(angle), y - r * math.cos(angle)) for r, angle in corners))

    def text(self, face: Face, text: str, x: float, y: float, widest: float = 99, anchor: float = 0, turned: bool = True) -> Box:
        """Centres the ink on a point, or with an anchor of -1 or 1 starts or ends it there. Returns its middle and size."""
        placed, cursor = [], 0.0
        for character in text:
            glyph = face.font.glyphs.get(character)
            if glyph and glyph.strokes:
                placed.append((cursor, glyph.path(), glyph.box))
            cursor += glyph.advance if glyph else 0.4
        if not placed:
            return x, y, 0, 0
        left, right = placed[0][0] + placed[0][2][0], placed[-1][0] + placed[-1][2][2]
        top, bottom = min(box[1] for _, _, box in placed), max(box[3] for _, _, box in placed)
        wide, tall = face.height * face.squeeze, face.height
        if (excess := wide * (right - left) / widest) > 1:
            wide, tall = wide / excess, tall / excess**0.6
        turn = self.turn if turned else 0
        width, height = wide * (right - left + face.weight), tall * (bottom - top + face.weight)
        if turn % 2:
            width, height = height, width
        x -= anchor * width / 2
        with self.at(x, y, turn * math.pi / 2):
            self.context.scale(wide, tall)
            self.context.translate(-(left + right) / 2, -(top + bottom) / 2)
            before = 0.0
            for start, path, _ in placed:
                self.context.translate(start - before, 0)
                self.context.append_path(path)
                before = start
            self.use(face.colour)
            if face.weight:
                self.context.fill_preserve()
                self.stroke(face.colour, face.weight, "round")
            self.context.fill()
        return x, y, width, height


@dataclass(frozen=True)
class Arrow:
    shaft: float  # its width
    head: float  # its length
    wing: float  # half its width
    notch: float  # how far the back of the head is cut in, as a share of its length
    open: bool  # the head is two strokes

    def draw(self, pen: Pen, colour: Colour, tail: float, tip: float) -> None:
        """Draws along the x axis."""
        head = min(self.head, 0.8 * (tip - tail))
        barbs = (tip - head, -self.wing), (tip, 0), (tip - head, self.wing)
        if self.open:
            pen.trail((tail, 0), (tip, 0)).trail(*barbs).stroke(colour, self.shaft, "round")
        else:
            pen.trail((tail, 0), (tip - 0.45 * head, 0)).stroke(colour, self.shaft)
            pen.polygon(*barbs, (tip - head * (1 - self.notch), 0)).paint(colour)

"""Whatever else stands on a page or a screen. None of it is a clue."""

import math
from dataclasses import replace

from training.pages.board import step
from training.pages.colours import grey, hue, vivid
from training.pages.dice import Dice
from training.pages.fonts import Box
from training.pages.pen import Face, Pen
from training.pages.style import Style

LETTERS = "eeeeetttaaaooiiinnsssrrhhlldcumfpgwybvk"


def word(dice: Dice) -> str:
    if dice.chance(0.1):
        return dice.choice(("{}", "({})", "{}.", "1-{}", "(1-{})", "{}:00")).format(dice.randint(1, dice.choice((9, 30, 2000))))
    text = "".join(dice.choices(LETTERS, k=dice.randint(2, 8)))
    return text.title() if dice.chance(0.2) else text


class Furniture:
    """Fills a box, given as left, top, right and bottom."""

    def __init__(self, pen: Pen, style: Style, box: Box) -> None:
        self.pen, self.style, self.dice = pen, style, style.dice
        self.left, self.top, self.right, self.bottom = box

    def face(self, low: float, high: float) -> Face:
        return Face(self.style.fonts.printed(self.dice), self.style.ink, self.dice.scale(low, high))

    def rows(self, spacing: float) -> list[float]:
        count = int((self.bottom - self.top) / spacing + 0.2)
        slack = (self.bottom - self.top - count * spacing) * (self.bottom <= 0)
        return [self.top + slack + (i + 0.5) * spacing for i in range(count)]

    def prose(self) -> None:
        face = self.face(0.17, 0.55)
        width = self.right - self.left
        for y in self.rows(face.height * self.dice.uniform(1.5, 2.2))[:14]:
            line = " ".join(word(self.dice) for _ in range(12))[: max(2, int(width / face.height / 0.68))]
            self.pen.text(face, line, self.left, y, width, -1, turned=False)

    def heading(self) -> None:
        dice, face = self.dice, self.face(0.25, 1.1)
        text = " ".join([word(dice).title(), *(word(dice) for _ in range(dice.randint(0, 3)))])
        near = self.bottom - 0.75 * face.height if self.bottom <= 0 else self.top + 0.75 * face.height
        x, banner = dice.uniform(self.left, self.right), dice.chance(0.2)
        if banner:
            self.pen.box(self.left, near - 0.75 * face.height, self.right, near + 0.75 * face.height).paint(self.style.black())
            face = replace(face, colour=self.style.paper)
        anchor = 2 * (x - self.left) / (self.right - self.left) - 1
        x, y, w, h = self.pen.text(face, text.upper() if dice.chance(0.3) else text, x, near, self.right - self.left, anchor, False)
        if dice.chance(0.2):
            self.pen.box(x - w / 2 - 0.15, y - h / 2 - 0.12, x + w / 2 + 0.15, y + h / 2 + 0.12).stroke(self.style.ink, 0.04)

    def listing(self) -> None:
        """Fixed-width text, whose characters line up as cells do."""
        dice = self.dice
        spacing, width = dice.choice((1, 1, 0.5)), dice.choice((1, 0.5, 0.5, 1 / 3))
        face = self.face(0.5 * spacing, 0.65 * spacing)
        lines = [
            "\\" + word(dice) + "".join(dice.choice(("{%s}", "/%s", ",%s", "[%s]")) % dice.randint(1, 9) for _ in range(12))
            for _ in range(3)
        ]
        for row in range(math.ceil(self.top / spacing), min(int(self.bottom / spacing), math.ceil(self.top / spacing) + 16)):
            line = dice.choice([*lines, " ".join(word(dice) for _ in range(8))])
            for col, character in zip(range(math.ceil(self.left / width), int(self.right / width)), line, strict=False):
                self.pen.text(face, character, (col + 0.5) * width, (row + 0.5) * spacing, 0.9 * width, turned=False)

    def word_list(self) -> None:
        face = self.face(0.25, 0.55)
        for y in self.rows(self.dice.choice((1, face.height * 1.7))):
            text = "".join(self.dice.choices(LETTERS, k=self.dice.randint(3, 8))).upper()
            self.pen.text(face, text, self.left + 0.2, y, self.right - self.left, -1, turned=False)

    def table(self) -> None:
        dice, pen, face = self.dice, self.pen, self.face(0.25, 0.5)
        height = face.height * dice.uniform(1.7, 2.6)
        edges, uprights = [self.left], dice.chance(0.75)
        while edges[-1] < self.right:
            edges.append(min(edges[-1] + height * dice.uniform(1.9, 5), self.right))
        for y in self.rows(height):
            for left, right in zip(edges, edges[1:], strict=False):
                pen.box(left, y - height / 2, right, y + height / 2 if uprights else y - height / 2).stroke(self.style.ink, self.style.thin)
                if dice.chance(0.8) and right - left > height:
                    pen.text(face, word(dice), left + 0.1, y, right - left - 0.2, -1, turned=False)

    def buttons(self) -> None:
        dice, pen = self.dice, self.pen
        height, colour = dice.uniform(0.6, 1.3), dice.choice((vivid(dice), self.style.grey(), self.style.black()))
        round_keys, radius = dice.chance(0.3), dice.uniform(0, 0.3)
        for y in self.rows(height * 1.3)[:2]:
            x = self.left
            while x + (width := height * (1 if round_keys else dice.uniform(1.6, 4))) < self.right:
                pen.box(x, y - height / 2, x + width, y + height / 2, height if round_keys else radius).paint(colour)
                pen.text(self.style.sized(0.35 * height, colour), word(dice), x + width / 2, y, 0.8 * width, turned=False)
                x += width + height * dice.uniform(0.2, 0.6)

    def fleet(self) -> None:
        size = self.dice.uniform(0.35, 0.9)
        for y in self.rows(size * 1.25)[:4]:
            x = self.left
            while x + size * (length := self.dice.randint(1, 4)) < self.right:
                for i in range(length):
                    self.pen.square(x + (i + 0.5) * size, y, 0.44 * size, size if i in (0, length - 1) else 0).paint(self.style.ink)
                x += size * (length + 0.7)

    def pieces(self) -> None:
        """A bank of small polyominoes."""
        dice, size = self.dice, self.dice.uniform(0.2, 0.6)
        colour, reach = dice.choice((self.style.grey(), self.style.black())), size * dice.uniform(0.42, 0.5)
        for y in self.rows(4 * size)[:3]:
            for column in range(int((self.right - self.left) / size / 4.5)):
                cells = [(0, 0)]
                while len(cells) < 5:
                    r, c = step(dice.choice(cells), dice.randrange(4))
                    cells += [(r, c)] * ((r, c) not in cells and max(abs(r), abs(c)) < 2)
                for r, c in cells:
                    self.pen.square(self.left + (4.5 * column + 1.5 + c) * size, y + r * size, reach)
        self.pen.paint(colour)

    def clutter(self) -> None:
        """Stands in for photographs, advertisements and the things on a desk."""
        dice, pen = self.dice, self.pen
        pen.context.save()
        pen.box(self.left, self.top, self.right, self.bottom).context.clip()
        for _ in range(dice.randint(1, 25)):
            colour = dice.choice((grey(dice.random()), hue(dice, (0, 0.8), (0.2, 1))))
            with pen.at(dice.uniform(self.left, self.right), dice.uniform(self.top, self.bottom), dice.choice((0, dice.about(3)))):
                size, form = dice.scale(0.1, 4), dice.randrange(3)
                if form == 2:
                    for i in range(dice.randint(1, 12)):
                        pen.trail((-9, i * size / 3), (9, i * size / 3))
                    pen.stroke(colour, dice.scale(0.02, 0.2))
                else:
                    (pen.circle(0, 0, size) if form else pen.box(0, 0, size, dice.scale(0.1, 5))).paint(colour)
        pen.context.restore()

    def bar(self) -> None:
        """An app's title or status bar, right against the board."""
        dice = self.dice
        height = dice.pick({dice.uniform(0.3, 1.3): 2, dice.uniform(0.9, 1.1): 1})
        top = self.bottom - height if self.bottom <= 0 else self.top
        colour = dice.choice((self.style.paper, self.style.paper, self.style.grey(), self.style.black()))
        self.pen.box(-20, top, 30, top + height).paint(colour, dice.choice((None, self.style.thin_colour)), self.style.thin)
        face = replace(self.style.sized(height * dice.uniform(0.3, 0.7), colour), font=self.style.fonts.printed(dice))
        self.pen.text(face, f"{word(dice).title()} {word(dice)}", dice.uniform(0, 1.5), top + height / 2, anchor=-1, turned=False)

    def code(self) -> None:
        """A QR code or a pixelated logo."""
        size = self.dice.scale(0.12, 0.7)
        count = min(int(min(self.right - self.left, self.bottom - self.top) / size), 25)
        for i in range(count * count):
            if self.dice.chance(0.5):
                self.pen.square(self.left + (i % count + 0.5) * size, self.top + (i // count + 0.5) * size, size / 2)
        self.pen.paint(self.style.ink)

    def rule(self) -> None:
        near = (self.right, self.bottom) if min(self.right, self.bottom) <= 0 else (self.left, self.top)
        level = self.right - self.left > self.bottom - self.top
        self.pen.trail(*(((-20, near[1]), (30, near[1])) if level else ((near[0], -20), (near[0], 30))))
        self.pen.stroke(self.style.ink, self.dice.scale(0.015, 0.15))

    def watermark(self) -> None:
        dice, pen = self.dice, self.pen
        pen.context.push_group()
        with pen.at(dice.uniform(self.left, self.right), dice.uniform(self.top, self.bottom), dice.choice((0, dice.about(0.8)))):
            pen.text(self.face(0.4, 2), f"{word(dice)}.{word(dice)}", 0, 0, turned=False)
        pen.context.pop_group_to_source()
        pen.context.paint_with_alpha(dice.uniform(0.04, 0.16))

    def draw(self) -> None:
        if self.right - self.left > 0.6 and self.bottom - self.top > 0.3:
            kinds = {self.prose: 4, self.heading: 4, self.word_list: 1, self.table: 1, self.buttons: 1, self.fleet: 0.5, self.pieces: 0.7}
            kinds[self.listing] = 6 if self.top < 0 < self.bottom and self.left < 0 < self.right else 0.3
            self.dice.pick({**kinds, self.clutter: 2.5, self.rule: 1.5, self.code: 0.5, self.bar: 2.5 * (self.top * self.bottom > 0)})()

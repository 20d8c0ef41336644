"""What a publisher chooses once for a whole board. Each kind of mark makes its own further choices."""

from dataclasses import replace

from training.pages.colours import BLACK, WHITE, grey, hue, lightness, mix, vivid
from training.pages.dice import Colour, Dice
from training.pages.fonts import Fonts
from training.pages.pen import Arrow, Face

# The least contrast that each way of copying a page keeps.
FAINTEST = {"screen": 0.07, "scan": 0.16, "photo": 0.2, "dithered": 0.25, "bilevel": 0.7}


class Style:
    def __init__(self, dice: Dice, fonts: Fonts, medium: str, pitch: float, mono: bool) -> None:
        self.dice, self.fonts, self.medium, self.mono = dice, fonts, medium, mono
        self.pixel = 1 / pitch
        self.faintest = FAINTEST[medium]
        plain = medium in ("bilevel", "dithered")
        papers = {WHITE: 7, grey(dice.uniform(0.75, 0.98)): 2, hue(dice, (0.03, 0.3), (0.85, 1)): 1}
        self.paper = WHITE if plain else dice.pick(papers)
        inks = {BLACK: 7, grey(dice.uniform(0.05, 0.35)): 2, hue(dice, (0.3, 1), (0.2, 0.55)): 0.8}
        self.ink = BLACK if plain else dice.pick(inks)
        self.face = Face(
            fonts.printed(dice),
            self.ink if plain or dice.chance(0.96) else vivid(dice),
            max(dice.triangular(0.2, 0.82, 0.52), 7 * self.pixel),
            dice.pick({1: 3, dice.uniform(0.75, 1.25): 1}),
            dice.pick({0: 5, dice.uniform(0.01, 0.07): 1}),
        )
        if plain and self.face.height < 20 * self.pixel:
            self.face = replace(self.face, weight=0.04)
        self.shift = (dice.gauss(0, 0.025), dice.gauss(0, 0.04))  # of clues from the middles of their cells

        self.thin = max(dice.scale(0.008, 0.055), (1.2 if plain else 0.6) * self.pixel)
        strength = dice.pick({1: 1, dice.scale(self.faintest, 1): 1})
        self.thin_colour = self.toned(strength)
        self.bold_colour = self.toned(dice.pick({1: 5, dice.uniform(min(1, 2.5 * strength), 1): 1}))
        wider = dice.uniform(1 if strength < 0.35 else 1.6, 4.5)
        self.bold = min(max(self.thin * wider, dice.uniform(0.015, 0.1), 1.1 * self.pixel), 0.2)
        self.outline = max(dice.scale(0.01, 0.06), self.pixel * (1 if plain else 0.7))  # of shapes

    def toned(self, strength: float) -> Colour:
        return mix(self.paper, self.ink, strength)

    def grey(self, darkest: float = 0.48) -> Colour:
        """A tint that is plainly neither paper nor ink."""
        least = min(0.7 * self.faintest + 0.02, 0.2)
        if self.mono or self.dice.chance(0.65):
            return self.toned(self.dice.uniform(least, darkest))
        return mix(self.paper, vivid(self.dice), self.dice.uniform(least + 0.08, darkest + 0.08))

    def black(self) -> Colour:
        return self.toned(self.dice.pick({1: 3, self.dice.uniform(0.66, 1): 1}))

    def second_colour(self) -> Colour:
        """The colour of an answer, or of an app's entries."""
        return self.toned(self.dice.uniform(0.4, 0.6)) if self.mono else vivid(self.dice)

    def sized(self, height: float, on: Colour | None = None) -> Face:
        """The clues' face at another size, in the paper's colour if it stands on something dark."""
        dark = on is not None and lightness(on) < 0.47 * lightness(self.paper) + 0.03
        return replace(self.face, height=max(height, 6 * self.pixel), colour=self.paper if dark else self.face.colour)

    def arrow(self, size: float = 1) -> Arrow:
        dice = self.dice
        shaft = max(size * dice.scale(0.025, 0.11), self.pixel)
        wing = shaft / 2 + size * dice.uniform(0.05, 0.14)
        return Arrow(shaft, wing * dice.uniform(1, 2.6), wing, dice.pick({0: 2, dice.uniform(0.1, 0.45): 1}), dice.chance(0.25))

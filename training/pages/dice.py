"""Seeded choices."""

import math
import random
from collections.abc import Callable, Mapping, Sequence

type Colour = tuple[float, float, float]


class Dice(random.Random):
    def chance(self, odds: float) -> bool:
        return self.random() < odds

    def scale(self, low: float, high: float) -> float:
        """A value whose logarithm is uniform."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def about(self, reach: float) -> float:
        return self.uniform(-reach, reach)

    def pick[T](self, weights: Mapping[T, float]) -> T:
        return self.choices(list(weights), list(weights.values()))[0]

    def pick_by[T](self, options: Sequence[T], weight: Callable[[T], float]) -> T:
        return self.choices(options, [weight(option) for option in options])[0]

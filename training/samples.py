"""Cuts what each network sees out of a page, the way that the program will."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from training.pages import runs
from training.pages.board import PAD, Board, Spot
from training.pages.page import Page
from training.pages.spoil import Picture
from training.vocabulary import (
    ALPHABET,
    CELL_PIXELS,
    DIGIT_PIXELS,
    FINDER_STRIDE,
    HEAD_INDEX,
    HEADS,
    IGNORE,
    SPOT_KINDS,
    SPOTS_PER_CELL,
    STEPS,
    TEXT_HEIGHT,
    TEXT_KINDS,
    TEXT_WIDTH,
    UNSEEN,
)

type Floats = NDArray[np.float32]

WINDOW = 10  # cells
SPOT_SITES = WINDOW * SPOTS_PER_CELL
FINDER_PIXELS = 144
FINDER_SITES = FINDER_PIXELS // FINDER_STRIDE
FINE = 2 * CELL_PIXELS  # text is cut from a flat board of this pitch
LONGEST_TEXT = 5

RECORDS = {
    "scene": np.dtype(
        [
            ("picture", np.uint8, (WINDOW * CELL_PIXELS, WINDOW * CELL_PIXELS, 3)),
            ("labels", np.int8, (len(HEADS), WINDOW, WINDOW)),
            ("shifts", np.float16, (3, WINDOW, WINDOW)),  # whether it counts, and where each lattice point truly is
            ("kinds", np.int8, (SPOT_SITES, SPOT_SITES)),
            ("boxes", np.float16, (5, SPOT_SITES, SPOT_SITES)),  # whether it counts, the middle's offset, the size's logarithm
        ]
    ),
    "finder": np.dtype(
        [
            ("picture", np.uint8, (FINDER_PIXELS, FINDER_PIXELS, 3)),
            ("flags", np.int8, (5, FINDER_SITES, FINDER_SITES)),  # in a cell; that cell has a neighbour up, right, down, left
            ("vectors", np.float16, (6, FINDER_SITES, FINDER_SITES)),  # to its middle, to the next column, to the next row
            ("island", np.int8, (FINDER_SITES, FINDER_SITES)),  # in a numbered circle that stands in no cell
            ("circles", np.float16, (3, FINDER_SITES, FINDER_SITES)),  # to its middle, and its radius
        ]
    ),
    "text": np.dtype([("picture", np.uint8, (TEXT_HEIGHT, TEXT_WIDTH)), ("text", np.int8, LONGEST_TEXT), ("turn", np.int8)]),
    "digit": np.dtype([("picture", np.uint8, (DIGIT_PIXELS, DIGIT_PIXELS)), ("digit", np.int8)]),  # one more, or 0 for anything else
}


def spread(pixels: int) -> Floats:
    """The matrix that interpolates from a window's lattice points to its pixels."""
    places = (np.arange(WINDOW * pixels) + 0.5) / pixels
    return np.maximum(0, 1 - np.abs(places[:, None] - np.arange(WINDOW + 1))).astype(np.float32)


SPREAD = {pixels: spread(pixels) for pixels in (FINE, 8)}


class Window:
    """Part of a page, flattened through a mesh that is a little off, or now and then quite wrong."""

    def __init__(self, page: Page) -> None:
        self.page, dice = page, page.dice
        self.top, self.left = (dice.randint(*sorted((-3 + (n > 7), n + 3 - (n > 7) - WINDOW))) for n in (page.rows, page.cols))
        if page.recipe.form is runs.runs:
            self.top, self.left = (dice.randint(-runs.DEEPEST - 1, -1) for _ in range(2))
        grid = np.stack(np.meshgrid(np.arange(WINDOW + 1.0), np.arange(WINDOW + 1.0)))
        random = np.random.default_rng(dice.getrandbits(32))
        size = dice.scale(0.008, 0.06)
        self.error = np.stack([cv2.resize(random.normal(0, size, (4, 4)), (WINDOW + 1,) * 2) for _ in range(2)])
        self.error += random.normal(0, size / 3, (2, WINDOW + 1))[[[0], [1]], grid.astype(int).reshape(2, -1)].reshape(grid.shape)
        if dice.chance(0.15):  # A fold or a curled corner pulls a few points far off.
            away = np.hypot(*(grid - random.integers(0, WINDOW + 1, (2, 1, 1))))
            self.error += random.uniform(-0.25, 0.25, (2, 1, 1)) * np.exp(-((away / dice.uniform(0.7, 2.5)) ** 2))
        self.wrong = dice.chance(0.03)
        if self.wrong:
            centred, diagonal = grid - WINDOW / 2, np.array([[1, -1], [1, 1]])
            halfway = np.array(dice.choice([(0.5, 0.5), (0.5, 0), (0, 0.5)])).reshape(2, 1, 1)
            grid = dice.choice([grid + halfway, centred / 2 + 5, centred * 1.4 + 5, np.tensordot(diagonal, centred, 1) + 5])
        points = grid + self.error + np.array([self.left, self.top]).reshape(2, 1, 1)
        self.mesh = (np.tensordot(page.to_picture[:2, :2], points, 1) + page.to_picture[:2, 2:, None]).astype(np.float32)
        self.fine = self.flatten(page.picture, FINE, UNSEEN)
        self.wiped = self.flatten(page.hidden, 8, 0)
        self.unseen = self.flatten(np.zeros_like(page.hidden), 8, 255) > 127
        self.lost = self.unseen | (self.wiped > 215)

    def flatten(self, picture: Picture, pixels: int, beyond: int) -> Picture:
        x, y = (SPREAD[pixels] @ plane @ SPREAD[pixels].T for plane in self.mesh)
        return np.asarray(cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderValue=(beyond,) * 3))

    def share(self, mask: NDArray[np.bool_], site: str) -> Floats:
        """How much of the middle of each cell, side or corner a mask covers."""
        up, left = {"cell": (0, 0), "top": (4, 0), "left": (0, 4), "point": (4, 4)}[site]
        moved = np.pad(mask, ((up, 0), (left, 0)), "edge")[: 8 * WINDOW, : 8 * WINDOW]
        return np.asarray(moved.reshape(WINDOW, 8, WINDOW, 8)[:, 1:7, :, 1:7].mean((1, 3)), np.float32)

    def placed(self, spot: Spot) -> tuple[float, float, float, float, float]:
        """A spot's middle and size in the window, and how much of it is lost."""
        x, y, width, height = spot.box
        x, y = x - self.left, y - self.top
        if not (0 <= x < WINDOW and 0 <= y < WINDOW):
            return x, y, width, height, 1
        dx, dy = self.error[:, round(y), round(x)]
        area = np.s_[
            max(int(8 * (y - height / 2)), 0) : int(8 * (y + height / 2)) + 1,
            max(int(8 * (x - width / 2)), 0) : int(8 * (x + width / 2)) + 1,
        ]
        whole = min(x - width / 2, y - height / 2) > 0 and max(x + width / 2, y + height / 2) < WINDOW
        return x - dx, y - dy, width, height, float(self.lost[area].mean()) if whole else 0.5

    def scene(self) -> NDArray[np.void]:
        record = np.zeros((), RECORDS["scene"])
        record["picture"] = cv2.resize(self.fine, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        labels, place = record["labels"], HEAD_INDEX["cell", "place"]
        if self.wrong:
            labels[:], record["kinds"] = IGNORE, IGNORE
            labels[place] = 0
            return record
        if self.page.boards:
            board = self.page.boards[0]
            labels[:] = board.labels[:, PAD + self.top :, PAD + self.left :][:, :WINDOW, :WINDOW]
            for spot in board.spots:
                self.add_spot(record, spot)
        on = labels[place].copy()
        lost = {site: self.share(self.lost, site) for site in ("cell", "top", "left", "point")}
        for i, head in enumerate(HEADS):
            labels[i][lost[head.site] > 0.4] = IGNORE
        # Next to what can be seen, the network should guess whether the board goes on.
        near = cv2.dilate(np.uint8(lost["cell"] < 0.6), cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))) > 0
        labels[place] = np.where(near, on, IGNORE)
        surely, maybe = self.share(self.wiped > 236, "cell") > 0.3, self.share(self.wiped > 205, "cell") > 0.1
        labels[HEAD_INDEX["cell", "hidden"]] = np.where(surely, 1, np.where(maybe, IGNORE, 0))
        record["shifts"][0] = (cv2.dilate(np.uint8(on > 0), np.ones((2, 2), np.uint8)) > 0) & (lost["point"] < 0.3)
        record["shifts"][1:] = -self.error[:, :-1, :-1]
        self.overlook_neighbours(labels)
        return record

    def overlook_neighbours(self, labels: NDArray[np.int8]) -> None:
        """Another board's marks may be anything. If it lies on this one's lattice, so may its cells."""
        for board in self.page.boards[1:]:
            x, y = board.origin[0] - self.left, board.origin[1] - self.top
            rows = slice(max(math.floor(y), 0), max(math.ceil(y + board.rows * board.size + 0.3), 0))
            cols = slice(max(math.floor(x), 0), max(math.ceil(x + board.cols * board.size + 0.3), 0))
            aligned = board.size == 1 and max(abs(x - round(x)), abs(y - round(y))) < 0.2
            labels[2:, rows, cols] = IGNORE
            if aligned:
                labels[0, max(round(y), 0) : max(round(y) + board.rows, 0), max(round(x), 0) : max(round(x) + board.cols, 0)] = IGNORE

    def add_spot(self, record: NDArray[np.void], spot: Spot) -> None:
        x, y, width, height, lost = self.placed(spot)
        if lost == 1:
            return
        # The network's sites lie half a pixel past the multiples of its stride.
        x, y = ((v - 0.5 / CELL_PIXELS) * SPOTS_PER_CELL for v in (x, y))
        reach_x, reach_y = max(0.52, 0.2 * width * SPOTS_PER_CELL), max(0.52, 0.2 * height * SPOTS_PER_CELL)
        kinds, boxes = record["kinds"], record["boxes"]
        for row in range(max(math.ceil(y - reach_y - 0.4), 0), min(math.floor(y + reach_y + 0.4) + 1, SPOT_SITES)):
            for col in range(max(math.ceil(x - reach_x - 0.4), 0), min(math.floor(x + reach_x + 0.4) + 1, SPOT_SITES)):
                if boxes[0, row, col] and math.hypot(*boxes[1:3, row, col]) < math.hypot(x - col, y - row):
                    continue
                near = abs(x - col) <= reach_x and abs(y - row) <= reach_y
                kinds[row, col] = SPOT_KINDS.index(spot.kind) if near and lost < 0.3 else IGNORE
                boxes[:, row, col] = lost < 0.3, x - col, y - row, math.log(max(width, 0.08) / 0.4), math.log(max(height, 0.08) / 0.4)

    def texts(self, most: int, kinds: tuple[str, ...] = TEXT_KINDS) -> list[NDArray[np.void]]:
        """Crops of the board's text, and a few of other ink, which should read as nothing."""
        if self.wrong or not self.page.boards:
            return []
        dice, board = self.page.dice, self.page.boards[0]
        grey = cv2.cvtColor(self.fine, cv2.COLOR_RGB2GRAY)
        spots = [spot for spot in board.spots if spot.kind in kinds and spot.kind != "note" and len(spot.text) <= LONGEST_TEXT]
        spots = dice.sample(spots, min(len(spots), most))
        for r, c in dice.sample(board.cells, min(len(board.cells), 2)):
            x, y = c + dice.choice((0.5, 0.5, dice.random())), r + dice.choice((0.5, 0.5, dice.random()))
            lookalike = board.labels[[HEAD_INDEX["cell", "shape"], HEAD_INDEX["cell", "scribble"]], r + PAD, c + PAD].any()
            if all(abs(s.box[0] - x) > 0.6 or abs(s.box[1] - y) > 0.6 for s in board.spots) and not lookalike:
                spots.append(Spot("", (x, y, dice.uniform(0.15, 0.5), dice.uniform(0.2, 0.6))))
        records = []
        for spot in spots:
            x, y, width, height, lost = self.placed(spot)
            if lost > 0.1:
                continue
            # The scene network's boxes are off by about this much, and the program widens them a little.
            slip = dice.scale(0.4, 1.5) * (0.012 + 0.03 * height) * (1.8 if spot.kind == "written" else 1)
            box = (
                x + dice.gauss(0, slip),
                y + dice.gauss(0, slip),
                max(width + dice.gauss(0, 1.5 * slip) + dice.uniform(0, 0.13), 0.08),
                max(height + dice.gauss(0, slip), 0.08),
            )
            record = np.zeros((), RECORDS["text"])
            record["picture"] = text_crop(grey, *(FINE * v for v in box))
            record["text"][: len(spot.text)] = [ALPHABET.index(character) + 1 for character in spot.text]
            record["turn"] = self.page.pen.turn if spot.text else IGNORE
            records.append(record)
        return records


def text_crop(grey: Picture, x: float, y: float, width: float, height: float) -> Picture:
    """Scales a box to two thirds of the crop's height, evens out its contrast, and blanks what stands beside it."""
    tall = max(height, 0.25 * width) / 16
    wide = max(tall, width / 32)
    matrix = np.array([[wide / 2, 0, x - 0.5 - (TEXT_WIDTH - 0.5) * wide / 2], [0, tall / 2, y - 0.5 - (TEXT_HEIGHT - 0.5) * tall / 2]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpAffine(grey, matrix, (2 * TEXT_WIDTH, 2 * TEXT_HEIGHT), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    crop = cv2.resize(large, (TEXT_WIDTH, TEXT_HEIGHT), interpolation=cv2.INTER_AREA)
    blank = max(TEXT_WIDTH // 2 - math.ceil(width / wide / 2) - 3, 0)
    kept = crop[:, blank : TEXT_WIDTH - blank]
    mean, deviation = (float(v[0, 0]) for v in cv2.meanStdDev(kept))
    gain = 32 / (deviation + 3)
    even = np.full_like(crop, 128)
    even[:, blank : TEXT_WIDTH - blank] = cv2.addWeighted(kept, gain, kept, 0, 128 - gain * mean)
    return even


def mark_islands(record: NDArray[np.void], board: Board, to_crop: NDArray[np.float64], sites: NDArray[np.float64], pitch: float) -> None:
    for x, y, radius in board.islands:
        away, pixels = cv2.perspectiveTransform(np.array([[(x, y)]]), to_crop) - sites, radius * pitch
        distance = np.hypot(away[..., 0], away[..., 1])
        near = distance < max(0.8 * pixels, 0.72 * FINDER_STRIDE)
        if 3.4 < pixels < 18:
            record["island"][(distance < 1.2 * max(pixels, 6)) & (record["island"] == 0)] = IGNORE
        if 4.4 < pixels < 13:
            record["island"][near] = 1
            record["circles"][:2, near], record["circles"][2, near] = away[near].T / FINDER_STRIDE, pixels / FINDER_STRIDE


def finder_crop(page: Page) -> NDArray[np.void]:
    """Part of a page at a slant. Boards count only at the pitches that one level of the pyramid must cover."""
    dice, record = page.dice, np.zeros((), RECORDS["finder"])
    pitch = dice.pick({dice.scale(10.5, 29): 8.5, dice.scale(4, 9): 0.6, dice.scale(36, 100): 0.9})
    shrink = min(pitch / page.pitch, 1)
    picture = cv2.resize(page.picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA) if shrink < 0.9 else page.picture
    shrink = shrink if shrink < 0.9 else 1
    to_small = np.array([[shrink, 0, shrink / 2 - 0.5], [0, shrink, shrink / 2 - 0.5], [0, 0, 1]]) @ page.to_picture
    slanted = dice.chance(0.8 if page.medium == "photo" else 0.12)
    angle = slanted * dice.pick({dice.gauss(0, 0.1): 3, dice.about(0.68): 1})
    zoom = page.pitch * shrink / pitch
    lean = np.eye(3)
    lean[:2, :2] = zoom * np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    if slanted:
        lean[:2, :2] = lean[:2, :2] @ (np.eye(2) + np.array([[dice.gauss(0, 0.06) for _ in range(2)] for _ in range(2)]))
        lean[2, :2] = dice.gauss(0, 0.0005), dice.gauss(0, 0.0005)
    height, width = picture.shape[:2]
    x, y = (side / 2 + dice.about(max(side / 2 - 0.35 * zoom * FINDER_PIXELS, 8)) for side in (width, height))
    from_crop = (
        np.array([[1, 0, x], [0, 1, y], [0, 0, 1]]) @ lean @ np.array([[1, 0, -FINDER_PIXELS / 2], [0, 1, -FINDER_PIXELS / 2], [0, 0, 1]])
    )
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    beyond = dice.pick({UNSEEN: 3, dice.randint(0, 255): 1, int(picture[0, 0, 1]): 2})
    record["picture"] = cv2.warpPerspective(picture, from_crop, (FINDER_PIXELS,) * 2, flags=flags, borderValue=(beyond,) * 3)
    sites = np.stack(np.meshgrid(*[np.arange(FINDER_SITES) * float(FINDER_STRIDE)] * 2), -1)
    seen = cv2.perspectiveTransform(sites, from_crop)
    inside = (seen >= 0).all(-1) & (seen < (width, height)).all(-1)
    for board in page.boards:
        place = np.array([[board.size, 0, board.origin[0]], [0, board.size, board.origin[1]], [0, 0, 1]])
        to_crop = np.linalg.inv(from_crop) @ to_small @ place
        at = cv2.perspectiveTransform(sites, np.linalg.inv(to_crop))
        cells = np.clip(np.floor(at), 1 - PAD, (board.cols + 1, board.rows + 1)).astype(int)
        on = board.labels[HEAD_INDEX["cell", "place"]]
        rows, cols = cells[..., 1] + PAD, cells[..., 0] + PAD
        here = (on[rows, cols] > 0) & inside
        record["flags"][0][on[rows, cols] == IGNORE] = IGNORE
        mark_islands(record, board, to_crop, sites, pitch)
        if not 9.5 < pitch * board.size < 33:
            record["flags"][0][here] = IGNORE if 8.5 < pitch * board.size < 38 else 0
            continue
        middle, right, left, below, above = (
            cv2.perspectiveTransform(cells + np.array(offset), to_crop) for offset in ((0.5, 0.5), (1, 0.5), (0, 0.5), (0.5, 1), (0.5, 0))
        )
        vectors = np.concatenate([middle - sites, right - left, below - above], -1) / FINDER_STRIDE
        record["vectors"][:, here] = vectors[here].T
        # A site on the line between two cells could vote for either.
        astride = np.abs(at - cells - 0.5).max(-1) > 0.45
        record["flags"][0][here] = np.where(astride, 2, 1)[here]
        for i, (down, across) in enumerate(STEPS):
            record["flags"][1 + i][here] = on[rows + down, cols + across][here]
    return record

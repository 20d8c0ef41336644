"""Turns records into tensors, with the changes that cost nothing to make afresh."""

from collections.abc import Sequence

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from training.pages.spoil import Picture
from training.samples import WINDOW
from training.vocabulary import CELL_PIXELS, HEADS, SPOTS_PER_CELL, UNSEEN

type Batch = dict[str, Tensor]

CELLS_A_BATCH = 1100
RARE = [i for i, head in enumerate(HEADS) if head.family not in ("place", "line", "dot", "tint")]
PAPER, MOST_GAIN = 245, 3

# Spreads out small differences from the local mean, so that a faint line counts nearly as much as a black one.
DETAIL = np.array([round(128 + 127 * d / (abs(d) + 8)) for d in range(-128, 128)], np.uint8)


def with_detail(picture: Picture) -> Picture:
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    four = cv2.cvtColor(picture, cv2.COLOR_RGB2RGBA)
    four[..., 3] = cv2.LUT(cv2.addWeighted(grey, 1, cv2.blur(grey, (5, 5)), -1, 128), DETAIL)
    return np.asarray(four)


def recoloured(picture: Picture, random: np.random.Generator) -> Picture:
    """Changes the contrast about middle grey. A negative stands for a dark theme."""
    gain = random.uniform(0.65, 1.1) if random.random() < 0.5 else 1
    if random.random() < 0.1:
        gain = -gain
    if random.random() < 0.25:
        picture = cv2.cvtColor(picture, cv2.COLOR_RGB2BGR)
    return np.asarray(cv2.addWeighted(picture, gain, picture, 0, 128 * (1 - gain)))


def pixels(pictures: list[Picture], unit: int) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).to(torch.bfloat16).sub_(128).div_(unit)


def tensor(values: NDArray[np.generic]) -> Tensor:
    converted = torch.from_numpy(values)
    return converted.float() if converted.is_floating_point() else converted.long()


def field(records: Sequence[np.void], name: str) -> Tensor:
    return tensor(np.stack([record[name] for record in records]))


def levelled(record: np.void, area: tuple[slice, ...], random: np.random.Generator) -> Picture:
    """Brightens part of a flat board until the board's paper is nearly white, as the program does, give or take a little."""
    sites = record["picture"][4::8, 4::8, 1]
    on = np.repeat(np.repeat(record["labels"][0] == 1, 4, 0), 4, 1)
    greys = np.sort(sites[on] if on.any() else sites.ravel())
    gain = min(PAPER / max(float(greys[int(0.9 * len(greys))]), 1), MOST_GAIN) * random.uniform(0.95, 1.04)
    haze = random.uniform(0, 0.3) * (random.random() < 0.3)
    picture = np.ascontiguousarray(record["picture"][area])
    if random.random() < 0.25:
        picture = cv2.cvtColor(picture, cv2.COLOR_RGB2BGR)
    seen = cv2.bitwise_not(cv2.inRange(picture, (UNSEEN,) * 3, (UNSEEN,) * 3))
    return np.asarray(cv2.copyTo(cv2.convertScaleAbs(picture, alpha=gain * (1 - haze), beta=PAPER * haze), seen, picture))


def scene_batch(records: Sequence[np.void], random: np.random.Generator) -> Batch:
    """The marks of a page are much alike, so many small crops teach more than a few large ones. Some large ones teach context."""
    side = int(random.choice((4, 5, 5, 5, 6, 6, 7, 9)))
    parts: dict[str, list[NDArray[np.generic]]] = {"labels": [], "shifts": [], "kinds": [], "boxes": []}
    pictures = []
    for record in records[: CELLS_A_BATCH // side**2]:
        labels = record["labels"]
        interest = (labels[0] > 0) + (labels[RARE] > 0).sum(0) + (record["kinds"] > 0).reshape(WINDOW, 4, WINDOW, 4).any((1, 3))
        corners = random.integers(0, WINDOW - side + 1, (2, 2)).tolist()
        top, left = max(corners, key=lambda at: interest[at[0] : at[0] + side, at[1] : at[1] + side].sum())
        cells, sites, area = (np.s_[k * top : k * (top + side), k * left : k * (left + side)] for k in (1, SPOTS_PER_CELL, CELL_PIXELS))
        for name, values in parts.items():
            values.append(record[name][(..., *(cells if name in ("labels", "shifts") else sites))])
        pictures.append(with_detail(levelled(record, area, random)))
    return {name: tensor(np.stack(values)) for name, values in parts.items()} | {"picture": pixels(pictures, 64)}


def finder_batch(records: Sequence[np.void], random: np.random.Generator) -> Batch:
    picture = pixels([with_detail(recoloured(record["picture"], random)) for record in records], 64)
    flags, vectors = field(records, "flags"), field(records, "vectors")
    island, circles = field(records, "island"), field(records, "circles")
    if random.random() < 0.5:  # A board mirrored in its diagonal is a board too.
        picture = picture.transpose(2, 3).contiguous(memory_format=torch.channels_last)
        flags, vectors = flags[:, [0, 4, 3, 2, 1]].transpose(2, 3), vectors[:, [1, 0, 5, 4, 3, 2]].transpose(2, 3)
        island, circles = island.transpose(1, 2), circles[:, [1, 0, 2]].transpose(2, 3)
    return {"picture": picture, "flags": flags, "vectors": vectors, "island": island, "circles": circles}


def text_batch(records: Sequence[np.void], random: np.random.Generator) -> Batch:
    picture = pixels([record["picture"][..., None] for record in records], 32).float()
    count = len(records)
    # Slants and stretches a little, as if there were more fonts.
    warp = torch.eye(2, 3) + torch.from_numpy(random.normal(0, [[0.04, 0.03, 0.015], [0.03, 0.025, 0.02]], (count, 2, 3))).float()
    grid = torch.nn.functional.affine_grid(warp, list(picture.shape), align_corners=False)
    warped = torch.nn.functional.grid_sample(picture, grid, align_corners=False)
    picture = torch.where(torch.from_numpy(random.random((count, 1, 1, 1)) < 0.5), warped, picture)
    signs = torch.from_numpy(np.where(random.random((count, 1, 1, 1)) < 0.12, -1, 1))
    return {"picture": picture * signs, "text": field(records, "text"), "turn": field(records, "turn")}


def digit_batch(records: Sequence[np.void], random: np.random.Generator) -> Batch:
    picture = (torch.from_numpy(np.stack([record["picture"] for record in records]))[:, None].float() - 64) / 96
    warp = torch.eye(2, 3) + torch.from_numpy(random.normal(0, [[0.05, 0.05, 0.02], [0.04, 0.03, 0.02]], (len(records), 2, 3))).float()
    grid = torch.nn.functional.affine_grid(warp, list(picture.shape), align_corners=False)
    warped = torch.nn.functional.grid_sample(picture, grid, padding_mode="border", align_corners=False)
    picture = torch.where(torch.from_numpy(random.random((len(records), 1, 1, 1)) < 0.6), warped, picture)
    return {"picture": picture.contiguous(memory_format=torch.channels_last), "digit": field(records, "digit")}

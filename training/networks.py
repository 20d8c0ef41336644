"""The four networks. They use only operators that OpenCV 4.6 runs, and no normalisation, so the exported file is all their state."""

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate, relu

from training.vocabulary import ALPHABET, HEADS, SPOT_KINDS, TEXT_HEIGHT


def conv(inputs: int, outputs: int, stride: int | tuple[int, int] = 1, dilation: int = 1, gain: float = 1) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation)
    nn.init.normal_(layer.weight, std=gain * (2 / (9 * inputs)) ** 0.5)
    assert layer.bias is not None
    nn.init.zeros_(layer.bias)
    return layer


class Residual(nn.Module):
    def __init__(self, width: int, dilation: int = 1) -> None:
        super().__init__()
        self.conv = conv(width, width, dilation=dilation, gain=0.3)

    def forward(self, x: Tensor) -> Tensor:
        return relu(x + self.conv(x))


def down(inputs: int, outputs: int, stride: int | tuple[int, int] = 2) -> nn.Sequential:
    return nn.Sequential(conv(inputs, outputs, stride), nn.ReLU(inplace=True))


def doubled(x: Tensor) -> Tensor:
    larger: Tensor = interpolate(x, scale_factor=2.0)
    return larger


class Finder(nn.Module):
    """At every eighth pixel: whether it lies in a board's cell, which neighbours that cell has, and its middle and sides.

    Then whether it lies in a numbered circle that stands in no cell, and that circle's middle and radius.
    """

    def __init__(self) -> None:
        super().__init__()
        self.stem = down(4, 16)
        self.near = nn.Sequential(down(16, 32), down(32, 48), Residual(48))
        self.far = nn.Sequential(down(48, 64), Residual(64), Residual(64), nn.Conv2d(64, 48, 1))
        self.joined = Residual(48)
        self.head = nn.Conv2d(48, 15, 1)

    def forward(self, x: Tensor) -> Tensor:
        near = self.near(self.stem(x))
        votes: Tensor = self.head(self.joined(near + doubled(self.far(near))))
        return votes


class Scene(nn.Module):
    """Answers each head once a cell, and looks for spots at sixteen sites a cell."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = down(4, 16)
        self.quarters = nn.Sequential(down(16, 48), down(48, 64), Residual(64))
        self.halves = nn.Sequential(down(64, 96), Residual(96))
        self.wholes = nn.Sequential(down(96, 96), Residual(96), Residual(96, 2))
        self.joined = Residual(96)
        self.gather = nn.Sequential(nn.Conv2d(96, 192, 2, 2), nn.ReLU(inplace=True))
        self.head = nn.Conv2d(192, sum(len(head.values) for head in HEADS) + 2, 1)
        self.narrow = nn.Conv2d(96, 64, 1)
        self.spot_features = down(64, 48, 1)
        self.spot_head = nn.Conv2d(48, len(SPOT_KINDS) + 4, 1)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        quarters = self.quarters(self.stem(x))
        halves = self.halves(quarters)
        halves = self.joined(halves + doubled(self.wholes(halves)))
        return self.head(self.gather(halves)), self.spot_head(self.spot_features(quarters + doubled(self.narrow(halves))))


class Text(nn.Module):
    """Reads ten columns for CTC, each with a vote on how the text is turned."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = down(1, 16, 1)
        self.body = nn.Sequential(down(16, 32), Residual(32), down(32, 64), Residual(64), down(64, 64, (2, 1)))
        self.columns = nn.Sequential(
            nn.Conv2d(64, 128, (TEXT_HEIGHT // 8, 3), padding=(0, 1)),
            nn.ReLU(inplace=True),
            nn.Conv2d(128, 128, (1, 3), padding=(0, 1)),
            nn.ReLU(inplace=True),
        )
        self.head = nn.Conv2d(128, 1 + len(ALPHABET) + 4, 1)

    def forward(self, x: Tensor) -> Tensor:
        columns: Tensor = self.head(self.columns(self.body(self.stem(x))))
        return columns


class Digit(nn.Module):
    """Says which digit a hand has written, after a first class for anything else."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(nn.Conv2d(1, 32, 6, 2, 2), nn.ReLU(inplace=True))
        self.body = nn.Sequential(Residual(32), down(32, 48), Residual(48), down(48, 64), Residual(64), down(64, 64))
        self.head = nn.Conv2d(64, 11, 3)

    def forward(self, x: Tensor) -> Tensor:
        classes: Tensor = self.head(self.body(self.stem(x)))
        return classes


def build(name: str) -> nn.Module:
    torch.manual_seed(0)
    kinds: dict[str, type[nn.Module]] = {"finder": Finder, "scene": Scene, "text": Text, "digit": Digit}
    network: nn.Module = kinds[name]().to(memory_format=torch.channels_last)
    return network

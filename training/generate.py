"""Renders pages once, to files of records."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from training.digits import Scribe
from training.pages.fonts import Fonts
from training.pages.hand import Digits
from training.pages.page import Page
from training.samples import RECORDS, Window, finder_crop


def records_of(page: Page) -> Iterator[tuple[str, NDArray[np.void]]]:
    window = Window(page)
    yield "scene", window.scene()
    if page.written:
        yield from (("text", record) for record in window.texts(60, ("written",)))
        return
    for _ in range(2):
        yield "finder", finder_crop(page)
    for record in window.texts(24):
        yield "text", record


def generate(work: Path, seeds: range, held_out: bool, written: bool, favoured: list[str]) -> None:
    fonts, digits = Fonts(work / "packages", held_out), Digits(work / "packages", held_out)
    folder = work / ("held-out" if held_out else "pages")
    folder.mkdir(exist_ok=True)
    with ExitStack() as stack:
        names = ("scene", "text") if written else ("scene", "text", "finder")
        files = {name: stack.enter_context((folder / f"{seeds.start}.{name}").open("wb")) for name in names}
        for seed in seeds:
            for name, record in records_of(Page(seed, fonts, digits, written, favoured)):
                files[name].write(record.tobytes())


def generate_digits(work: Path, seed: int, count: int, held_out: bool) -> None:
    scribe = Scribe(seed, Fonts(work / "packages", held_out), Digits(work / "packages", held_out))
    folder = work / ("held-out" if held_out else "pages")
    folder.mkdir(exist_ok=True)
    with (folder / f"{seed}.digit").open("wb") as file:
        file.writelines(scribe.record().tobytes() for _ in range(count))


class Shelf:
    """All the records of one kind in a folder."""

    def __init__(self, folder: Path, name: str) -> None:
        kind, paths = RECORDS[name], sorted(folder.glob(f"*.{name}"))
        self.files = [np.asarray(np.memmap(f, kind, "r", shape=f.stat().st_size // kind.itemsize)) for f in paths]
        self.starts = np.cumsum([0, *map(len, self.files)])

    def __len__(self) -> int:
        return int(self.starts[-1])

    def take(self, indices: NDArray[np.int64]) -> list[np.void]:
        files = np.searchsorted(self.starts, indices, "right") - 1
        return [self.files[file][index - self.starts[file]] for file, index in zip(files, indices, strict=True)]

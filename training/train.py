"""Trains one network on one core."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from training import batches, losses
from training.batches import Batch
from training.generate import Shelf
from training.losses import Marking

# Where the processor has to emulate bfloat16, full precision is over twice as fast.
HALF_PRECISION = torch.cpu._is_avx512_bf16_supported()


class Course(NamedTuple):
    batch_size: int
    batch: Callable[[Sequence[np.void], np.random.Generator], Batch]
    mark: Callable[[Any, Batch], Marking]


COURSES = {
    "finder": Course(32, batches.finder_batch, losses.mark_finder),
    "scene": Course(68, batches.scene_batch, losses.mark_scene),
    "text": Course(192, batches.text_batch, losses.mark_text),
    "digit": Course(192, batches.digit_batch, losses.mark_digit),
}


def orthogonal(matrix: Tensor) -> Tensor:
    """Brings a matrix's singular values near 1, by Newton and Schulz's iteration with Muon's coefficients."""
    if len(matrix) > matrix.shape[1]:
        return orthogonal(matrix.T).T
    matrix = (matrix / (matrix.norm() + 1e-7)).to(torch.bfloat16 if HALF_PRECISION else torch.float32)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix.float()


class Optimiser:
    """Muon for the inner layers, which learns several times faster than Adam here, and Adam for the rest.

    PyTorch's own Muon always works in bfloat16, which takes half of each step where that is emulated.
    """

    def __init__(self, network: nn.Module) -> None:
        inner = {name: p for name, p in network.named_parameters() if p.dim() == 4 and "stem" not in name and "head" not in name}
        self.momenta = [(p, torch.zeros_like(p)) for p in inner.values()]
        self.adam = torch.optim.AdamW([p for name, p in network.named_parameters() if name not in inner], 1, (0.9, 0.98), weight_decay=0.01)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for kernel, momentum in self.momenta:
            assert kernel.grad is not None
            update = orthogonal(kernel.grad.lerp(momentum.lerp_(kernel.grad, 0.05), 0.95).flatten(1))
            kernel.mul_(1 - 0.15 * rate).sub_(update.reshape(kernel.shape), alpha=0.2 * rate * max(update.shape) ** 0.5)
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()


def train(name: str, network: nn.Module, work: Path, steps: int, rate: float) -> None:
    """Leaves a checkpoint in the work folder as it goes."""
    course, shelf, optimiser = COURSES[name], Shelf(work / "pages", name), Optimiser(network)
    random, start, recent = np.random.default_rng(steps), time.monotonic(), []
    for step in range(1, steps + 1):
        batch = course.batch(shelf.take(random.integers(0, len(shelf), course.batch_size)), random)
        with torch.autocast("cpu", torch.bfloat16, enabled=HALF_PRECISION):
            output = network(batch["picture"] if HALF_PRECISION else batch["picture"].float())
        loss = course.mark(output, batch).loss()
        network.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step(rate * min(step / 100, 1, 0.01 + (1 - step / steps) / 0.7))
        recent.append(loss.item())
        if step % 250 == 0 or step == steps:
            print(f"{name}: step {step} of {steps}, loss {np.mean(recent):.4f}, {time.monotonic() - start:.0f} s", flush=True)
            recent.clear()
            shelf = Shelf(work / "pages", name)  # Pages may be added during a run.
            torch.save(network.state_dict(), work / f"{name}.pt")

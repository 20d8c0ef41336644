"""What each network is asked, as pairs of logits and labels, and how far its measurements are off."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, ctc_loss, smooth_l1_loss

from training.batches import Batch
from training.vocabulary import ALPHABET, HEADS, IGNORE, TEXT_COLUMNS

# Rare or small marks would be drowned out by the lines and tints that every board has.
WEIGHTS = {
    "line": 0.6,
    "tint": 0.7,
    "dot": 0.4,
    "stroke": 1.2,
    "scribble": 1.3,
    "hidden": 2,
    "shade": 1.5,
    "shape": 1.5,
    "pointer": 2.5,
    "sign": 2,
    "link": 1.5,
    "portal": 2,
}


class Question(NamedTuple):
    family: str
    logits: Tensor
    labels: Tensor
    weight: float = 1

    def loss(self, temperature: float = 1) -> Tensor:
        total = cross_entropy(self.logits / temperature, self.labels, ignore_index=IGNORE, reduction="sum")
        return self.weight * total / self.labels.numel()


class Marking(NamedTuple):
    questions: list[Question]
    errors: dict[str, Tensor]

    def loss(self) -> Tensor:
        return torch.stack([*(question.loss() for question in self.questions), *self.errors.values()]).sum()


def misfit(said: Tensor, true: Tensor, counts: Tensor, tolerance: float) -> Tensor:
    return (smooth_l1_loss(said, true, beta=tolerance, reduction="none").sum(1) * counts).mean()


def mark_scene(outputs: tuple[Tensor, Tensor], batch: Batch) -> Marking:
    cells, spots = (output.float().contiguous() for output in outputs)
    *logits, shifts = cells.split([*(len(head.values) for head in HEADS), 2], 1)
    questions = [Question(head.family, logits[i], batch["labels"][:, i], WEIGHTS.get(head.family, 1)) for i, head in enumerate(HEADS)]
    questions.append(Question("spot", spots[:, :-4], batch["kinds"], 20))
    # A slip matters more the smaller the text is.
    counts = batch["boxes"][:, 0] * (-batch["boxes"][:, 4]).exp().clamp(0.7, 3)
    boxes = 9 * misfit(spots[:, -4:], batch["boxes"][:, 1:], counts, 0.05)
    return Marking(questions, {"shifts": misfit(shifts / 4, batch["shifts"][:, 1:], batch["shifts"][:, 0], 0.01) * 2, "boxes": boxes})


def mark_finder(output: Tensor, batch: Batch) -> Marking:
    votes, flags = output.float().contiguous(), batch["flags"]
    voting = flags[:, 0] == 1

    def flag(channel: int) -> Tensor:
        return torch.stack([torch.zeros_like(votes[:, channel]), votes[:, channel]], 1)

    questions = [Question("cell", flag(0), flags[:, 0].clamp(max=1), 2)]
    questions += [Question("neighbour", flag(i), torch.where(voting, flags[:, i], IGNORE), 0.5) for i in range(1, 5)]
    questions.append(Question("island", flag(11), batch["island"], 8))
    circles = misfit(votes[:, 12:], batch["circles"], batch["island"] == 1, 0.05) * 8
    return Marking(questions, {"vectors": misfit(votes[:, 5:11], batch["vectors"], voting, 0.05) * 0.7, "circles": circles})


def text_loss(logits: Tensor, text: Tensor) -> Tensor:
    """For each crop, the negative logarithm of the chance given to its text."""
    columns = torch.full((len(text),), TEXT_COLUMNS)
    return ctc_loss(logits.permute(2, 0, 1).log_softmax(2), text, columns, (text > 0).sum(1), reduction="none", zero_infinity=True)


def mark_text(output: Tensor, batch: Batch) -> Marking:
    letters, turns = output.float()[:, :, 0].split([1 + len(ALPHABET), 4], 1)
    # Turned text is never read: the board is turned, and looked at again.
    upright = batch["turn"] <= 0
    questions = [Question("turn", turns.mean(2), batch["turn"], 0.3)]
    return Marking(questions, {"text": (text_loss(letters, batch["text"]) * upright).mean()})


def mark_digit(output: Tensor, batch: Batch) -> Marking:
    return Marking([Question("digit", output.float().flatten(1), batch["digit"])], {})

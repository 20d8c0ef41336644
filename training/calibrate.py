"""Fits each family's temperature on pages in fonts and hands that were not trained on, and reports the errors there."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import nn

from training.generate import Shelf
from training.losses import Question, text_loss
from training.train import COURSES
from training.vocabulary import ALPHABET, IGNORE

TEMPERATURES = [round(0.8 * 1.06**i, 2) for i in range(16)]


def fit(loss: Callable[[float], torch.Tensor]) -> float:
    return min(TEMPERATURES, key=lambda temperature: float(loss(temperature)))


def joined(questions: list[Question]) -> Question:
    logits = torch.cat([q.logits.movedim(1, -1).flatten(end_dim=-2) for q in questions])
    labels = torch.cat([q.labels.flatten() for q in questions])
    return Question(questions[0].family, logits[labels != IGNORE], labels[labels != IGNORE])


@torch.no_grad()
def calibrate(name: str, network: nn.Module, work: Path) -> dict[str, float]:
    course, shelf, random = COURSES[name], Shelf(work / "held-out", name), np.random.default_rng(0)
    asked, columns, texts = defaultdict(list), [], []
    for indices in np.array_split(np.arange(len(shelf)), len(shelf) // min(course.batch_size, 12 if name == "scene" else 999)):
        batch = course.batch(shelf.take(indices), random)
        output = network(batch["picture"].float())
        for question in course.mark(output, batch).questions:
            asked[question.family].append(question)
        if name == "text":
            columns.append(output[batch["turn"] <= 0, : 1 + len(ALPHABET), 0])
            texts.append(batch["text"][batch["turn"] <= 0])
    temperatures = {}
    for family, questions in asked.items():
        question = joined(questions)
        temperatures[family] = fit(question.loss)
        said, marks = question.logits.argmax(1), question.labels > 0
        wrong = said != question.labels
        print(f"{family}: of {int(marks.sum())} marks, {int((wrong & marks).sum())} misread and {int((wrong & ~marks).sum())} invented")
    if name == "text":
        logits, text = torch.cat(columns), torch.cat(texts)
        temperatures["text"] = fit(lambda temperature: text_loss(logits / temperature, text).mean())
        print(f"text: of {len(text)} crops, {int((text_loss(logits, text) > np.log(2)).sum())} give the truth under half")
    return temperatures

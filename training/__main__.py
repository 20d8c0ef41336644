"""python -m training pages|digits|train: see docs/network.md."""

import argparse
from pathlib import Path

import cv2
import torch

from training import weights
from training.calibrate import calibrate
from training.generate import generate, generate_digits
from training.networks import build
from training.train import COURSES, train


def main() -> None:
    parser = argparse.ArgumentParser(prog="training")
    parser.add_argument("work", type=Path, help="the folder for packages, pages and checkpoints")
    commands = parser.add_subparsers(dest="command", required=True)
    pages = commands.add_parser("pages", help="render pages")
    pages.add_argument("first", type=int, help="the first seed")
    pages.add_argument("count", type=int)
    pages.add_argument("--held-out", action="store_true", help="use the fonts and hands that are kept for calibration")
    pages.add_argument("--written", action="store_true", help="fill every board in by hand, and keep only that text")
    pages.add_argument("--favour", nargs="+", default=[], metavar="LAYER", help="draw one of these on every board, as: cages ships")
    digits = commands.add_parser("digits", help="render single written digits")
    digits.add_argument("seed", type=int)
    digits.add_argument("count", type=int)
    digits.add_argument("--held-out", action="store_true", help="use the fonts and hands that are kept for calibration")
    fit = commands.add_parser("train", help="train, calibrate and export a network")
    fit.add_argument("name", choices=COURSES)
    fit.add_argument("steps", type=int)
    fit.add_argument("--rate", type=float, default=0.002)
    fit.add_argument("--start", choices=("nothing", "weights", "checkpoint"), default="nothing")
    fit.add_argument("--keep", type=float, default=0, help="the share of the starting weights that is averaged into the result")
    arguments = parser.parse_args()

    # Separate processes use the cores better than threads do.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    if arguments.command == "pages":
        generate(
            arguments.work,
            range(arguments.first, arguments.first + arguments.count),
            arguments.held_out,
            arguments.written,
            arguments.favour,
        )
        return
    if arguments.command == "digits":
        generate_digits(arguments.work, arguments.seed, arguments.count, arguments.held_out)
        return
    network = build(arguments.name)
    if arguments.start == "weights":
        weights.load(arguments.name, network)
    elif arguments.start == "checkpoint":
        network.load_state_dict(torch.load(arguments.work / f"{arguments.name}.pt"))
    start = [parameter.detach().clone() for parameter in network.parameters()]
    train(arguments.name, network, arguments.work, arguments.steps, arguments.rate)
    for parameter, old in zip(network.parameters(), start, strict=True):
        parameter.data.lerp_(old, arguments.keep)
    weights.save(arguments.name, network, calibrate(arguments.name, network, arguments.work))


main()

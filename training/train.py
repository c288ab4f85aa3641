"""Trains the dice reader on drawn scenes, its own mistakes and photographs. See docs/developer/vision.md."""

import argparse
import json
import sys
from collections.abc import Callable
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np
import torch
from torch import nn

from draw_scene import draw_busy_scene, draw_cluttered_scene, draw_scene
from lessons import Source, finder_lesson, reader_lesson, teach
from networks import FINDER, READER, build, export, restore
from photos import load_sets, scenes_of, with_decoys
from scene import Scene, Spot

Item = TypeVar("Item")
Result = TypeVar("Result")

NAMES = ["finder", "reader"]
LAYERS = {"finder": FINDER, "reader": READER}
LESSONS = {"finder": finder_lesson, "reader": reader_lesson}

# How many plain, cluttered and busy scenes are drawn for the first stage, and how many new ones for the later stages.
FIRST_SCENES = (15_000, 1500, 5000)
LATER_SCENES = (4500, 1500, 5000)
# The steps of each network, and the rate at which both learn, in each stage.
STAGES = {
    "drawings": ({"finder": 40_000, "reader": 20_000}, 4e-3),
    "mistakes": ({"finder": 14_000, "reader": 7000}, 1.2e-3),
    "photos": ({"finder": 2500, "reader": 2000}, 5e-4),
}
# Most of each batch stays drawn, so that a few dozen real dice do not crowd out all other makes.
PHOTO_SHARE = 0.36

# Forked workers inherit these, which are too large to send to them.
drawn: list[Source] = []
photographed: dict[str, list[Scene]] = {}


def scaled(count: int, options: argparse.Namespace) -> int:
    return max(20, round(count * float(options.effort)))


def kept_at(options: argparse.Namespace, stage: str, name: str) -> Path:
    """The first two stages are kept in the work folder, so that a run with other photographs need not repeat them."""
    return Path(options.work) / f"{name}-{stage}-seed-{options.seed}-effort-{options.effort}.pt"


def model_path(options: argparse.Namespace, left_out: str | None) -> Path:
    return Path(options.left_out / f"{left_out}.json" if left_out else options.model)


def network_after(options: argparse.Namespace, stage: str | None, name: str) -> nn.Sequential:
    torch.manual_seed(options.seed)
    network = build(LAYERS[name])
    if stage:
        network.load_state_dict(torch.load(kept_at(options, stage, name)))
    return network.eval()


def before_photos(options: argparse.Namespace, name: str, left_out: str | None = None) -> nn.Sequential:
    """The network that the last stage starts from. A set with no model of its own is new to the committed one."""
    if not options.refine:
        return network_after(options, "mistakes", name)
    path = model_path(options, left_out)
    return restore(json.loads((path if path.exists() else options.model).read_text())[name])


def run_stage(
    options: argparse.Namespace, stage: str, name: str, network: nn.Sequential, sources: list[Source]
) -> nn.Sequential:
    steps, rate = STAGES[stage]
    rng = np.random.default_rng(options.seed + list(STAGES).index(stage))
    return teach(f"{name}, {stage}", network, LESSONS[name], sources, scaled(steps[name], options), rate, rng)


def learn_from_drawings(options: argparse.Namespace, stage: str, name: str) -> None:
    if not kept_at(options, stage, name).exists():
        network = network_after(options, {"mistakes": "drawings"}.get(stage), name)
        torch.save(run_stage(options, stage, name, network, drawn).state_dict(), kept_at(options, stage, name))


def learn_from_photos(options: argparse.Namespace, left_out: str | None) -> str:
    """Gives the text of the model's file."""
    sets = {name: scenes for name, scenes in photographed.items() if name != left_out and scenes}
    # A set with many dice has more to teach, but not in proportion, since they are the same dice again.
    sizes = np.sqrt([1 + sum(len(scene.dice) for scene in scenes) for scenes in sets.values()])
    sources = [Source(each, PHOTO_SHARE * size / sizes.sum(), 0.6, 0.6) for each, size in zip(sets.values(), sizes)]
    sources += [source._replace(share=source.share * (1 - PHOTO_SHARE)) for source in drawn]

    starts = {name: before_photos(options, name, left_out) for name in NAMES}
    networks = {name: export(run_stage(options, "photos", name, starts[name], sources)) for name in NAMES}
    return json.dumps({"seed": options.seed, "sets": list(sets), **networks}, separators=(",", ":")) + "\n"


def draw(options: argparse.Namespace, drawer: Callable[[int, int], Scene], first: int, count: int) -> list[Scene]:
    print("Drawing scenes.", file=sys.stderr)
    with get_context("fork").Pool(options.jobs) as pool:
        return list(pool.imap(partial(drawer, options.seed), range(first, first + scaled(count, options)), 50))


def draw_sources(options: argparse.Namespace, first: int, counts: tuple[int, int, int], clutter: float) -> list[Source]:
    """The clutter is the share of each batch that comes from the cluttered and the busy scenes."""
    return [
        Source(draw(options, draw_scene, first, counts[0]), 1 - clutter, 0.15, 0.8),
        Source(draw(options, draw_cluttered_scene, first, counts[1]), 0.3 * clutter, 0.15, 0.2),
        Source(draw(options, draw_busy_scene, first, counts[2]), 0.7 * clutter, 0.15, 0.4),
    ]


def in_parallel(options: argparse.Namespace, job: Callable[[Item], Result], items: list[Item]) -> list[Result]:
    with get_context("fork").Pool(options.jobs) as pool:
        return pool.map(job, items, 1)


def decoys_of(options: argparse.Namespace, stage: str, source: int) -> list[list[Spot]]:
    finder, reader = (
        before_photos(options, name) if stage == "mistakes" else network_after(options, stage, name) for name in NAMES
    )
    return [with_decoys(finder, reader, scene).decoys for scene in drawn[source].scenes]


def collect_mistakes(options: argparse.Namespace, stage: str) -> None:
    """Gives each drawn scene the decoys that fool the networks of this stage."""
    print("Collecting mistakes.", file=sys.stderr)
    for source, decoys in zip(drawn, in_parallel(options, partial(decoys_of, options, stage), [0, 1, 2])):
        source.scenes[:] = [Scene(scene.levels, scene.dice, each) for scene, each in zip(source.scenes, decoys)]


def train(options: argparse.Namespace) -> None:
    sets = load_sets(options.folder)
    options.work.mkdir(parents=True, exist_ok=True)
    # Each job has one thread, so the result does not depend on how many cores there are.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)

    if not options.refine and not all(kept_at(options, "drawings", name).exists() for name in NAMES):
        drawn[:] = draw_sources(options, 0, FIRST_SCENES, 0.3)
        in_parallel(options, partial(learn_from_drawings, options, "drawings"), NAMES)
        drawn.clear()

    drawn[:] = draw_sources(options, max(FIRST_SCENES), LATER_SCENES, 0.42)
    if not options.refine:
        collect_mistakes(options, "drawings")
        in_parallel(options, partial(learn_from_drawings, options, "mistakes"), NAMES)

    collect_mistakes(options, "mistakes")
    finder, reader = (before_photos(options, name) for name in NAMES)
    for name, photos in sets.items():
        photographed[name] = scenes_of(finder, reader, photos)
        print(f"{name}: learning from {len(photographed[name])} of {len(photos)} pictures.", file=sys.stderr)
    # Nothing is written until every model is trained, since a refining run starts from these files.
    left_outs = [None, *sets]
    for left_out, text in zip(left_outs, in_parallel(options, partial(learn_from_photos, options), left_outs)):
        model_path(options, left_out).parent.mkdir(parents=True, exist_ok=True)
        model_path(options, left_out).write_text(text)


def main() -> None:
    root = Path(__file__).parent.parent
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a set of photographs, or a folder of sets")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0, help="the share of the usual scenes and steps")
    parser.add_argument("--refine", action="store_true", help="runs only the last stage, on the committed models")
    parser.add_argument("--jobs", type=int, default=2, help="how many cores to use")
    parser.add_argument("--work", type=Path, default=root / "training/work", help="keeps the training on drawings")
    parser.add_argument("--model", type=Path, default=root / "src/vision/model/weights.json")
    parser.add_argument("--left-out", type=Path, default=root / "training/left-out", help="gets a model for each set")
    try:
        train(parser.parse_args())
    except (OSError, ValueError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

"""Loads sets of labelled photographs, and works out where their dice lie."""

import json
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from torch import nn

from lessons import is_no_die
from networks import find, read
from scene import Scene, Spot

# Every fifth picture of a set, by name, trains no model. scripts/bench/vision/sets.ts counts the same way.
HELD_BACK_EVERY = 5
# A box round a die that lies at any angle is about this much wider than its side.
BOX_SIDES = 1.25
MISLABELLED = Path(__file__).parent / "mislabelled.json"

# A publisher's box is {"face", "box": [left, top, right, bottom]} in pixels, or [face, x, y, width, height] in shares.
Box = dict[str, int | list[float]] | list[float]


@dataclass
class Photo:
    scene: Scene
    faces: list[int]


def spot_of(box: Box, width: int, height: int) -> Spot:
    if isinstance(box, dict):
        face, (left, top, right, bottom) = np.array(box["face"]), np.array(box["box"])
        x, y, area = (left + right) / 2, (top + bottom) / 2, (right - left) * (bottom - top)
        return Spot(x, y, area**0.5 / BOX_SIDES, int(face))
    return Spot(box[1] * width, box[2] * height, (box[3] * width * box[4] * height) ** 0.5 / BOX_SIDES, int(box[0]))


def load_set(folder: Path) -> list[Photo]:
    labels = json.loads((folder / "labels.json").read_text("utf-8-sig"))
    boxes = json.loads((folder / "boxes.json").read_text("utf-8-sig")) if (folder / "boxes.json").exists() else {}
    mislabelled = json.loads(MISLABELLED.read_text("utf-8")).get(folder.name, {})
    photos = []
    for index, name in enumerate(sorted(labels), 1):
        if index % HELD_BACK_EVERY == 0 or name in mislabelled:
            continue
        picture = cv2.imdecode(np.fromfile(folder / name, np.uint8), cv2.IMREAD_COLOR)
        if picture is None:
            raise ValueError(f"{folder / name} is not a picture.")
        dice = [spot_of(box, picture.shape[1], picture.shape[0]) for box in boxes.get(name, [])]
        photos.append(Photo(Scene.of(picture[..., ::-1].copy(), dice, []), labels[name]))
    return photos


def load_sets(folder: Path) -> dict[str, list[Photo]]:
    folders = sorted(path.parent for path in [*folder.glob("labels.json"), *folder.glob("*/labels.json")])
    if not folders:
        raise ValueError(f"There is no labels.json in {folder} or in the folders directly inside it.")
    return {each.name: load_set(each) for each in folders}


def proposed_dice(finder: nn.Sequential, reader: nn.Sequential, scene: Scene) -> list[Spot]:
    dice: list[Spot] = []
    for spot in find(finder, scene, 0.3):
        die = read(reader, scene, read(reader, scene, spot)[0])[0]
        if die.face > 0 and all(np.hypot(die.x - other.x, die.y - other.y) > 0.6 * other.side for other in dice):
            dice.append(die)
    return dice


def in_box(box: Spot, proposed: list[Spot]) -> Spot | None:
    """Some publishers box the whole die loosely, and some its pips alone, so the networks say where it lies."""

    def gap(die: Spot) -> float:
        return float(np.hypot(die.x - box.x, die.y - box.y)) / die.side

    fitting = [die for die in proposed if gap(die) < 0.7 and 0.5 < die.side / box.side < 6]
    return min(fitting, key=gap)._replace(face=box.face) if fitting else None


def sides_per_box(photos: list[Photo], proposals: list[list[Spot]]) -> dict[int, float]:
    """How much larger than its box a die of this set usually is, for each face."""
    ratios: dict[int, list[float]] = {}
    for photo, proposed in zip(photos, proposals):
        for box in photo.scene.dice:
            if die := in_box(box, proposed):
                ratios.setdefault(box.face, []).append(die.side / box.side)
    return {face: float(np.median(each)) for face, each in ratios.items()}


def located(dice: list[Spot], photo: Photo) -> list[Spot] | None:
    """The dice of a picture that has no boxes. One misread die can be put right from the labels, and no more."""
    spare, misread = list(photo.faces), []
    for die in dice:
        if die.face in spare:
            spare.remove(die.face)
        else:
            misread.append(die)
    if len(dice) != len(photo.faces) or len(misread) > 1:
        return None
    return [die._replace(face=spare[0]) if die in misread else die for die in dice]


def with_decoys(finder: nn.Sequential, reader: nn.Sequential, scene: Scene) -> Scene:
    """The decoys become the finder's mistakes, and above all those that the reader is slow to turn down."""
    mistakes = [spot for spot in find(finder, scene, 0.08) if is_no_die(spot, scene)][:12]
    decoys = list(mistakes)
    for spot in mistakes:
        moved, chance = read(reader, scene, spot)
        if moved.face > 0 or chance < 0.9:
            decoys += [each._replace(face=0) for each in (spot, moved) if is_no_die(each, scene)] * 3
    return Scene(scene.levels, scene.dice, decoys or scene.decoys)


def scenes_of(finder: nn.Sequential, reader: nn.Sequential, photos: list[Photo]) -> list[Scene]:
    proposals = [proposed_dice(finder, reader, photo.scene) for photo in photos]
    sides = sides_per_box(photos, proposals)
    scenes = []
    for photo, proposed in zip(photos, proposals):
        dice = [
            in_box(box, proposed) or box._replace(side=box.side * sides.get(box.face, 1)) for box in photo.scene.dice
        ] or located(proposed, photo)
        if dice is not None:
            scenes.append(with_decoys(finder, reader, Scene(photo.scene.levels, dice, [])))
    return scenes

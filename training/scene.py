"""A picture to learn from, drawn or photographed, with what is known to be in it."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from paint import Floats, Pixels

SMALLEST_LEVEL_PX = 32


class Spot(NamedTuple):
    """The middle and the side of a die, in pixels. Face 0 is no die."""

    x: float
    y: float
    side: float
    face: int


@dataclass
class Scene:
    # The picture, then the same at half the size, and so on.
    levels: list[Pixels]
    dice: list[Spot]
    # Places that might be taken for dice.
    decoys: list[Spot]

    @staticmethod
    def of(picture: Pixels, dice: list[Spot], decoys: list[Spot]) -> "Scene":
        levels = [picture]
        while min(levels[-1].shape[:2]) >= 2 * SMALLEST_LEVEL_PX:
            height, width = (length // 2 for length in levels[-1].shape[:2])
            even = levels[-1][: 2 * height, : 2 * width]
            levels.append(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))
        return Scene(levels, dice, decoys)

    def cut(self, x: float, y: float, axes: Floats, size: int, border: int) -> Pixels:
        """A square round a point. The axes turn a step in the square into a step in the picture."""
        step = abs(axes[0, 0] * axes[1, 1] - axes[0, 1] * axes[1, 0]) ** 0.5
        # As in src/vision/pyramid.ts, the level is the one whose pixels are nearest in size to the square's.
        level = min(max(round(float(np.log2(step))), 0), len(self.levels) - 1)
        scaled = axes / 2**level
        corner = np.array([x, y]) / 2**level - 0.5 - scaled.sum(1) * (size - 1) / 2
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        warp = np.column_stack([scaled, corner])
        return np.asarray(cv2.warpAffine(self.levels[level], warp, (size, size), flags=flags, borderMode=border))

"""Lays dice and other things on a table, lights them, and photographs them with a cheap camera."""

import cv2
import numpy as np

from draw_clutter import draw_clutter
from draw_die import Lamp, draw_die, pose_of, random_make, unit
from draw_surface import draw_surface
from draw_table import draw_floor, draw_hand, draw_thing, draw_tray
from paint import Floats, Pixels, Random, blurred, floats, log_uniform, mix, noise
from scene import Scene, Spot

SCENE_PX = 256


def lay(scene: Floats, colours: Floats, cover: Floats, left: int, top: int) -> None:
    """Lays a drawing on the scene. Its colours are already multiplied by its cover."""
    rows = slice(max(top, 0), min(top + len(cover), SCENE_PX))
    columns = slice(max(left, 0), min(left + len(cover), SCENE_PX))
    if rows.start < rows.stop and columns.start < columns.stop:
        part = slice(rows.start - top, rows.stop - top), slice(columns.start - left, columns.stop - left)
        scene[rows, columns] = scene[rows, columns] * (1 - cover[part][..., None]) + colours[part]


def turned(rng: Random, thing: Floats, width_px: float) -> Floats:
    """The thing at this width and at any angle, on a square that has room for it."""
    size = round(width_px * 1.4) + 2
    turn = cv2.getRotationMatrix2D((len(thing) / 2, len(thing) / 2), rng.uniform(0, 360), width_px / len(thing))
    turn[:, 2] += (size - len(thing)) / 2
    return np.asarray(cv2.warpAffine(blurred(thing, max(0.5, 0.4 * len(thing) / width_px)), turn, (size, size)))


def lay_thing(rng: Random, scene: Floats, thing: Floats, x: float, y: float, width_px: float) -> None:
    drawing = turned(rng, thing, width_px)
    size = len(drawing)
    left, top = round(x - size / 2), round(y - size / 2)
    shadow = blurred(drawing[..., 3], rng.uniform(1, 3)) * rng.uniform(0, 0.6)
    lay(scene, np.zeros((size, size, 3), np.float32), shadow, left + rng.integers(-4, 5), top + rng.integers(-4, 5))
    lay(scene, drawing[..., :3], drawing[..., 3], left, top)


def scatter(rng: Random, side_px: float) -> list[Spot]:
    """Places for dice. Many touch one another, and some are cut off by the edge."""
    dice: list[Spot] = []
    wanted = int(rng.integers(1, 3) if side_px > 80 else rng.integers(4, min(16, int(560 / side_px))))
    variety = rng.choice([0.02, 0.15])
    for _ in range(wanted * 4):
        side = side_px * float(np.exp(rng.normal(0, variety)))
        x, y = rng.uniform(0.01, 0.99, 2) * SCENE_PX
        if dice and rng.random() < 0.4:
            other, angle = dice[rng.integers(len(dice))], rng.uniform(0, 6.283)
            gap = (other.side + side) / 2 * rng.uniform(1.02, 1.35)
            x, y = other.x + gap * np.cos(angle), other.y + gap * np.sin(angle)
        is_free = all(np.hypot(x - die.x, y - die.y) > (die.side + side) / 2 for die in dice)
        if is_free and len(dice) < wanted and 0 < min(x, y) and max(x, y) < SCENE_PX:
            dice.append(Spot(x, y, side, int(rng.integers(1, 7))))
    return dice


def random_poses(rng: Random, dice: list[Spot]) -> list[Floats]:
    """The camera is mostly overhead. One that leans far stands upright, so side faces show below the top."""
    leans = rng.random() < 0.16
    slant = rng.uniform(0.3, 0.87) if leans else abs(rng.normal(0, 0.22))
    bearing = rng.normal(0, 0.2) if leans else rng.uniform(0, 6.283)
    poses = []
    spin = 0.0
    for index, die in enumerate(dice):
        # Dice that touch lie square to each other, or they would overlap.
        crowding = [other for other in dice[:index] if np.hypot(die.x - other.x, die.y - other.y) < 1.2 * die.side]
        if crowding:
            spin = np.arctan2(die.y - crowding[0].y, die.x - crowding[0].x) - bearing + rng.integers(4) * 1.571
        else:
            spin = rng.uniform(0, 6.283)
        poses.append(pose_of(spin, min(slant + rng.normal(0, 0.06), 0.9 if leans else 0.68), bearing))
    return poses


def lay_dice(rng: Random, scene: Floats, dice: list[Spot]) -> None:
    lamp = Lamp(unit(floats(*rng.normal(0, 0.6, 2), 0.8)), rng.uniform(0.35, 0.95), log_uniform(rng, 0.2, 2))
    floor, make, variety = scene.mean((0, 1)), random_make(rng), rng.choice([0.3, 1, 1])
    drawings = []
    for die, pose in zip(dice, random_poses(rng, dice)):
        make = random_make(rng) if rng.random() < variety else make
        colours, cover = draw_die(rng, make, die.face, pose, lamp, floor, die.side)
        drawings.append((die.y, colours, cover, round(die.x - len(cover) / 2), round(die.y - len(cover) / 2)))

    side = dice[0].side
    feet = np.zeros((SCENE_PX, SCENE_PX, 1), np.float32)
    for _, _, cover, left, top in drawings:
        lay(feet, cover[..., None], cover, left, top)
    light = 1 - blurred(feet, min(0.12 * side, 6)) * rng.uniform(0, 0.7)
    for direction in np.array([lamp.direction[:2], rng.normal(0, 0.5, 2)])[: rng.integers(1, 3)]:
        shadow = feet[..., 0]
        for share in (0.12, 0.25, 0.5):
            shift = np.column_stack([np.eye(2), -direction * side * share])
            shadow = np.maximum(shadow, cv2.warpAffine(shadow, shift, (SCENE_PX, SCENE_PX)))
        light *= 1 - blurred(shadow, log_uniform(rng, 0.6, 6)) * rng.uniform(0, 0.75)
    scene *= light[..., None]
    for _, colours, cover, left, top in sorted(drawings, key=lambda drawing: drawing[0]):
        lay(scene, colours, cover, left, top)


def lay_hand_over(rng: Random, scene: Floats, dice: list[Spot]) -> list[Spot]:
    """Gives the dice that the hand half hides. Those count as no dice, since half a 6 would be read as a 3."""
    for _ in range(8):
        hand = np.zeros((SCENE_PX, SCENE_PX, 4), np.float32)
        width_px = min(dice[0].side * rng.uniform(6, 11), 420)
        drawing = turned(rng, draw_hand(rng), width_px)
        left, top = (round(place - len(drawing) / 2) for place in rng.uniform(0, SCENE_PX, 2))
        lay(hand, drawing, drawing[..., 3], left, top)
        reaches = [round(0.75 * die.side) for die in dice]
        covers = [cv2.getRectSubPix(hand[..., 3], (n, n), (die.x, die.y)).mean() for die, n in zip(dice, reaches)]
        # Whether a die with a corner hidden can be read is a matter of opinion, so no scene shows one.
        if all(cover < 0.03 or cover > 0.2 for cover in covers):
            scene[:] = scene * (1 - hand[..., 3:]) + hand[..., :3]
            return [die for die, cover in zip(dice, covers) if cover > 0.2]
    return []


def photograph(rng: Random, scene: Floats, side_px: float) -> Pixels:
    """Adds uneven and tinted light, glare, blur, sharpening, noise and JPEG."""
    light = 1 + noise(rng, SCENE_PX, 150) * rng.uniform(0, 0.22)
    if rng.random() < 0.2:
        light *= 1 - np.clip(noise(rng, SCENE_PX, 120) * log_uniform(rng, 2, 40), 0, 1) * rng.uniform(0.2, 0.65)
    exposure = log_uniform(rng, 0.2, 0.8) if rng.random() < 0.2 else log_uniform(rng, 0.75, 1.5)
    scene = scene * light[..., None] * np.exp(floats(*rng.normal(0, rng.choice([0.04, 0.04, 0.22]), 3))) * exposure
    if rng.random() < 0.2:
        glare = np.clip(noise(rng, SCENE_PX, rng.uniform(30, 120)) - 0.3, 0, 1) * rng.uniform(0.2, 0.75)
        scene = mix(scene, floats(1, 1, 1) * exposure, glare)
    scene = blurred(scene, max(0.35, min(side_px, 80) * log_uniform(rng, 0.008, 0.055)))
    if rng.random() < 0.08:
        streak = np.zeros((9, 9), np.float32)
        reach = np.clip(rng.normal(0, side_px * 0.035, 2), -4, 4).round().astype(int)
        cv2.line(streak, (4 - reach).tolist(), (4 + reach).tolist(), 1)
        scene = cv2.filter2D(scene, -1, streak / streak.sum())
    scene = np.clip(scene, 0, 1)
    if rng.random() < 0.35:
        scene += (scene - blurred(scene, rng.uniform(1, 2.5))) * rng.uniform(0.3, 1.5)
    grain = np.stack([noise(rng, SCENE_PX, rng.uniform(1, 2)) for _ in range(3)], 2)
    scene += (grain * 0.6 + grain[..., :1]) * log_uniform(rng, 0.002, 0.035) * min(exposure, 1) ** 0.5
    pixels = (np.clip(scene, 0, 1) ** log_uniform(rng, 0.7, 1.3) * 255).astype(np.uint8)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 98))]
    return np.asarray(cv2.imdecode(cv2.imencode(".jpg", pixels[..., ::-1], quality)[1], 1)[..., ::-1].copy())


def draw_scene(seed: int, number: int) -> Scene:
    """The same seed and number give the same scene."""
    rng = np.random.default_rng([seed, number])
    # A die that fills the scene teaches that its pips are no dice.
    side_px = log_uniform(rng, 90, 220) if rng.random() < 0.06 else log_uniform(rng, 19, 64)
    scene = draw_floor(rng, SCENE_PX)
    if rng.random() < 0.4:
        scene = draw_tray(rng, scene)
    if rng.random() < 0.2:
        hand, (x, y) = draw_hand(rng), rng.uniform(0, SCENE_PX, 2)
        lay_thing(rng, scene, hand, x, y, min(side_px * rng.uniform(4, 9), 330))
    decoys = []
    for _ in range(rng.integers(0, 9)):
        x, y = rng.uniform(0, SCENE_PX, 2)
        decoys.append(Spot(x, y, log_uniform(rng, 14, 80), 0))
        lay_thing(rng, scene, draw_thing(rng), x, y, decoys[-1].side * 1.5)
    dice = scatter(rng, side_px)
    lay_dice(rng, scene, dice)
    hidden = lay_hand_over(rng, scene, dice) if rng.random() < 0.12 else []
    decoys += [die._replace(face=0) for die in hidden] * 3
    return Scene.of(photograph(rng, scene, side_px), [die for die in dice if die not in hidden], decoys)


def draw_cluttered_scene(seed: int, number: int) -> Scene:
    """A few dice among keyboards, labels, cables and studs."""
    rng = np.random.default_rng([seed, number, 1])
    scene = draw_floor(rng, SCENE_PX)
    for _ in range(rng.integers(2, 5)):
        clutter, (x, y) = draw_clutter(rng), rng.uniform(0, SCENE_PX, 2)
        lay_thing(rng, scene, clutter, x, y, log_uniform(rng, 110, 320))
    side_px = log_uniform(rng, 19, 56)
    dice = scatter(rng, side_px)[:2]
    lay_dice(rng, scene, dice)
    return Scene.of(photograph(rng, scene, side_px), dice, [])


def draw_busy_scene(seed: int, number: int) -> Scene:
    """A few dice on a carpet, a cloth or a keyboard."""
    rng = np.random.default_rng([seed, number, 2])
    scene = draw_surface(rng, SCENE_PX)
    side_px = log_uniform(rng, 20, 64)
    dice = scatter(rng, side_px)[: rng.integers(1, 5)]
    lay_dice(rng, scene, dice)
    return Scene.of(photograph(rng, scene, side_px), dice, [])

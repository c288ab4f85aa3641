"""Draws busy surfaces: carpets, woven and printed cloth, terrazzo and keyboards. They are full of dots and squares."""

import cv2
import numpy as np

from draw_clutter import plain_colour
from paint import Floats, Random, any_colour, blurred, floats, hsv, log_uniform, mix, noise

KEY_LEGENDS = [*"QWERTYUIOPASDFGHJKLZXCVBNM0123456789", *".:;,*\"'=+-<>/@#%&^", "..", "::", "Fn", "Alt", "F8", "esc"]


def palette(rng: Random, count: int) -> Floats:
    """Shades of one dye, or dyes that have nothing to do with each other."""
    if rng.random() < 0.5:
        return np.stack([any_colour(rng) if rng.random() < 0.6 else plain_colour(rng) for _ in range(count)])
    hue, saturation = rng.choice([0.08, rng.random()]), rng.uniform(0, 0.7)
    return np.stack([hsv(hue + rng.normal(0, 0.03), saturation, rng.uniform(0.08, 1)) for _ in range(count)])


def wavering_grid(rng: Random, size: int, pitch_px: float) -> tuple[Floats, Floats]:
    """Each pixel's column and row, in pitches, on a grid that is turned and a little crooked."""
    down, across = np.mgrid[:size, :size].astype(np.float32) / pitch_px
    angle, crookedness = rng.uniform(0, 6.283), log_uniform(rng, 0.02, 0.3)
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    columns = (across * cos + down * sin) * log_uniform(rng, 0.7, 1.4) + noise(rng, size, 3 * pitch_px) * crookedness
    rows = down * cos - across * sin + noise(rng, size, 3 * pitch_px) * crookedness
    return columns.astype(np.float32), rows.astype(np.float32)


def draw_pile(rng: Random, size: int) -> Floats:
    """Tufts of several yarns, with dark gaps between them."""
    yarns, tuft_px = palette(rng, 3), log_uniform(rng, 1.5, 12)
    pile = np.zeros((size, size, 3), np.float32) + yarns[0]
    for yarn in yarns[1:]:
        flecks = noise(rng, size, tuft_px * rng.uniform(0.7, 2), rng.uniform(1, 2)) - rng.uniform(0, 1.5)
        pile = mix(pile, yarn, np.clip(flecks * rng.uniform(1, 5), 0, 1))
    gaps = np.clip(noise(rng, size, tuft_px, rng.uniform(1, 2.5)) - rng.uniform(0, 1.2), 0, 1)
    fibres = noise(rng, size, rng.uniform(1, 2), rng.uniform(1, 4)) * rng.uniform(0, 0.25)
    return np.asarray(pile * (1 - gaps * rng.uniform(0.3, 0.95) + fibres)[..., None], np.float32)


def draw_weave(rng: Random, size: int) -> Floats:
    """Warp and weft in a plain, basket or twill weave. A coarse one is also a loop carpet or a knit."""
    columns, rows = wavering_grid(rng, size, log_uniform(rng, 3, 28))
    column, row = np.floor(columns).astype(int), np.floor(rows).astype(int)
    dyes, stripe = palette(rng, 4), int(rng.choice([1, 2, 4, 8, 500]))
    warp, weft = (dyes[rng.integers(0, 4, 5)][(thread // stripe) % rng.integers(1, 6)] for thread in (column, row))
    group, repeat = int(rng.choice([1, 1, 2, 3])), int(rng.choice([2, 2, 3, 4]))
    is_warp = ((column // group + row // group) % repeat < repeat / 2).astype(np.float32)
    across, down = np.abs(np.sin(np.pi * columns)), np.abs(np.sin(np.pi * rows))
    roundness = rng.uniform(0.1, 1.2)
    height = (is_warp * across * (0.6 + 0.4 * down) + (1 - is_warp) * down * (0.6 + 0.4 * across)) ** roundness
    heather = rng.normal(1, rng.choice([0.04, 0.3]), (61, 59))[column % 61, row % 59]
    cloth = mix(weft, warp, is_warp) * (1.2 * height * heather)[..., None]
    holes = np.clip((rng.uniform(0, 0.85) - np.maximum(across, down)) * 6, 0, 1)
    return mix(cloth.astype(np.float32), plain_colour(rng) * rng.choice([0.1, 1]), holes.astype(np.float32))


def scatter_shapes(rng: Random, picture: Floats, count: int, least_px: float, most_px: float) -> None:
    """Paints discs, ovals, blocks and strokes over one another."""
    colours, size, kinds = palette(rng, int(rng.integers(2, 7))), len(picture), rng.dirichlet([0.6] * 4)
    picture[:] = colours[0]
    for reach in sorted((log_uniform(rng, least_px, most_px) for _ in range(count)), reverse=True):
        kind, colour = rng.choice(4, p=kinds), colours[rng.integers(len(colours))].tolist()
        middle, angle = tuple(rng.uniform(0, size, 2)), float(rng.choice([0, 45, rng.uniform(0, 180)]))
        shape = (middle, (reach, reach * (1 if kind == 0 else rng.uniform(0.3, 1))), angle)
        if kind == 2:
            cv2.fillConvexPoly(picture, cv2.boxPoints(shape).astype(np.int32), colour)
        else:
            cv2.ellipse(picture, shape, colour, int(rng.integers(1, 4)) if kind == 3 else -1)


def draw_chips(rng: Random, size: int) -> Floats:
    """Terrazzo, cork, gravel or a flowered print."""
    picture, least_px = np.zeros((size, size, 3), np.float32), log_uniform(rng, 3, 14)
    scatter_shapes(rng, picture, int(log_uniform(rng, 60, 700)), least_px, least_px * log_uniform(rng, 1.3, 12))
    return picture


def draw_ornament(rng: Random, size: int) -> Floats:
    """A motif that is mirrored and repeated, as on a rug, a lace or a tile."""
    motif = np.zeros((64, 64, 3), np.float32)
    scatter_shapes(rng, motif, int(log_uniform(rng, 2, 90)), log_uniform(rng, 4, 16), 50)
    if rng.random() < 0.6:
        motif = np.where(np.tri(64, dtype=bool)[..., None], motif, motif.transpose(1, 0, 2))
    pitch_px = log_uniform(rng, 10, 110)
    columns, rows = wavering_grid(rng, size, pitch_px)
    motif = blurred(motif, max(0.5, 25 / pitch_px))
    return np.asarray(cv2.remap(motif, columns * 64, rows * 64, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT))


def draw_key(rng: Random, cap: Floats, case: Floats, legend: Floats, style: Floats) -> Floats:
    """One key of 64 pixels. The style is its gap, its corner, its slope, its sheen and the size of its legend."""
    gap, corner, slope, sheen, height = style
    down, across = np.meshgrid(*[np.linspace(-1, 1, 64, dtype=np.float32)] * 2, indexing="ij")
    beyond = np.hypot(*(np.maximum(np.abs(way) - (1 - gap - corner), 0) for way in (across, down))) - corner
    side = np.clip(1 + beyond / slope, 0, 1) * (0.4 * down - 0.2 * across - 0.2)
    key = mix(case, cap * (1 + side[..., None]) + (sheen * (1 + across) ** 2)[..., None], np.clip(-beyond * 30, 0, 1))
    mask = np.zeros((64, 64), np.uint8)
    for top in [[38], [30], [26, 48]][rng.integers(3)]:
        text = str(rng.choice(KEY_LEGENDS))
        place = (int(rng.integers(14, 27)), top)
        cv2.putText(mask, text, place, 0, float(height) / len(text) ** 0.5, 255, int(rng.integers(1, 4)), cv2.LINE_AA)
    return mix(key.astype(np.float32), legend, mask.astype(np.float32) / 255)


def draw_keys(rng: Random, size: int) -> Floats:
    """A keyboard from so near that it fills the picture."""
    cap = hsv(rng.random(), rng.uniform(0, 0.15), rng.choice([rng.uniform(0.04, 0.25), rng.uniform(0.7, 1)]))
    case = plain_colour(rng) if rng.random() < 0.5 else cap * rng.uniform(0.1, 0.7)
    legend = any_colour(rng) if rng.random() < 0.15 else (floats(1, 1, 1) - cap) * rng.uniform(0.6, 1)
    style = floats(*rng.uniform((0.04, 0.05, 0.03, 0, 0.35), (0.25, 0.35, 0.4, 0.06, 1)))
    rows = [np.hstack([draw_key(rng, cap, case, legend, style) for _ in range(7)]) for _ in range(6)]
    board = np.vstack([np.roll(row, int(rng.choice([0, 16, 32])), 1) for row in rows])
    pitch_px = log_uniform(rng, 22, 110)
    turn = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), pitch_px / 64)
    turn[1] *= rng.uniform(0.7, 1)
    board = blurred(board, max(0.5, 25 / pitch_px))
    return np.asarray(cv2.warpAffine(board, turn, (size, size), borderMode=cv2.BORDER_WRAP))


def draw_surface(rng: Random, size: int) -> Floats:
    kinds = [draw_pile, draw_weave, draw_chips, draw_ornament, draw_keys]
    kind = kinds[rng.choice(len(kinds), p=[0.17, 0.27, 0.13, 0.25, 0.18])]
    surface = kind(rng, size)
    if kind is not draw_keys:
        threads = noise(rng, size, rng.uniform(1, 3), rng.uniform(1, 3)) * rng.uniform(0, 0.2)
        folds = noise(rng, size, rng.uniform(20, 90), rng.uniform(1, 4)) * rng.uniform(0, 0.15)
        surface = surface * (1 + threads + folds)[..., None]
    return np.clip(surface, 0, 1).astype(np.float32)

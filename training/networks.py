"""The two networks, how their numbers are read, and the file that src/vision loads them from."""

import base64
from typing import Any, NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from paint import Floats, Pixels, floats
from scene import Scene, Spot

# These five are the same in src/vision/find-dice.ts and src/vision/read-face.ts.
CELL_PX = 4
USUAL_SIDE_PX = 16
CROP_PX = 40
CROP_SIDES = 1.65
FLAT_LEVELS = 4


class Layer(NamedTuple):
    """A square convolution. Every layer but the last is followed by a rectifier."""

    outputs: int
    kernel: int = 3
    stride: int = 1
    padding: int = 1


# For each of two by two cells: whether a die's middle is there, the way to that middle, and the die's size.
FINDER = [Layer(8, stride=2), Layer(16, stride=2), Layer(16), Layer(32, stride=2), Layer(32), Layer(32), Layer(32)]
FINDER += [Layer(16, kernel=1, padding=0)]

# No die or one of six faces, the way to the die's middle, and its size. The rest is padding to a multiple of eight.
READER = [Layer(16), Layer(32, stride=2), Layer(32), Layer(64, stride=2), Layer(64), Layer(96, stride=2)]
READER += [Layer(96, padding=0), Layer(128, padding=0), Layer(16, kernel=1, padding=0)]


def build(layers: list[Layer]) -> nn.Sequential:
    modules: list[nn.Module] = []
    inputs = 3
    for index, (outputs, kernel, stride, padding) in enumerate(layers):
        is_last = index == len(layers) - 1
        modules.append(nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=is_last))
        modules += [] if is_last else [nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    return nn.Sequential(*modules).to(memory_format=torch.channels_last)


def run_finder(finder: nn.Sequential, pictures: Tensor) -> Tensor:
    """Takes pictures as rows of RGB pixels from 0 to 255, and gives four planes of cells."""
    return nn.functional.pixel_shuffle(finder(pictures.permute(0, 3, 1, 2) / 64 - 2).float(), 2)


def run_reader(reader: nn.Sequential, crops: Tensor) -> Tensor:
    """Each crop is first freed of its tint and its contrast."""
    crops = crops - crops.mean((1, 2), keepdim=True)
    crops = crops / (crops.square().mean((1, 2, 3), keepdim=True).sqrt() + FLAT_LEVELS)
    return reader(crops.permute(0, 3, 1, 2)).float().flatten(1)


def as_batch(pictures: list[Pixels] | list[Floats]) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).float()


@torch.no_grad()
def find(finder: nn.Sequential, scene: Scene, least_chance: float) -> list[Spot]:
    """Every place that the finder proposes, likeliest first."""
    found = []
    for level, picture in list(enumerate(scene.levels))[1:]:
        cells = run_finder(finder, as_batch([picture]))[0]
        chances = cells[0].sigmoid()
        is_peak = (chances == nn.functional.max_pool2d(chances[None], 3, 1, 1)[0]) & (chances > least_chance)
        for row, column in is_peak.nonzero().tolist():
            chance, across, down, growth = cells[:, row, column].tolist()
            side = USUAL_SIDE_PX * np.exp(growth)
            place = np.array([(column + 0.5) * CELL_PX + across * side, (row + 0.5) * CELL_PX + down * side, side])
            x, y, side = place * 2**level
            found.append((chance, Spot(x, y, side, 0)))
    return [spot for _, spot in sorted(found, reverse=True)]


@torch.no_grad()
def read(reader: nn.Sequential, scene: Scene, spot: Spot) -> tuple[Spot, float]:
    """What the reader makes of a place, and the chance that it gives that."""
    axes = np.diag(floats(1, 1) * float(spot.side * CROP_SIDES / CROP_PX))
    numbers = run_reader(reader, as_batch([scene.cut(spot.x, spot.y, axes, CROP_PX, cv2.BORDER_REPLICATE)]))[0]
    chance, face = numbers[:7].softmax(0).max(0)
    across, down, growth = numbers[7:10].tolist()
    moved = Spot(spot.x + across * spot.side, spot.y + down * spot.side, spot.side * np.exp(growth), int(face))
    return moved, float(chance)


def export(network: nn.Sequential) -> list[dict[str, object]]:
    """Each layer with its normalisation folded in, and its weights as bytes with one scale for each output."""
    layers: list[dict[str, object]] = []
    for index in range(0, len(network), 3):
        layer = network[index]
        if index + 1 < len(network) and isinstance(network[index + 1], nn.BatchNorm2d):
            layer = nn.utils.fusion.fuse_conv_bn_eval(layer, network[index + 1])
        weights = layer.weight.detach().permute(2, 3, 1, 0).numpy()
        scales = np.abs(weights).max((0, 1, 2)) / 127 + 1e-12
        layers.append(
            {
                "kernel": layer.kernel_size[0],
                "stride": layer.stride[0],
                "padding": layer.padding[0],
                "biases": [float(f"{bias:.5g}") for bias in layer.bias.tolist()],
                "scales": [float(f"{scale:.5g}") for scale in scales],
                "weights": base64.b64encode((weights / scales).round().astype(np.int8).tobytes()).decode(),
            }
        )
    return layers


def restore(layers: list[dict[str, Any]]) -> nn.Sequential:
    """The network that was exported as these layers. Its normalisation stays folded in."""
    modules: list[nn.Module] = []
    for layer in layers:
        kernel, outputs = layer["kernel"], len(layer["biases"])
        steps = np.frombuffer(base64.b64decode(layer["weights"]), np.int8).reshape(kernel, kernel, -1, outputs)
        weights = torch.from_numpy(steps * np.array(layer["scales"], np.float32)).permute(3, 2, 0, 1)
        convolution = nn.Conv2d(weights.shape[1], outputs, kernel, layer["stride"], layer["padding"])
        convolution.load_state_dict({"weight": weights, "bias": torch.tensor(layer["biases"])})
        modules += [convolution, nn.Identity(), nn.ReLU(inplace=True)]
    return nn.Sequential(*modules[:-2]).to(memory_format=torch.channels_last).eval()

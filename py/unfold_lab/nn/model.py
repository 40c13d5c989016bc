"""An image encoder z = φ(x), with whatever other small networks an objective trains beside it."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import autograd.numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.data.image_sets.image_set import ImageShape
from unfold_lab.nn.convolution import KERNEL, convolve, pool
from unfold_lab.nn.operations import dense, relu

WIDTH = 128
FILTERS = (8, 24)
ENCODERS = ("mlp", "conv")

Weights = dict[str, list[Floats]]  # for each part, a matrix a layer, with the biases as last row


class Part(NamedTuple):
    layers: list[tuple[int, int]]  # the inputs and outputs of each
    pace: float = 1  # its learning rate, as a multiple of the encoder's


def mlp(*widths: int, pace: float = 1) -> Part:
    return Part(list(pairwise(widths)), pace)


@dataclass(frozen=True)
class Architecture:
    image: ImageShape
    classes: int
    dim: int = 32
    encoder: str = "mlp"
    unit: bool = False  # whether z is scaled to length 1
    head: bool = False  # whether the loss sees z through a projection head

    def parts(self) -> dict[str, Part]:
        trunk = mlp(self.image.size, WIDTH, WIDTH)
        if self.encoder == "conv":
            side = (self.image.side - KERNEL + 1) // 2 - KERNEL + 1
            depths = (self.image.channels, *FILTERS)
            filters = [(KERNEL**2 * before, after) for before, after in pairwise(depths)]
            trunk = Part([*filters, (FILTERS[-1] * side**2, WIDTH)])
        head = {"head": mlp(self.dim, WIDTH, self.dim)} if self.head else {}
        return {"trunk": trunk, "embedding": mlp(WIDTH, self.dim), **head}


@dataclass(frozen=True, eq=False)
class Model:
    architecture: Architecture
    weights: Weights
    mean: Floats  # the mean training image. Without centring, many ReLUs die early

    def features(self, x: Floats) -> Floats:
        """The encoder up to its last layer, (n, 128)."""
        x = x - self.mean
        if self.architecture.encoder == "mlp":
            return relu(self.through("trunk", x))
        first, second, last = self.weights["trunk"]
        side, channels = self.architecture.image
        images = x.reshape(-1, side, side, channels).transpose(3, 1, 2, 0).copy()
        maps = convolve(pool(convolve(images, first)), second)
        return relu(dense(maps.reshape((-1, len(x))).T, last))

    def embed(self, features: Floats) -> Floats:
        z = self.through("embedding", features)
        return unit_length(z) if self.architecture.unit else z

    def encode(self, x: Floats) -> Floats:
        """z, the representation that is scored, (n, dim)."""
        return self.embed(self.features(x))

    def project(self, x: Floats) -> Floats:
        """What a loss on two views compares: z, after the projection head if there is one."""
        z = self.encode(x)
        return self.through("head", z) if self.architecture.head else z

    def decode(self, z: Floats) -> Floats:
        return self.through("decoder", z) + self.mean

    def frozen(self) -> "Model":
        """A copy that further training leaves alone."""
        copies = {name: [W.copy() for W in part] for name, part in self.weights.items()}
        return replace(self, weights=copies)

    def through(self, part: str, x: Floats) -> Floats:
        """Dense layers with ReLU between them."""
        *hidden, last = self.weights[part]
        for W in hidden:
            x = relu(dense(x, W))
        return dense(x, last)


def unit_length(z: Floats) -> Floats:
    return z / np.sqrt(np.sum(z * z, axis=1, keepdims=True) + 1e-12)


def standardised(z: Floats) -> Floats:
    """Each coordinate with mean 0 and variance 1 over the batch."""
    centred = z - np.mean(z, axis=0)
    return centred / np.sqrt(np.mean(centred * centred, axis=0) + 1e-5)

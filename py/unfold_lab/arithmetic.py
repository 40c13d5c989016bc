"""The few array operations that training spends its time in. Kernels write into `out`.

NumPy for WebAssembly has neither BLAS nor SIMD, so the page uses kernels (app/engine/kernels/).
They take float32 arrays of up to two dimensions, with any strides, and do not broadcast. `out` may
be an input itself, except in `matmul` and `warp`, but may not partly overlap one. Anything else
raises, and only `out` may be passed by name. `matmul` and `short_decimals` name other types.
"""

import math
import sys
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np

from unfold_lab.arrays import Floats, Uint8s

IN_PAGE = sys.platform == "emscripten"
if IN_PAGE:
    import unfold_kernels as simd  # type: ignore[import-not-found]

Kernel = TypeVar("Kernel", bound=Callable[..., None])


def kernel(in_numpy: Kernel) -> Kernel:
    """In the page, the kernel of the same name takes the function's place."""
    return cast(Kernel, getattr(simd, in_numpy.__name__)) if IN_PAGE else in_numpy


@kernel
def matmul(a: Floats, b: Floats, out: Floats) -> None:
    """out = a @ b. All three may be float64 instead, and the page then gets NumPy's very bits."""
    with np.errstate(invalid="ignore"):  # OpenBLAS can raise this flag for finite numbers
        np.matmul(a, b, out=out)


def product(a: Floats, b: Floats, dtype: "np.typing.DTypeLike" = np.float32) -> Floats:
    """a @ b, as a new array. The inputs are converted to its type first."""
    out = np.empty((len(a), b.shape[1]), dtype)
    matmul(np.asarray(a, dtype), np.asarray(b, dtype), out=out)
    return out


@kernel
def tanh(x: Floats, out: Floats) -> None:
    """out = tanh(x)."""
    np.tanh(x, out=out)


@kernel
def tanh_gradient(y: Floats, upstream: Floats, out: Floats) -> None:
    """out = upstream * (1 - y²), where y = tanh(x)."""
    np.multiply(upstream, 1 - y * y, out=out)


@kernel
def sigmoid(x: Floats, out: Floats) -> None:
    """out = 1 / (1 + exp(-x)). In the page, a result under exp(-40) is 0."""
    np.exp(-np.logaddexp(0, -x), out=out)


@kernel
def sigmoid_gradient(y: Floats, upstream: Floats, out: Floats) -> None:
    """out = upstream * y * (1 - y), where y = sigmoid(x)."""
    np.multiply(upstream, y * (1 - y), out=out)


@kernel
def relu(x: Floats, out: Floats) -> None:
    """out = max(x, 0)."""
    np.maximum(x, 0, out=out)


@kernel
def softmax(x: Floats, out: Floats) -> None:
    """Each column of out = exp(x) / Σ exp(x). In the page, a share under exp(-40) may be 0."""
    np.exp(x - x.max(axis=0), out=out)
    out /= out.sum(axis=0)


@kernel
def multiply(x: Floats, y: Floats, out: Floats) -> None:
    """out = x * y."""
    np.multiply(x, y, out=out)


@kernel
def weighted_sum(a: float, x: Floats, b: float, y: Floats, out: Floats) -> None:
    """out = a * x + b * y. In the page, a subnormal result is 0."""
    np.add(a * x, b * y, out=out)


@kernel
def divide_by_root(x: Floats, y: Floats, epsilon: float, out: Floats) -> None:
    """out = x / (√y + epsilon)."""
    np.divide(x, np.sqrt(y) + epsilon, out=out)


@kernel
def gate(x: Floats, y: Floats, out: Floats) -> None:
    """out = 0 where x ≤ 0, and y elsewhere. It takes a gradient y back through ReLU."""
    np.multiply(y, x > 0, out=out)


@kernel
def uniform(key: int, counter: int, low: float, out: Floats) -> None:
    """Random numbers in [low, low + 1): a hash of two 32-bit numbers and of the place in `out`."""
    uniform_in_numpy(key, counter, low, out)


def uniform_in_numpy(key: int, counter: int, low: float, out: Floats) -> None:
    salt = _mix(np.array([key], np.uint32) ^ _mix(np.array([counter], np.uint32)))
    bits = _mix(_mix(np.arange(out.size, dtype=np.uint32)) ^ salt)
    out[:] = np.float32(low) + (bits >> 8).astype(np.float32).reshape(out.shape) / 2**24


def _mix(x: "np.ndarray[Any, Any]") -> "np.ndarray[Any, Any]":
    """The finaliser of MurmurHash3."""
    x = (x ^ x >> 16) * 0x85EBCA6B
    x = (x ^ x >> 13) * 0xC2B2AE35
    return x ^ x >> 16


@kernel
def short_decimals(text: Uint8s, out: Floats) -> None:
    """A head start on reading cells, each ended by a zero byte, into a float64 vector.

    A cell gets exactly its `float`, or else NaN, and is then for the caller to read. The page reads
    those such as -1.25e-3, with up to 15 digits. NumPy's reader is quick enough on CPython.
    """
    out[:] = np.nan


@kernel
def warp(images: Floats, maps: Floats, out: Floats) -> None:
    """Resample square images, one to a row, bilinearly. Beyond an image's edge is 0.

    A row of `maps` is (a, b, c, d, e, f). The pixel of `out` at (u, v) from the centre comes from
    (au + bv + c, du + ev + f). In the page, a side is at most 128.
    """
    warp_in_numpy(images, maps, out)


def warp_in_numpy(images: Floats, maps: Floats, out: Floats) -> None:
    n, side = len(images), math.isqrt(images.shape[1])
    middle, wide = (side - 1) / 2, side + 3
    v, u = np.indices((side, side)).reshape(2, -1) - middle
    grid = np.array([u, v, np.ones_like(u)], images.dtype)
    x, y = (np.clip(part @ grid + middle, -1, side) for part in (maps[:, :3], maps[:, 3:]))
    left, top = np.floor(x), np.floor(y)
    padded = np.zeros((n, wide, wide), images.dtype)
    padded[:, 1:-2, 1:-2] = images.reshape(n, side, side)
    corner = ((top + 1) * wide + left + 1).astype(int) + wide**2 * np.arange(n)[:, None]
    a, b, c, d = (padded.take(corner + offset) for offset in (0, 1, wide, wide + 1))
    upper, lower = a + (x - left) * (b - a), c + (x - left) * (d - c)
    out[:] = upper + (y - top) * (lower - upper)

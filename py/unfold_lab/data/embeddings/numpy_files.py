"""The arrays in .npy and .npz files. A header is read first, and no pickle ever."""

import io
import math
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import IO, Any

import numpy as np

from unfold_lab.problem import Problem
from unfold_lab.work import Work

_NPY = b"\x93NUMPY"
_ZIP = b"PK\x03\x04"
_PICKLES = tuple(bytes([0x80, protocol]) for protocol in range(2, 6))
_BLOCK_BYTES = 2**19

Array = np.ndarray[Any, Any]


@dataclass(frozen=True)
class Stored:
    """An array that has not been read yet. Axes of length 1, after the first, are left out."""

    name: str
    file: str
    shape: tuple[int, ...]
    dtype: np.dtype[Any]
    is_fortran: bool
    opener: Callable[[], IO[bytes]]

    @property
    def is_numeric(self) -> bool:
        # The bytes of a long double mean different things on different processors.
        return self.dtype.kind in "biuf" and self.dtype.itemsize <= 8

    @property
    def is_text(self) -> bool:
        return self.dtype.kind in "SU" and self.dtype.itemsize > 0

    def read(self) -> Work[Array]:
        raw = np.empty(math.prod(self.shape) * self.dtype.itemsize, np.uint8)
        with _refusing_damage(self.file), self.opener() as stream:
            _header(stream)
            for start in range(0, len(raw), _BLOCK_BYTES):
                block = raw[start : start + _BLOCK_BYTES]
                block[:] = np.frombuffer(stream.read(len(block)), np.uint8, len(block))
                yield start / len(raw)
        return raw.view(self.dtype).reshape(self.shape, order="F" if self.is_fortran else "C")


def stored_arrays(file: str, content: bytes, max_bytes: int) -> list[Stored]:
    """Empty if this is some other kind of file."""
    if content.startswith(_PICKLES):
        raise Problem("own.pickle", file=file)
    if content.startswith(_NPY):
        name = file.removesuffix(".npy")
        return [_described(name, file, len(content), partial(io.BytesIO, content))]
    if not content.startswith(_ZIP):
        return []
    with _refusing_damage(file):
        # Without a stated encoding, zipfile would have the page fetch a codec.
        archive = zipfile.ZipFile(io.BytesIO(content), metadata_encoding="utf-8")
    if any(name.endswith(".pkl") for name in archive.namelist()):  # torch.save writes these.
        raise Problem("own.pickle", file=file)
    members = [
        member
        for member in archive.infolist()
        if member.filename.endswith(".npy") and not member.filename.startswith("__MACOSX/")
    ]
    if sum(member.file_size for member in members) > max_bytes:
        raise Problem("own.unpacks_too_large", file=file, megabytes=max_bytes // 2**20)
    return [
        _described(m.filename.removesuffix(".npy"), file, m.file_size, partial(archive.open, m))
        for m in members
    ]


def _described(name: str, file: str, size: int, opener: Callable[[], IO[bytes]]) -> Stored:
    with _refusing_damage(file), opener() as stream:
        shape, is_fortran, dtype = _header(stream)
        room = size - stream.tell()
    if dtype.hasobject:
        raise Problem("own.object_array", name=name)
    if min(shape, default=0) < 0 or math.prod(shape) * dtype.itemsize > room:
        raise Problem("own.damaged", file=file)
    shape = shape[:1] + tuple(length for length in shape[1:] if length != 1)
    return Stored(name, file, shape, dtype, is_fortran, opener)


def _header(stream: IO[bytes]) -> tuple[tuple[int, ...], bool, np.dtype[Any]]:
    if np.lib.format.read_magic(stream) == (1, 0):
        return np.lib.format.read_array_header_1_0(stream)
    return np.lib.format.read_array_header_2_0(stream)


@contextmanager
def _refusing_damage(file: str) -> Iterator[None]:
    try:
        yield
    except (ImportError, MemoryError):  # These are no fault of the file's.
        raise
    except Exception as error:  # zipfile, zlib and NumPy's header parser each have their own.
        raise Problem("own.damaged", file=file) from error

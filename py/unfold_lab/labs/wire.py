"""How a value travels to the page: as JSON, with its arrays set aside."""

import json
from dataclasses import is_dataclass
from typing import Any

import numpy as np

# app/engine/wire.ts looks for this key. No table or formula can bring a NUL into a name.
ARRAY_KEY = "\0"
ARRAY_TYPES = (np.dtype(np.float32), np.dtype(np.uint8), np.dtype(np.int32))


def encode(value: object) -> tuple[str, list[np.ndarray[Any, Any]]]:
    """JSON in which each array is replaced by its place in a list of flat, C-order arrays."""
    arrays: list[np.ndarray[Any, Any]] = []

    def set_aside(item: object) -> object:
        if is_dataclass(item):
            return vars(item)
        if isinstance(item, np.generic):
            return item.item()
        if isinstance(item, np.ndarray) and item.dtype in ARRAY_TYPES:
            arrays.append(item.ravel())
            return {ARRAY_KEY: len(arrays) - 1}
        kind = f"an array of {item.dtype}" if isinstance(item, np.ndarray) else type(item)
        raise TypeError(f"the page takes JSON and float32, uint8 or int32 arrays, not {kind}")

    return json.dumps(value, default=set_aside, allow_nan=False), arrays

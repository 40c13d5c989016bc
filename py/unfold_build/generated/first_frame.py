"""The picture that the page shows while Python is still loading."""

from dataclasses import is_dataclass
from typing import Any

import numpy as np

from unfold_lab.labs.spaces.config import make_config
from unfold_lab.labs.spaces.frame import frame
from unfold_lab.labs.spaces.maps import View
from unfold_lab.labs.spaces.run import Run


def first_frame() -> Any:
    return plain(frame(Run(make_config()), View(), moving=True, probe=True))


def plain(value: Any, decimals: int = 3) -> Any:
    """Arrays become flat lists, rounded to less than a pixel so that they download quickly."""
    if is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        # A shade needs fewer digits than a place does.
        return {
            key: plain(item, 2 if key == "shading" else decimals) for key, item in value.items()
        }
    if isinstance(value, list):
        return [plain(item, decimals) for item in value]
    if isinstance(value, np.ndarray):
        numbers = value.astype(float).round(decimals) if value.dtype.kind == "f" else value
        return numbers.ravel().tolist()
    return value

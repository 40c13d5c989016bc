"""Tells the vectors, the labels and the rest apart among named arrays."""

import re

import numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.data.embeddings.contents import Contents, Limits, annotation
from unfold_lab.data.embeddings.numpy_files import Array, Stored
from unfold_lab.data.tables import Column
from unfold_lab.data.tables.choice import LABEL_NAME
from unfold_lab.problem import Problem
from unfold_lab.work import Work

_VECTORS_NAME = re.compile(r"\b(emb\w*|vec\w*|feat\w*|repr\w*|latents?|codes|x|z)\b")
_CLASS_LIST_NAME = re.compile(r"classes|categories|(class|label|target) ?names")
_SIDE = re.compile(r"(?<![a-z])(train|test)(?![a-z])", re.IGNORECASE)
_MOST_ARRAYS = 64

# An array, or its training rows and then its test rows, as in X_train and X_test.
Parts = tuple[Stored, ...]


def from_arrays(
    stored: list[Stored], vectors: str | None, limits: Limits, *, needs_labels: bool
) -> Work[Contents]:
    if len(stored) > _MOST_ARRAYS:
        raise Problem("own.too_many_arrays", limit=_MOST_ARRAYS)
    arrays = _joined(stored)
    matrices = [name for name, parts in arrays.items() if _could_be_vectors(name, parts)]
    if not matrices:
        found = ", ".join(f"{a.name} {a.shape} {a.dtype.name}" for a in stored[:5])
        raise Problem("own.no_matrix", found=found)
    if vectors is not None and vectors not in matrices:
        raise Problem("own.no_such_name", name=vectors, names=", ".join(matrices))
    matrix = vectors or max(matrices, key=lambda name: _vector_likeness(name, arrays[name], limits))
    parts = arrays.pop(matrix)
    rows = sum(_lengths(parts))
    limits.check_shape(rows, parts[0].shape[1])

    others = {name: arrays[name] for name in arrays if name not in matrices}
    annotations, used = yield from _annotations(others, _lengths(parts), needs_labels)
    if len(parts) == 2:
        train, test = _lengths(parts)
        annotations.append(annotation("train / test", ["train"] * train + ["test"] * test))
    return Contents(
        values=_as_floats((yield from _read(parts))),
        lines=list(range(1, rows + 1)),
        annotations=annotations,
        matrix=matrix,
        matrices=matrices,
        unused=[name for name in arrays if name not in used],
    )


def holds_vectors(stored: list[Stored]) -> bool:
    return any(_could_be_vectors(array.name, (array,)) for array in stored)


def label_arrays(stored: list[Stored], rows: int) -> Work[list[Column]]:
    """The annotations for vectors that came in a table."""
    return (yield from _annotations(_joined(stored), [rows], needs_labels=True))[0]


def _annotations(
    arrays: dict[str, Parts], lengths: list[int], needs_labels: bool
) -> Work[tuple[list[Column], list[str]]]:
    """The arrays with a value for each row, and the names of all that were used."""
    rows = sum(lengths)
    arrays = {name: parts for name, parts in arrays.items() if _could_annotate(name, parts)}
    fitting = [name for name in arrays if _lengths(arrays[name]) in (lengths, [rows])]
    lists = [name for name in arrays if _is_class_list(name, arrays[name], rows)]
    for name, parts in arrays.items():
        is_wanted = _is_label_name(name) or (needs_labels and not fitting)
        if is_wanted and name not in fitting + lists:
            sizes = zip(parts, lengths if len(parts) == len(lengths) else [rows] * 2, strict=False)
            part, size = next((p, size) for p, size in sizes if p.shape[0] != size)
            raise Problem("own.lengths_differ", name=part.name, count=part.shape[0], rows=size)

    class_names = _as_text((yield from _read(arrays[lists[0]]))) if lists else []
    annotations = []
    for name in fitting:
        array = yield from _read(arrays[name])
        cells = _label_text(name, array, class_names) if _is_label_name(name) else _as_text(array)
        annotations.append(annotation(name, cells))
    return annotations, fitting + lists


def _joined(stored: list[Stored]) -> dict[str, Parts]:
    """The arrays by name. X_train and X_test become one, called X."""
    arrays: dict[str, Parts] = {}
    for array in stored:
        if array.name in arrays:
            raise Problem("own.two_sets", first=arrays[array.name][0].file, second=array.file)
        arrays[array.name] = (array,)
    by_lower = {array.name.lower(): array for array in stored}
    for train in stored:
        side = _SIDE.search(train.name)
        if not side or side[1].lower() != "train":
            continue
        test = by_lower.get(_SIDE.sub("test", train.name).lower())
        name = _SIDE.sub("", train.name).strip("_-./ ")
        if test and name and name not in arrays and train.shape and test.shape:
            if train.shape[1:] != test.shape[1:] or train.is_text != test.is_text:
                raise Problem("own.shapes_differ", first=train.name, second=test.name)
            del arrays[train.name], arrays[test.name]
            arrays[name] = (train, test)
    return arrays


def _lengths(parts: Parts) -> list[int]:
    return [part.shape[0] for part in parts]


def _words(name: str) -> str:
    return re.sub(r"[\W_]+", " ", name).strip().lower()


def _is_label_name(name: str) -> bool:
    words = _words(name)
    is_named = words in ("y", "targets") or LABEL_NAME.search(words) is not None
    return is_named and not _VECTORS_NAME.search(words)


def _could_be_vectors(name: str, parts: Parts) -> bool:
    is_one_hot = _is_label_name(name) and (parts[0].dtype.kind != "f" or " " not in _words(name))
    return all(len(part.shape) == 2 and part.is_numeric for part in parts) and not is_one_hot


def _vector_likeness(name: str, parts: Parts, limits: Limits) -> tuple[int, ...]:
    width = parts[0].shape[1]
    is_named = _VECTORS_NAME.search(_words(name)) is not None
    is_float = parts[0].dtype.kind == "f"
    return (
        is_named,
        not _is_label_name(name),
        sum(_lengths(parts)),
        is_float,
        width <= limits.dimensions,
        width,
    )


def _could_annotate(name: str, parts: Parts) -> bool:
    return all(
        (len(part.shape) == 1 and (part.is_numeric or part.is_text))
        or (len(part.shape) == 2 and part.is_numeric and _is_label_name(name))
        for part in parts
    )


def _is_class_list(name: str, parts: Parts, rows: int) -> bool:
    return _CLASS_LIST_NAME.fullmatch(_words(name)) is not None and sum(_lengths(parts)) < rows


def _read(parts: Parts) -> Work[Array]:
    arrays = []
    for part in parts:
        arrays.append((yield from part.read()))  # noqa: PERF401 - no `yield` in a comprehension
    return arrays[0] if len(arrays) == 1 else np.concatenate(arrays)


def _as_floats(array: Array) -> Floats:
    """float32 where that holds every value of the type exactly."""
    return np.ascontiguousarray(array, np.promote_types(array.dtype, np.float32))


def _label_text(name: str, array: Array, class_names: list[str]) -> list[str]:
    """Reads one-hot rows as classes, and numbers as places in the list of classes if any."""
    if array.ndim == 2:
        if not (((array == 0) | (array == 1)).all() and (array.sum(axis=1) == 1).all()):
            raise Problem("own.not_one_hot", name=name)
        array = array.argmax(axis=1)
    cells = _as_text(array)
    named = {str(index): class_name for index, class_name in enumerate(class_names)}
    return [named[cell] for cell in cells] if set(cells) <= named.keys() else cells


def _as_text(array: Array) -> list[str]:
    if array.dtype.kind == "S":
        return [cell.decode(errors="backslashreplace") for cell in array.tolist()]
    if array.dtype.kind == "f":
        return [str(cell).removesuffix(".0") for cell in array]
    return [str(cell) for cell in array.tolist()]

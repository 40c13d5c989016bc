"""From one file, or from vectors and a file of labels, to one table."""

import re
from collections.abc import Mapping

from unfold_lab.data.files.formats import format_of
from unfold_lab.data.files.formats.archives import unpacked
from unfold_lab.data.files.joining import joined, row_count
from unfold_lab.data.files.label_file import label_table
from unfold_lab.data.files.named_arrays import array_table, could_be_vectors, keyed_pair
from unfold_lab.data.files.request import Choices, File, Limits
from unfold_lab.data.files.roles import with_label_apart
from unfold_lab.data.files.table import Reading, Table
from unfold_lab.problem import Problem
from unfold_lab.work import Work

_LABELS_FILE = re.compile(r"meta|label|레이블|라벨", re.IGNORECASE)
_NUMBER = re.compile(rb"(?<![^\s,;|\"\[])[-+]?\.?\d[\d.eE+-]*(?![^\s,;|\"\]])")
_WIDE = 8


def read_files(contents: Mapping[str, bytes], limits: Limits, choices: Choices) -> Reading:
    """Formats are told by content, and the files may come in any order."""
    limits.check_size(sum(map(len, contents.values())))
    given = (File(name, content, limits, choices) for name, content in contents.items())
    files = [(inner, format_of(inner)) for file in given for inner in unpacked(file)]
    stored = [array for file, kind in files if kind.arrays for array in kind.arrays(file)]
    tables = [(file, kind) for file, kind in files if not kind.arrays]
    if not files or len(tables) > (1 if stored else 2):
        raise Problem("own.which_files")

    if not tables and (pair := keyed_pair(stored)):
        vectors, others, rows = pair
        table = array_table(vectors, limits, choices.get("part"))
        return joined(table, array_table(others, limits, None, rows), others[0].file, choices)

    is_in_arrays = not tables or any(map(could_be_vectors, stored))
    if is_in_arrays:
        table = array_table(stored, limits, choices.get("part"))
    else:
        first = _with_vectors([file for file, _ in tables])
        file, kind = tables.pop(first)
        table = yield from kind.table(file)
    if tables:
        file, kind = tables[0]
        file = file._replace(choices={**choices, "part": ""})
        labels = (
            label_table(file.name, kind.rows(file), row_count(table))
            if kind.rows
            else (yield from kind.table(file))
        )
        ours, theirs = ([column.name for column in one.columns] for one in (table, labels))
        if ours == theirs and len(ours) > 2 and any(ours):  # as in train.csv and test.csv
            raise Problem("own.two_sets", first=files[0][0].name, second=files[1][0].name)
        return joined(table, labels, file.name, choices)
    if stored and not is_in_arrays:
        labels = array_table(stored, limits, None, rows=row_count(table))
        return joined(table, labels, stored[0].name, choices)
    return table if limits.in_plane else with_label_apart(table)


def in_shares(reading: Reading, contents: Mapping[str, bytes]) -> Work[Table]:
    """The same reading, with the share of the lines that is done as its progress."""
    total, reached = max(map(_estimated_lines, contents.values()), default=0), 0
    is_packed = any(content.startswith((b"PK", b"\x1f\x8b")) for content in contents.values())
    try:
        while True:
            reached = max(reached, next(reading))
            yield None if is_packed else min(1, reached / (total + 1))
    except StopIteration as end:
        return end.value


def _estimated_lines(content: bytes) -> float:
    """Judged by the start, which is near enough for a progress bar."""
    start = content[: 2**20]
    return start.count(b"\n") * len(content) / max(1, len(start))


def _with_vectors(files: list[File]) -> int:
    """Which of one or two tables has the vectors."""
    widths = [_numbers_per_line(file.content) for file in files]
    if len(files) == 2 and min(widths) >= max(_WIDE, 0.8 * max(widths)):
        raise Problem("own.two_sets", first=files[0].name, second=files[1].name)

    def likeness(i: int) -> tuple[float, ...]:
        name, content, *_ = files[i]
        return widths[i] >= _WIDE, not _LABELS_FILE.search(name), widths[i], len(content)

    return max(range(len(files)), key=likeness)


def _numbers_per_line(content: bytes) -> float:
    head = content[: 2**16].replace(b"\0", b"")  # Without its zeros, UTF-16 reads as ASCII.
    if b'"__parquet__"' in head:
        return _WIDE * (b'"data_offsets"' in content)
    return len(_NUMBER.findall(head)) / max(1, len(head.splitlines()))

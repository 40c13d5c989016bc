"""Which columns to offer first as the label and the two features."""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from unfold_lab.data.tables.labels import read_labels
from unfold_lab.data.tables.table import Column, Table
from unfold_lab.problem import Problem

LABEL_NAME = re.compile(
    r"\b(labels?|class(es)?|target|species|variety|group|category|outcome|diagnosis)\b"
    r"|레이블|라벨|클래스|집단|그룹|분류|품종|범주|정답"
)
BY_PRODUCT_NAME = re.compile(r"\b(split|set|fold|train|test|pred\w*|notes?|remarks?)\b|예측|비고")
_IDENTIFIER_NAME = re.compile(
    r"(.* )?(id|idx|date|timestamp)|index|no\.?|nr\.?|#|row( ?names?)?|unnamed: \d+"
    r"|.*번호|순번|연번|학번|날짜|일자"
)
_FEW_CLASSES = 6
_MOST_CLASSES = 100
_SAMPLE = 300


class Choice(NamedTuple):
    """Indices into `Table.columns`."""

    features: tuple[int, int]
    label: int


def default_choice(table: Table) -> Choice:
    columns = table.columns
    has_header = any(column.name for column in columns)
    usable = [i for i, c in enumerate(columns) if not (has_header and is_row_index(c))]
    numeric = list(islice((i for i in usable if columns[i].numeric), 10))
    if not numeric:
        raise Problem("table.no_numbers")
    if len(numeric) == 1:
        raise Problem("table.one_numeric_column", column=columns[numeric[0]].title)
    candidates = [i for i in usable if len(numeric) > 2 or i not in numeric]
    if not candidates:
        raise Problem("table.no_label")

    # Beside x, the name y is a coordinate. Beside x1 and x2 it is the label.
    label_letter = None if any(name_words(column) == "x" for column in columns) else "y"
    label = max(candidates, key=lambda i: (label_likeness(columns[i], label_letter), i))
    others = [i for i in numeric if i != label]
    first, second = sorted(sorted(others, key=lambda i: is_identifier(columns[i]))[:2])
    return Choice((first, second), label)


def label_likeness(column: Column, label_letter: str | None) -> tuple[int, ...]:
    """How much a column looks like classes: the strongest sign first."""
    cells = column.cells
    sample = cells[:: len(cells) // _SAMPLE + 1]
    name = name_words(column)
    is_named = bool(LABEL_NAME.search(name)) or name == label_letter
    if len(set(sample)) > 2 * _MOST_CLASSES:
        return (False, False, is_named, False, not column.numeric, -_SAMPLE)
    labels = [label for label in read_labels(sample) if label is not None]
    count = len(set(labels))
    repeats = 2 <= count <= min(_MOST_CLASSES, len(labels) / 2) and 2 * len(labels) > len(sample)
    if not repeats:
        return (False, False, is_named, False, not column.numeric, -count)
    is_original = not BY_PRODUCT_NAME.search(name)
    is_few = count <= _FEW_CLASSES
    return (True, is_original, is_named, is_few, not column.numeric, 0 if is_few else -count)


def is_row_index(column: Column) -> bool:
    """The unnamed column of pandas and R, which may be shuffled or have gaps."""
    if name_words(column) not in ("", "unnamed: 0"):
        return False
    cells = column.cells
    is_varied = len(set(cells)) > min(_FEW_CLASSES, len(cells) / 2)
    return is_varied and all(cell.strip().isdecimal() for cell in cells if cell)


def is_identifier(column: Column) -> bool:
    """Named like one, or counting the rows. It is a feature only if there is no other."""
    if column.name:
        return _IDENTIFIER_NAME.fullmatch(name_words(column)) is not None
    values = column.numbers().values.tolist()
    return values[0] in (0, 1) and all(b == a + 1 for a, b in pairwise(values))


def name_words(column: Column) -> str:
    """PassengerId and passenger_id both give "passenger id"."""
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", column.name or "").lower()

"""Which annotation is the label, which the split, and which names the rows."""

import re
from collections import Counter
from unicodedata import normalize

from unfold_lab.data.embeddings.contents import Contents
from unfold_lab.data.tables import Column
from unfold_lab.data.tables.cells import tidy
from unfold_lab.data.tables.choice import is_identifier, label_likeness, name_words
from unfold_lab.problem import Problem

SPLIT_NAME = re.compile(r"\b(split|set|subset|partition|train(ing)?|test)\b|분할|구분")
_FLAG_NAME = re.compile(r"(is |in )?(train(ing)?|test)( mask| set)?")
_MOST_SPLIT_WORDS = 20
_FLAGS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}
_TRAIN = {"train", "training", "학습", "훈련"}
_TEST = {"test", "testing", "테스트", "시험", "평가"}
_VALIDATION = {"val", "valid", "validation", "dev", "검증"}


def sides(column: Column) -> list[bool | None] | None:
    """For each row True (train), False (test) or None (neither). None if this is no split."""
    if len(set(column.cells)) > _MOST_SPLIT_WORDS:
        return None
    words = {cell: normalize("NFKC", tidy(cell)).lower().rstrip(".") for cell in set(column.cells)}
    found = set(words.values())
    name = name_words(column)
    if _FLAG_NAME.fullmatch(name) and found & _FLAGS.keys():
        meaning = {word: flag == ("train" in name) for word, flag in _FLAGS.items()}
    elif SPLIT_NAME.search(name) or found <= _TRAIN | _TEST | _VALIDATION | {""}:
        held_out = _TEST if found & _TEST else _VALIDATION
        meaning = dict.fromkeys(_TRAIN, True) | dict.fromkeys(held_out, False)
    else:
        return None
    marks = [meaning.get(words[cell]) for cell in column.cells]
    return marks if {True, False} <= set(marks) else None


def label_choices(contents: Contents) -> list[Column]:
    """The annotations whose values could be classes, in the file's order."""

    def could_be(column: Column) -> bool:
        repeats, _, is_named, *_ = label_likeness(column, "y")
        # Among the dimensions, a y whose values do not repeat is a coordinate.
        return bool(repeats or (is_named and column.title not in contents.shared))

    return [column for column in contents.annotations if could_be(column) and not sides(column)]


def choose_label(contents: Contents, wanted: str | None) -> Column:
    by_title = {column.title: column for column in contents.annotations}
    if wanted is not None:
        if wanted not in by_title:
            raise Problem("own.no_such_name", name=wanted, names=", ".join(list(by_title)[:10]))
        return by_title[wanted]
    # A column with one class, or too many, at least gets a message that says so.
    choices = label_choices(contents) or [
        column
        for title, column in by_title.items()
        if title not in contents.shared and not sides(column) and _has_repeats(column)
    ]
    if not choices:
        raise Problem("own.no_label")

    def likeness(column: Column) -> tuple[int, ...]:
        repeats, is_original, is_named, _, is_text, _ = label_likeness(column, "y")
        is_apart = column.title not in contents.shared
        commonest = max(Counter(column.cells).values())
        return (
            is_named and (is_original or not repeats),
            repeats,
            is_original,
            is_apart,
            is_text,
            -commonest,  # A pixel at the edge repeats too, but is nearly always 0.
        )

    return max(reversed(choices), key=likeness)


def _has_repeats(column: Column) -> bool:
    cells = column.cells
    return 2 * len(set(cells)) <= len(cells) or not cells


def row_names(columns: list[Column]) -> Column | None:
    """The column, text if possible, that tells the most rows apart."""
    counted = [(column, len(set(column.cells))) for column in columns]
    telling = [(c, count) for c, count in counted if 2 * count > len(c.cells)]
    named = [(c, count) for c, count in telling if not c.numeric or is_identifier(c)]
    return max(named, key=lambda pair: (not pair[0].numeric, pair[1]), default=(None,))[0]

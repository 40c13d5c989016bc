"""What the page is told about a file."""

import json

import numpy as np
import pytest

from core.running import run_to
from unfold_lab.labs.spaces.own_table import preview
from unfold_lab.labs.spaces.settings import TABLE_TRAINING_ROWS
from unfold_lab.work import finish


def previewed(rows, choice=None):
    text = "\n".join(",".join(map(str, row)) for row in [["a", "b", "kind"], *rows])
    return finish(preview(text.encode(), choice))


def test_a_large_table_is_sampled_in_order_and_by_class():
    labels = ["rare" if i < 2 else "ab"[i % 4 == 0] for i in range(12_000)]
    table = previewed([[i, i % 7, label] for i, label in enumerate(labels)])["table"]
    rows = [int(x[0]) for x in table["X"]]
    assert table["total"] == len(labels)
    assert rows == sorted(set(rows))
    assert [table["classes"][k] for k in table["y"]] == [labels[i] for i in rows]
    assert np.mean(rows) == pytest.approx(6000, rel=0.05)

    points = run_to(0, data="own", table=json.dumps(table)).points
    assert np.bincount(points.y[points.train]) == pytest.approx([1500, 500, 1], abs=1)
    assert points.train.sum() == pytest.approx(TABLE_TRAINING_ROWS, abs=3)
    assert set(points.y[~points.train]) == {0, 1, 2}


def test_rows_left_out_are_counted_by_reason_and_column():
    rows = [[i, "" if i < 10 else "ten" if i == 10 else i / 2, "ab"[i % 2]] for i in range(30)]
    missing, words = previewed(rows)["left_out"]
    assert (missing["count"], missing["column"], missing["lines"]) == (10, 1, list(range(2, 10)))
    assert (words["reason"], words["lines"]) == ("table.left_out.not_a_number", [12])


def test_a_bad_choice_leaves_the_columns_to_choose_from():
    shown = previewed([[i, i / 2, "ab"[i % 2]] for i in range(8)], choice=[0, 2, 1])
    assert shown["problem"] == {"key": "table.not_numeric", "values": {"column": "kind"}}
    assert [column["name"] for column in shown["columns"]] == ["a", "b", "kind"]


@pytest.mark.parametrize("size", [0, 1e-300, 1e-9, 1e140])
def test_a_column_of_any_size_trains(size):
    table = previewed([[i * size, i % 2 + i / 99, "ab"[i % 2]] for i in range(20)])["table"]
    assert run_to(100, data="own", table=json.dumps(table)).scores().train_accuracy == 1

"""Tables, as read by CPython, and by Pyodide with the head start that a kernel gives it."""

from unfold_lab.data.files.reading import read_files
from unfold_lab.data.files.request import TABLE_LIMITS
from unfold_lab.work import finish

# name: (the separator, the decimal mark)
STYLES = {"commas": (",", "."), "blanks": (" ", "."), "continental": (";", ",")}


def columns(style):
    """Short and long decimals, a column that turns long and one that turns to words, and text."""
    separator, mark = STYLES[style]
    rows = [["name", "short", "long", "late", "spoilt", "label"]]
    for i in range(30):
        x = (i - 11) / 7
        late, spoilt = (x, "none") if i == 20 else (i, i)
        rows.append([f"나무{i}호선", f"{x:.4e}", x, late, spoilt, i % 3])
    text = "\n".join(separator.join(map(str, row)) for row in rows).replace(".", mark)
    table = finish(read_files({"a.csv": text.encode()}, TABLE_LIMITS, {}))
    assert [column.values is not None for column in table.columns] == [0, 1, 1, 1, 0, 1]
    return [[c.cells, None if c.values is None else c.values.tolist()] for c in table.columns]

"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

# Without it, Korean Excel reads the file as CP949.
BYTE_ORDER_MARK = "\ufeff"
_PLAIN_NUMBER = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?")


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return BYTE_ORDER_MARK + text.getvalue()


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell. The table reader drops it again."""
    start = unicodedata.normalize("NFKC", cell).lstrip()
    runs = start.startswith(("=", "+", "-", "@")) and not _PLAIN_NUMBER.fullmatch(cell)
    return f"'{cell}" if runs else cell

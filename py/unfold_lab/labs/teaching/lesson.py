"""The one checker of lesson files, for the build and the page alike.

docs/reference.md describes the format, and app/lessons/outline.ts what it becomes.
"""

import json
import re
import tomllib
import zlib
from typing import Any

from unfold_lab.labs.page import MAX_LESSON_BYTES
from unfold_lab.labs.teaching.fields import Fields
from unfold_lab.labs.teaching.steps import Shared, read_step
from unfold_lab.labs.teaching.words import Words
from unfold_lab.problem import Problem

VERSION = 1
LONGEST_LESSON_MINUTES = 600

# tomllib takes quadratic time over a key such as a.a.a…, and no lesson has one.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")


def parse(text: str) -> dict[str, Any]:
    if len(text.encode(errors="replace")) > MAX_LESSON_BYTES:
        raise Problem("teaching.file.too_large", kilobytes=MAX_LESSON_BYTES // 1024)
    if _DEEP_KEY.search(text):
        raise Problem("teaching.file.too_deep")
    try:
        return tomllib.loads(text.removeprefix("\ufeff"))
    except RecursionError:
        raise Problem("teaching.file.too_deep") from None
    except ValueError as error:
        # Before Python 3.14, only the message has the line.
        place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        source = text.split("\n")[line - 1].strip()
        raise Fields({}, line=line).error("teaching.file.syntax", source=source) from None


def read_lesson(table: dict[str, Any]) -> tuple[dict[str, Any], dict[str, list[str]]]:
    """The lesson's outline, and its words by language."""
    fields = Fields(table)
    if (version := fields.optional("version", int, VERSION)) != VERSION:
        raise fields.error("teaching.file.version", version=version, known=VERSION)
    shared = Shared(
        setup=fields.optional("setup", dict, {}),
        keep=fields.strings("keep"),
        values=_paths(fields),
        tables=_tables(fields),
        seed_per_student=fields.optional("seed_per_student", bool, False),
        words=Words(),
    )
    title = fields.text("title")
    steps = [read_step(step, shared) for step in fields.tables("steps", "step")]
    ids = [step["id"] for step in steps]
    outline = {
        "name": fields.optional("id", str, "") or _derived_name(title, ids),
        "title": title,
        "summary": fields.text("summary") if "summary" in fields else None,
        "minutes": fields.number("minutes", LONGEST_LESSON_MINUTES, None),
        "steps": steps,
    }
    fields.finish()
    if not steps:
        raise fields.error("teaching.file.no_steps")
    for number, step_id in enumerate(ids, 1):
        if step_id in ids[: number - 1]:
            raise Fields({}, step=number).error("teaching.file.same_id", id=step_id)
    return outline, shared.words.by_language


def _derived_name(title: dict[str, str], ids: list[str]) -> str:
    """It outlasts a corrected text, and tells two lessons called "Homework" apart."""
    return f"{zlib.crc32(json.dumps([title, sorted(ids)]).encode()):08x}"


def _paths(fields: Fields) -> dict[str, str]:
    paths = fields.optional("values", dict, {})
    each = Fields(paths)
    return {name: each.required(name, str) for name in paths}


def _tables(fields: Fields) -> dict[str, str]:
    """As the JSON that the link key `table` takes. The lab checks the rows."""
    tables = fields.optional("tables", dict, {})
    each = Fields(tables)
    return {name: json.dumps(each.required(name, dict), default=str) for name in tables}

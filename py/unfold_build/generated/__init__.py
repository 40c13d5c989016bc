"""What the page takes from Python at build time, so that nothing is written down twice."""

import json
from collections.abc import Iterable
from pathlib import Path

from unfold_build.cache import empty
from unfold_build.generated.code import listings
from unfold_build.generated.declarations import declarations
from unfold_build.generated.digit_rows import digit_rows
from unfold_build.generated.first_frame import first_frame
from unfold_build.generated.formulas import formulas
from unfold_build.generated.jobs import job_modules
from unfold_build.generated.lessons import lesson_files, lessons
from unfold_build.generated.mnist_rows import mnist_rows
from unfold_build.generated.previews import previews
from unfold_build.generated.samples import samples
from unfold_build.generated.starters import starters
from unfold_build.generated.strings import catalogues
from unfold_build.places import GENERATED_ASSETS, LAB, ROOT
from unfold_lab.labs.page import LABS, SERVICES


def write() -> None:
    imported, assets = ROOT / "app/generated", GENERATED_ASSETS
    _write(LAB / "data/digit_rows.py", digit_rows())
    _write(LAB / "data/mnist_rows.py", mnist_rows())
    _write(imported / "settings.ts", declarations())
    empty(imported / "py")
    for path, source in job_modules().items():
        _write(imported / "py" / path, source)
    _write(imported / "keys.ts", _union("Key", catalogues()["en"]))
    _write(imported / "strings.json", catalogues(LABS[0]))
    for lab in LABS[1:] + SERVICES:
        _write(assets / f"{lab}.strings.json", catalogues(lab))
    _write(imported / "first-frame.json", first_frame())
    _write(imported / "previews.json", previews())
    _write(imported / "samples.json", samples())
    _write(assets / "code.json", listings())
    _write(assets / "starters.json", starters())
    typeset = formulas()
    _write(assets / "formulas.json", typeset)
    _write(imported / "formula-names.ts", _union("FormulaName", typeset["html"]))
    _write(assets / "lesson-files.json", lesson_files())
    outlines, words = zip(*lessons(), strict=True)
    _write(imported / "lessons.json", {"outlines": outlines, "tour_words": words[0]})
    for number in range(1, len(words)):
        _write(assets / f"lesson-{number}.json", words[number])


def _union(name: str, members: Iterable[str]) -> str:
    return f"export type {name} = {' | '.join(map(repr, members))};"


def _write(path: Path, content: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
    path.write_text(text, encoding="utf-8")

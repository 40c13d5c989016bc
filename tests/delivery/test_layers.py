"""The TypeScript layers of docs/architecture.md."""

import re

from unfold_build.places import ROOT

APP = ROOT / "app"


def imports_in_app():
    """Each import as the folders, from app/ down, of the importer and of the imported."""
    for path in APP.rglob("*.ts*"):
        for name in re.findall(r'(?:from|import) \(?"(\.[^"]*)"', path.read_text(encoding="utf-8")):
            target = (path.parent / name).resolve()
            if target.is_relative_to(APP) and path.parent != APP:
                yield path.relative_to(APP).parts, target.relative_to(APP).parts


def test_only_a_lab_itself_imports_its_files():
    into_labs = [(a, b) for a, b in imports_in_app() if b[0] == "labs"]
    assert into_labs
    assert [(a, b) for a, b in into_labs if a[:2] != b[:2]] == []


def test_the_shell_does_not_lean_on_what_it_serves():
    below = {"shell", "engine", "views", "generated"}
    above = {b for a, b in imports_in_app() if a[0] == "shell" and b[0] not in below}
    assert above == {("lessons", "place"), ("hosts", "embed")}
    assert {a[0] for a, b in imports_in_app() if b[0] == "layout"} == {"layout"}


def test_the_engine_stands_alone():
    assert {b[0] for a, b in imports_in_app() if a[0] == "engine"} == {"engine"}

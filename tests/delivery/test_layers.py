"""The TypeScript layers, held to the table in docs/architecture.md."""

import posixpath
import re

import pytest

from unfold_build.places import ROOT

APP = ROOT / "app"
# Types, re-exports, `import()` and a style sheet's `@import` count too.
IMPORT = re.compile(r"""\b(?:from|import)\s*\(?\s*["'`](\.[^"'`]*)""")


def layers():
    """For each folder of app/, the folders that its row lets it import."""
    manual = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    allowed = {}
    for row, rule in re.findall(r"^\| (`app/[^|]*)\|[^|]*\|([^|]*)\|$", manual, re.MULTILINE):
        folders = re.findall(r"(\w+)/`", row)
        for folder in folders:
            fellows = folders if "each other" in rule else [folder]
            allowed[folder] = {*fellows, *re.findall(r"`(\w+)`", rule)}
    return allowed


LAYERS = layers()


def forbidden_imports(path, text):
    """Those of the file at this path, from app/ down."""

    def is_allowed(name):
        here = path.split("/")
        there = posixpath.normpath(posixpath.join(*here[:-1], name)).split("/")
        if there[0] == "..":
            return there[1] == "static"
        if there[0] == "labs":
            return here[:2] == there[:2]
        return there[0] in LAYERS.get(here[0], ())

    return [name for name in IMPORT.findall(text) if not is_allowed(name)]


def test_the_table_has_a_row_for_everything_but_main():
    assert {path.name for path in APP.glob("[!.]*")} == {*LAYERS, "main.tsx"}


def test_each_folder_imports_only_what_its_row_allows():
    found = {}
    for path in APP.glob("*/**/*"):
        if path.suffix in {".ts", ".tsx", ".css"}:
            name = path.relative_to(APP).as_posix()
            found[name] = forbidden_imports(name, path.read_text(encoding="utf-8"))
    assert "labs/spaces/lab.ts" in found
    assert {name: imports for name, imports in found.items() if imports} == {}


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("engine/client.ts", 'import { t } from "../shell/i18n";'),
        ("engine/kernels/install.ts", 'import { PAGE } from "../../generated/settings";'),
        ("shell/address.ts", 'import { step } from "../lessons/place";'),
        ("shell/lab.ts", 'import type { Scene } from "../views/plane/marks";'),
        ("views/panel/Panel.tsx", 'export { covered } from "../../lessons/cover";'),
        ("runs/recipe.ts", 'const { lab } = await import("../labs/images/lab");'),
        ("lessons/Player.tsx", 'import "../layout/header.css";'),
        ("layout/App.tsx", 'import {\n  spaces,\n} from "../labs/spaces/lab";'),
        ("labs/evaluate/own/state.ts", 'import { kept } from "../../images/scoring";'),
        ("labs/evaluate/evaluate.css", '@import "../images/images.css";'),
        ("labs/images/lab.ts", 'import "../../main";'),
        ("unlisted/file.ts", 'import { t } from "../shell/i18n";'),
    ],
)
def test_an_import_against_the_table_is_found(path, line):
    assert len(forbidden_imports(path, line)) == 1

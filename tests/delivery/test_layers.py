"""The layers of app/, and who owns each global class. docs/architecture.md describes them."""

import posixpath
import re
from collections import defaultdict

import pytest

from delivery.cycles import folder_cycles
from unfold_build.places import ROOT

APP = ROOT / "app"
BASE = {"generated", "engine", "shell"}
SERVICES = {"lessons", "share", "present", "hosts"}
# What each folder may import, besides itself.
LAYERS = {
    "engine": set(),
    "generated": set(),
    "generated/py": {"generated", "engine"},
    "shell": {"generated", "engine"},
    "views": BASE,
    "runs": BASE,
    "hosts": BASE | {"views"},
    "lessons": BASE | {"views", "hosts"},
    "share": BASE | {"views", "hosts", "lessons"},
    "teaching": BASE | {"views", "hosts", "lessons", "share"},
    "present": BASE | {"views", "lessons"},
    "labs": BASE | {"views", "runs", "lessons"},
    "layout": BASE | {"views"} | SERVICES,
}
# Classes that say which layout the whole page is in, so any style sheet may ask for them.
PAGE_MODES = {"presenting", "embedded", "fills-frame", "in-lesson"}

# Types, re-exports, `import()` and a style sheet's `@import` count too.
IMPORT = re.compile(r"""\b(?:from|import)\s*\(?\s*["'`](\.[^"'`]*)""")
# Text with brackets in it, two deep.
NESTED = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"
SOURCES = {
    path.relative_to(APP).as_posix(): path.read_text(encoding="utf-8")
    for path in APP.rglob("*")
    if path.suffix in {".ts", ".tsx", ".css"}
}


def imports(path, text):
    """The files that this one imports. All paths are from app/ down."""
    for name in IMPORT.findall(text):
        stem = posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
        files = (stem + ending for ending in (".ts", ".tsx", "/index.ts"))
        yield next((file for file in files if file in SOURCES), stem)


def may_import(path, target):
    here, there = path.split("/"), target.split("/")
    if there[0] == "..":
        return there[1] == "static"
    if here[0] == "labs" and here[2] == "model" and is_view(target):
        return False
    if there[0] == "labs":
        return here[:2] == there[:2]
    return there[0] in {here[0], *LAYERS.get("/".join(here[:2]), LAYERS.get(here[0], ()))}


def is_view(path):
    """A component, a style sheet, or any part of a lab outside its model."""
    return path.endswith((".tsx", ".css")) or bool(re.match(r"views/|labs/\w+/(?!model/)", path))


def forbidden_imports(path, text):
    return [target for target in imports(path, text) if not may_import(path, target)]


def global_classes(path, text):
    """Those that a sheet styles. An ancestor is only read, and so is a primitive that stands
    beside a module's own class on one element."""
    text = re.sub(r"""/\*.*?\*/|"[^"\n]*\"""", "", text, flags=re.DOTALL)
    selectors = ",".join(re.findall(r"(?:^|(?<=[{};]))\s*([^@{};\s][^{};]*)\{", text))
    found = set()
    for selector in outside_brackets(",", selectors):
        subject = re.sub(rf":(?:has|not)\({NESTED}\)", "", outside_brackets(r"\s>+~", selector)[-1])
        if path.endswith(".module.css"):
            has_own = "." in re.sub(rf":(?:global|is)\({NESTED}\)", "", subject)
            subject = "" if has_own else " ".join(re.findall(rf":global\(({NESTED})\)", subject))
        found |= set(re.findall(r"\.([a-zA-Z][\w-]*)", subject))
    return found - PAGE_MODES


def outside_brackets(separators, text):
    return re.findall(rf"(?:\({NESTED}\)|[^(){separators}])+", text)


def test_every_folder_has_a_layer():
    folders = {path.name for path in APP.iterdir() if path.is_dir()}
    assert folders == {layer.partition("/")[0] for layer in LAYERS}


def test_each_folder_imports_only_what_its_layer_allows_and_no_model_imports_a_view():
    found = {path: forbidden_imports(path, text) for path, text in SOURCES.items() if "/" in path}
    assert any(path.startswith("labs/spaces/model/") for path in found)
    assert {path: targets for path, targets in found.items() if targets} == {}


def test_no_folders_import_each_other():
    pairs = [(path, target) for path, text in SOURCES.items() for target in imports(path, text)]
    assert ("main.tsx", "layout/App.tsx") in pairs
    assert folder_cycles(pairs) == {}


def test_no_global_class_is_styled_in_two_style_sheets():
    sheets = defaultdict(list)
    for path in sorted([*APP.rglob("*.css"), *(ROOT / "static").rglob("*.css")]):
        for name in global_classes(path.name, path.read_text(encoding="utf-8")):
            sheets[name].append(path.relative_to(ROOT).as_posix())
    assert "button" in sheets
    assert {name: paths for name, paths in sheets.items() if len(paths) > 1} == {}


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("engine/client.ts", 'import { t } from "../shell/i18n";'),
        ("engine/kernels/install.ts", 'import { PAGE } from "../../generated/settings";'),
        ("generated/settings.ts", 'import { job } from "../engine/client";'),
        ("generated/py/work.ts", 'import { t } from "../../shell/i18n";'),
        ("shell/address.ts", 'import { step } from "../lessons/place";'),
        ("shell/lab.ts", 'import type { Scene } from "../views/plane/marks";'),
        ("views/panel/Panel.tsx", 'export { covered } from "../../lessons/cover";'),
        ("runs/recipe.ts", 'const { lab } = await import("../labs/images/lab");'),
        ("lessons/Player.tsx", 'import "../layout/header.css";'),
        ("layout/App.tsx", 'import {\n  spaces,\n} from "../labs/spaces/lab";'),
        ("labs/evaluate/own/state.ts", 'import { kept } from "../../images/scoring";'),
        ("labs/evaluate/evaluate.css", '@import "../images/images.css";'),
        ("labs/images/lab.ts", 'import "../../main";'),
        ("labs/spaces/model/state.ts", 'import { tool } from "../panels/draw/tools";'),
        ("labs/spaces/model/state.ts", 'import { percent } from "../../../views/numbers";'),
        ("labs/spaces/model/state.ts", 'import { Hint } from "./Hint.tsx";'),
        ("unlisted/file.ts", 'import { t } from "../shell/i18n";'),
    ],
)
def test_an_import_against_the_layers_is_found(path, line):
    assert len(forbidden_imports(path, line)) == 1


@pytest.mark.parametrize(
    ("pairs", "folders"),
    [
        ("a/x>b/y b/z>a/w", {"a/", "b/"}),
        ("a/x>b/x b/x>c/d/x c/y>a/x", {"a/", "b/", "c/"}),
        ("a/b/x>a/c/x a/c/y>a/b/y", {"a/b/", "a/c/"}),
        ("a/lab>a/b/x a/b/y>a/lab", {"a/b/"}),
        ("a/lab>a/b/x a/b/x>a/state a/x>a/y a/y>a/x", set()),
    ],
)
def test_a_cycle_is_found_at_any_depth(pairs, folders):
    assert folder_cycles(pair.split(">") for pair in pairs.split()).keys() == folders


def test_the_global_classes_of_a_style_sheet_are_found():
    text = """/* .no */ .a, p > .b:hover { margin: 0.5em; content: ".no {"; & .c { top: 0 } }
        @media (width < 40.5em) { :global(.no) :global(.d:not(.no)), .e:global(.f) { top: 0 } }
        .no > :is(:global(.g), a):has(.no) { top: 0 }"""
    assert global_classes("page.css", text) == set("abcdefg")
    assert global_classes("Page.module.css", text) == set("dg")


def test_nothing_scrolls_the_course_page_around_the_frame():
    call = re.compile(r"(?<!EditorView)\.scrollIntoView\(")
    assert [path for path, text in SOURCES.items() if call.search(text)] == []

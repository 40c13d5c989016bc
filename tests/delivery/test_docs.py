"""The manual says what the product does."""

import re

import pytest

from unfold_build import pictures, reference
from unfold_build.generated.declarations import hideable
from unfold_build.places import ROOT
from unfold_lab.labs.images.settings import NUMERICS_VERSION

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")


def test_the_reference_has_every_setting_as_it_is_declared():
    assert reference.up_to_date() == REFERENCE, "run python3 build.py reference"


def test_the_manual_has_every_part_that_can_be_hidden():
    row = next(line for line in REFERENCE.splitlines() if line.startswith("| `hide` |"))
    assert [part for part in hideable() if f"`{part}`" not in row] == []


def test_the_reference_has_every_storage_key_and_no_other():
    source = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("app/**/*.ts*"))
    source = source.replace("${IMAGES.NUMERICS_VERSION}", str(NUMERICS_VERSION))
    calls = re.findall(r"\bstored(?:<.*>)?\(\s*[\"`](.+?)[\"`],\s*(\d+)", source)
    calls += [(name, 1) for name in re.findall(r'new TextStore\("(.+?)"', source)]
    keys = {f"unfold.{name}.v{version}" for name, version in calls}
    keys |= set(re.findall(r'createStore\("(.+?)"', source))
    assert keys == set(re.findall(r"`(unfold\.[\w.-]+\.v\d+)`", REFERENCE))


def test_the_manual_has_at_most_fourteen_pages_and_the_readmes_list_them():
    pages = {path.name for path in ROOT.glob("docs/**/*.md")}
    assert len(pages) <= 14
    english, korean = (
        set(re.findall(r"\(docs/([\w.-]+\.md)", (ROOT / name).read_text(encoding="utf-8")))
        for name in ("README.md", "README.ko.md")
    )
    assert english == pages
    assert korean == {page for page in pages if page.replace(".md", ".ko.md") not in pages}


def test_the_manual_shows_the_pictures_that_the_command_makes_and_they_are_small():
    text = "".join(path.read_text(encoding="utf-8") for path in PAGES)
    sizes = {path.stem: path.stat().st_size for path in pictures.FOLDER.iterdir()}
    assert set(re.findall(r"\(pictures/(.+?)\.png", text)) == sizes.keys() == pictures.SHOTS.keys()
    assert max(sizes.values()) < pictures.MOST_BYTES


def test_the_python_example_prints_what_its_comment_says(capsys):
    example = re.search(r"```python\n(.*?)```", REFERENCE, re.DOTALL)[1]
    exec(example)
    assert capsys.readouterr().out == example.rpartition("# ")[2]


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_within_the_manual_lead_somewhere(path):
    prose = re.sub(r"`[^`\n]*`", "", path.read_text(encoding="utf-8"))
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose)
    for name, anchor in links:
        target = path.parent / name if name else path
        assert target.exists(), name
        if anchor and target.suffix == ".md":
            assert anchor in anchors(target), f"{name}#{anchor}"

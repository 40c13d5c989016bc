"""The manual says what the product does."""

import re

import pytest

from unfold_build.places import ROOT
from unfold_lab.labs import page
from unfold_lab.labs.evaluate import settings as evaluate
from unfold_lab.labs.images import settings as images
from unfold_lab.labs.setting import Choice, Text
from unfold_lab.labs.spaces.settings import SETTINGS

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
EFFECTS = {
    "data": "new points, step 0",
    "net": "new net, step 0",
    "course": "applies from now on",
    "map": "keeps the net",
    "nothing": "no number changes",
}


def row(key, setting):
    if isinstance(setting, Choice):
        values = ", ".join(f"`{choice}`" for choice in setting.choices)
    elif isinstance(setting, Text):
        values = f"up to {setting.max_length} characters"
    else:
        values = f"{setting.low:,} to {setting.high:,}"
    default = f"`{setting.default}`" if setting.default != "" else "none"
    return f"| `{key}` | {values} | {default} | {EFFECTS[setting.effect]} |"


def test_the_reference_has_every_setting_as_it_is_declared():
    assert [row(*item) for item in SETTINGS.items() if row(*item) not in REFERENCE] == []
    assert [key for key in page.SETTINGS if f"| `{key}` |" not in REFERENCE] == []


def test_the_images_page_has_every_setting_as_it_is_declared():
    text = (ROOT / "docs/images.md").read_text(encoding="utf-8")
    starts = [row(*item).rsplit("|", 2)[0] for item in images.SETTINGS.items()]
    assert [start for start in starts if start not in text] == []


def test_every_key_of_evaluate_is_on_one_of_its_pages():
    pages = ("evaluate", "pictures", "experiments")
    text = "".join(path.read_text(encoding="utf-8") for path in PAGES if path.stem in pages)
    assert [key for key in evaluate.SETTINGS if f"`{key}`" not in text] == []
    starts = [row(key, evaluate.SETTINGS[key]).rsplit("|", 2)[0] for key in evaluate.DETAILS]
    assert [start for start in starts if start not in text] == []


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

"""A name that a release of the manual has used stays importable."""

import re
from importlib import import_module

import pytest

from unfold_build.places import ROOT

PUBLISHED = {
    "data.digits": "load_digits",
    "data.embeddings": "read_embeddings",
    "data.shapes": "make_points",
    "data.tables": "Choice default_choice read_table select",
    "evaluate": "compare load report",
    "evaluate.probe": "fit_probe",
    "features.formula": "parse",
    "features.handmade": "polar",
    "labs.concepts.chart": "axis bars chart curve marker",
    "labs.concepts.figure": "Figure Picture slider",
    "labs.concepts.plane": "area arrows dial dots handle image label paths plane points regions",
    "labs.drawing.chart": "axis bars chart curve marker",
    "nn.operations": "cross_entropy product relu",
    "projections.tsne": "TSNE",
    "projections.umap": "UMAP",
    "work": "finish",
}


@pytest.mark.parametrize("module", PUBLISHED)
def test_a_published_name_can_be_imported(module):
    found = import_module(f"unfold_lab.{module}")
    assert [name for name in PUBLISHED[module].split() if not hasattr(found, name)] == []


def test_the_manual_imports_only_published_names():
    text = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md"))
    lines = re.findall(r"^from unfold_lab\.(\S+) import (.*)", text, re.MULTILINE)
    assert lines
    for module, names in lines:
        assert set(names.split(", ")) <= set(PUBLISHED[module].split())

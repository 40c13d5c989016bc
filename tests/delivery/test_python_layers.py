"""The Python layers of docs/architecture.md."""

import re

from unfold_build.places import LAB


def test_the_mathematics_knows_no_lab():
    users = {
        path.relative_to(LAB).parts[0]
        for path in LAB.rglob("*.py")
        if re.search(r"(from|import) unfold_lab\.labs", path.read_text(encoding="utf-8"))
    }
    assert users == {"labs", "browser.py"}

"""Writes the reference's tables of link keys from the settings' declarations."""

import re
from itertools import groupby

from unfold_build.generated.declarations import all_settings, declared
from unfold_build.generated.strings import catalogues
from unfold_build.places import ROOT
from unfold_lab.labs.setting import Choice, Integers, Names, Setting, Text

REFERENCE = ROOT / "docs" / "reference.md"
TABLE = re.compile(r"(<!-- settings: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
RESTARTS = {"data", "net"}


def write() -> None:
    REFERENCE.write_text(up_to_date(), encoding="utf-8")


def up_to_date() -> str:
    text = REFERENCE.read_text(encoding="utf-8")
    return TABLE.sub(lambda found: found[1] + _table(found[2]) + found[3], text)


def _table(lab: str) -> str:
    strings, settings = catalogues()["en"], all_settings()[lab]
    rows, above = [("Key", "Values", "Default", "Means"), ("---",) * 4], ""
    for key, setting in settings.items():
        means = setting.means or strings.get(declared(lab, key, setting, strings)["label"], "")
        applies = "; ".join(_condition(*each, settings) for each in setting.when.items())
        notes = [means, "applies as above" if applies and applies == above else applies]
        above = applies
        name = f"`{key}`" + "†" * (setting.effect in RESTARTS)
        default = f"`{setting.default}`" if setting.default != "" else ""
        rows.append((name, _values(setting), default, "; ".join(filter(None, notes))))
    alike = groupby(rows, key=lambda row: row[1:])
    merged = [(", ".join(row[0] for row in group), *cells) for cells, group in alike]
    return "".join(f"| {' | '.join(row)} |\n" for row in merged)


def _values(setting: Setting) -> str:
    match setting:
        case Choice():
            return _listed(setting.choices)
        case Names():
            return f"a comma list from {_listed(setting.choices)}"
        case Integers():
            return f"up to {setting.most} of {setting.low} to {setting.high}, with commas"
        case Text():
            return f"up to {setting.max_length:,} characters"
    return f"{setting.low:,} to {setting.high:,}"


def _condition(key: str, values: tuple[str | int, ...], settings: dict[str, Setting]) -> str:
    others = tuple(each for each in getattr(settings[key], "choices", ()) if each not in values)
    if others and len(others) < len(values):
        return f"unless `{key}` is {_listed(others)}"
    return f"when `{key}` is {_listed(values)}"


def _listed(values: tuple[str | int, ...]) -> str:
    return ", ".join(f"`{value}`" for value in values)

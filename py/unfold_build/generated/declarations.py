"""The settings and constants of each lab, as TypeScript."""

import json
from dataclasses import asdict
from importlib import import_module

from unfold_lab.labs import page


def declarations() -> str:
    modules = {"page": page} | {
        lab: import_module(f"unfold_lab.labs.{lab}.settings") for lab in page.LABS
    }
    lines = []
    for name, module in modules.items():
        settings = {
            key: {"kind": type(setting).__name__.lower(), **asdict(setting)}
            for key, setting in module.SETTINGS.items()
        }
        exported = {"settings": settings, **getattr(module, "CONSTANTS", {})}
        lines.append(f"export const {name.upper()} = {json.dumps(exported, indent=2)} as const;\n")
    parts = {lab: modules[lab].PARTS for lab in page.LABS}
    lines.append(f"export const OWN_PARTS = {json.dumps(parts, indent=2)} as const;\n")
    return "".join(lines)

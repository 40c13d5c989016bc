"""Compiles the TypeScript: the page, the scripts it loads on demand, and the SIMD kernels."""

import json
from dataclasses import dataclass
from pathlib import Path

from unfold_build.archives import files_under
from unfold_build.cache import cached, empty
from unfold_build.commands import run
from unfold_build.places import CACHE, NODE_MODULES, ROOT, SCRIPTS
from unfold_lab.labs.page import LABS

KERNELS = ROOT / "app" / "engine" / "kernels"


@dataclass(frozen=True)
class Bundles:
    script: str
    style: str
    service_worker: str
    head_start: str
    on_demand: dict[str, bytes]
    sources: list[str]


def bundle() -> Bundles:
    folder = empty(CACHE / "bundles")
    later_labs = [ROOT / "app" / "labs" / lab / "lab.ts" for lab in LABS[1:]]
    parts = sorted(ROOT.glob("app/*/entry.ts"))
    on_demand = sorted(ROOT.glob("app/**/*.ondemand.ts*"))
    run("node", SCRIPTS / "bundle.mjs", folder, *later_labs, *parts, *on_demand)
    files = {path.name: path.read_bytes() for path in sorted(folder.iterdir())}
    return Bundles(
        script=files.pop("main.js").decode(),
        style=files.pop("main.css").decode(),
        service_worker=files.pop("sw.js").decode(),
        head_start=files.pop("head-start.js").decode(),
        sources=json.loads(files.pop("sources.json")),
        on_demand=files,
    )


def kernels() -> bytes:
    compiler = NODE_MODULES / "assemblyscript"
    config = KERNELS / "asconfig.json"

    def compile_kernels(folder: Path) -> None:
        run("node", compiler / "bin/asc.js", "--config", config, "-o", folder / "kernels.wasm")

    inputs = [compiler / "package.json", config, *files_under(KERNELS / "assembly").values()]
    return (cached("kernels", inputs, compile_kernels) / "kernels.wasm").read_bytes()

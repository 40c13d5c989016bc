"""Splits the library into what start-up needs and packs that are fetched on first import."""

import ast
import json
import re
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

from unfold_build.archives import files_under, zipped
from unfold_build.cache import cached
from unfold_build.library import lab_files, library, run_in_pyodide
from unfold_build.places import LAB, SCRIPTS

# A pack holds these modules, all below them, and whatever else importing them loads.
PACKS = {
    "formulas": ["lark"],
    "text": [
        "charset_normalizer",
        *(f"encodings.{codec}" for codec in ("cp949", "cp1252", "utf_8_sig")),
        *(f"encodings.utf_16{order}" for order in ("", "_be", "_le")),
    ],
    "workbooks": ["openpyxl", "et_xmlfile", "xml", "encodings.cp437"],
    "gradients": ["autograd"],
    "random": ["numpy.random"],
}

# Modules of the core that are too large to come with it, each with all that is below it.
CORE_PACKS = {
    "embeddings.zip": ["data.embeddings"],
    "evaluate-lab.zip": ["labs.evaluate", "features.hog"],
    "digits.zip": ["data.digit_rows"],
    "encoders.zip": [
        *("labs.images", "objectives", "projections"),
        *(f"nn.{name}" for name in ("convolution", "model", "operations", "trainer")),
    ],
    "scores.zip": [
        *(f"evaluate.{name}" for name in ("calibration", "case", "checks", "clustering", "kmeans")),
        *(f"evaluate.{name}" for name in ("difference", "notebook", "parts", "probing")),
        *(f"evaluate.{name}" for name in ("retrieval", "summary")),
    ],
}

# Networks, mail, terminals and tools. These ship only where a trace finds them in use.
NEVER_SPARE = re.compile(
    r"(_pydatetime|_pyio|argparse|bdb|cmd|compileall|concurrent|configparser|email|ftplib|html|http"
    r"|imaplib|mailbox|modulefinder|optparse|pickletools|plistlib|poplib|profile|pstats|smtplib"
    r"|socket|socketserver|sqlite3|ssl|tarfile|trace|urllib/(request|robotparser)|wave)[./]"
)

Files = dict[str, Path]


def python_assets() -> dict[str, bytes]:
    """python.zip boots Python; numpy.zip and lab.zip follow at once; the packs wait."""
    compiled = library()
    imports = sorted(name for name in _lab_imports() if _owner(name) is None)
    inputs = (compiled.name, " ".join(imports), Path(__file__), SCRIPTS / "trace_imports.py")
    folder = cached("packs", inputs, lambda out: _split(compiled, imports, out))
    assets = {path.name: path.read_bytes() for path in sorted(folder.glob("*.zip"))}
    index = json.loads((folder / "packs.json").read_bytes())
    core = lab_files(compiled)
    for pack, roots in CORE_PACKS.items():
        prefixes = tuple(f"{LAB.name}.{root}." for root in roots)
        modules = {name for name in map(_module, core) if f"{name}.".startswith(prefixes)}
        files = _only(core, modules)
        assets[pack], core = zipped(files), _without(core, [files])
        index |= dict.fromkeys(sorted(modules), pack)
    listed = {"unfold_lab/packs.json": json.dumps(index).encode()}
    return assets | {"lab.zip": zipped(core | listed)}


def _split(compiled: Path, imports: list[str], out: Path) -> None:
    loaded = _trace(compiled, {"start": imports} | PACKS, out / "trace")
    stdlib, packages = files_under(compiled / "stdlib"), files_under(compiled / "packages")
    packages = {name: path for name, path in packages.items() if ".dist-info/" not in name}
    start = {"python": _only(stdlib, loaded["start"]), "numpy": _only(packages, loaded["start"])}
    later = _without(stdlib | packages, start.values())
    packs = {
        pack: {
            name: path
            for name, path in later.items()
            if (owner := _owner(_module(name))) == pack
            or (owner is None and _module(name) in loaded[pack])
        }
        for pack in PACKS
    }
    # No trace sees every import made inside a function, so the rest stays within reach.
    spare = {name: path for name, path in stdlib.items() if not NEVER_SPARE.match(name)}
    for pack, files in {"spare-python": spare, "spare-packages": packages}.items():
        packs[pack] = _without(files, [*start.values(), *packs.values()])
    for pack, files in (start | packs).items():
        (out / f"{pack}.zip").write_bytes(zipped(files))
    # Where two packs hold a module, the later entry wins: the smaller pack.
    largest_first = sorted(packs, key=lambda pack: -(out / f"{pack}.zip").stat().st_size)
    index = {
        _module(name): f"{pack}.zip"
        for pack in largest_first
        for name in packs[pack]
        if name.endswith((".pyc", ".so"))
    }
    (out / "packs.json").write_text(json.dumps(index))


def _trace(compiled: Path, wanted: dict[str, list[str]], folder: Path) -> dict[str, set[str]]:
    shutil.copytree(compiled / "packages", folder / "packages")
    (folder / "wanted.json").write_text(json.dumps(wanted))
    run_in_pyodide("trace_imports.py", folder, compiled / "stdlib.zip")
    loaded = json.loads((folder / "loaded.json").read_text())
    shutil.rmtree(folder)
    return {pack: set(modules) for pack, modules in loaded.items()}


def _lab_imports() -> set[str]:
    """What the core imports from outside itself, inside functions too."""
    names = {name for path in LAB.rglob("*.py") for name in _imports(ast.parse(path.read_bytes()))}
    return {name for name in names if not name.startswith("unfold_")}


def _imports(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Import(names=aliases):
            yield from (alias.name for alias in aliases)
        case ast.ImportFrom(module=str(module), level=0):
            yield module
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imports(child)


def _module(file: str) -> str:
    return file.split(".", maxsplit=1)[0].removesuffix("/__init__").replace("/", ".")


def _owner(module: str) -> str | None:
    for pack, roots in PACKS.items():
        if any(f"{module}.".startswith(f"{root}.") for root in roots):
            return pack
    return None


def _only(files: Files, modules: set[str]) -> Files:
    return {name: path for name, path in files.items() if _module(name) in modules}


def _without(files: Files, others: Iterable[Files]) -> Files:
    taken = {name for other in others for name in other}
    return {name: path for name, path in files.items() if name not in taken}

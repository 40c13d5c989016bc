"""Splits the library into what start-up needs and packs that are fetched on first import."""

import json
import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from unfold_build.archives import files_under, zipped
from unfold_build.cache import cached
from unfold_build.core_packs import split_core
from unfold_build.imports import imports, is_under, module_of, parsed
from unfold_build.library import lab_files, library, run_in_pyodide
from unfold_build.places import LAB, SCRIPTS

# A pack holds these modules, all below them, and whatever else importing them loads.
PACKS = {
    "formulas": ["lark"],
    "text": [
        "charset_normalizer",
        *(f"encodings.{codec}" for codec in ("cp949", "cp1252", "utf_8_sig", "latin_1")),
        *(f"encodings.{codec}" for codec in ("cp932", "gb18030", "cp950", "cp1250", "cp1251")),
        *(f"encodings.utf_16{order}" for order in ("", "_be", "_le")),
    ],
    "workbooks": ["openpyxl", "et_xmlfile", "xml", "encodings.cp437"],
    "toml": ["tomllib"],
    "gradients": ["autograd"],
    "random": ["numpy.random"],
}

# Networks, mail, terminals and tools. These ship only where a trace finds them in use.
NEVER_SPARE = re.compile(
    r"(_pydatetime|_pyio|argparse|bdb|cmd|compileall|concurrent|configparser|email|ftplib|html|http"
    r"|imaplib|mailbox|modulefinder|optparse|pickletools|plistlib|poplib|profile|pstats|smtplib"
    r"|socket|socketserver|sqlite3|ssl|tarfile|trace|urllib/(request|robotparser)|wave"
    r"|_markupbase|_ssl|asyncio/__main__|filecmp|logging/(config|handlers)|pyclbr|tabnanny|zipapp"
    r"|pyodide/(console|http|_nodesock_transport)|numpy/(conftest|linalg/lapack_lite|ma/testutils)"
    r"|numpy/ma/(API_CHANGES|README))[./]"
)

Files = dict[str, Path]


def python_assets() -> dict[str, bytes]:
    """python.zip boots Python; numpy.zip and lab.zip follow at once; the packs wait."""
    compiled, core = library(), parsed(LAB)
    used = {name for tree in core.values() for name, _ in imports(tree, in_functions=True)}
    wanted = sorted(name for name in used if not name.startswith("unfold_") and not _owner(name))
    inputs = (compiled.name, " ".join(wanted), Path(__file__), SCRIPTS / "trace_imports.py")
    folder = cached("packs", inputs, lambda out: _split(compiled, wanted, out))
    assets = {path.name: path.read_bytes() for path in sorted(folder.glob("*.zip"))}
    index = json.loads((folder / "packs.json").read_bytes())
    files, (start, packs) = lab_files(compiled), split_core(core)
    for pack, modules in packs.items():
        assets[f"{pack}.zip"] = zipped(_only(files, modules))
        index |= dict.fromkeys(sorted(modules - index.keys()), f"{pack}.zip")
    listed = {"unfold_lab/packs.json": json.dumps(index).encode()}
    return assets | {"lab.zip": zipped(_only(files, start) | listed)}


def _split(compiled: Path, wanted: list[str], out: Path) -> None:
    loaded = _trace(compiled, {"start": wanted} | PACKS, out / "trace")
    stdlib, packages = files_under(compiled / "stdlib"), files_under(compiled / "packages")
    packages = {name: path for name, path in packages.items() if ".dist-info/" not in name}
    start = {"python": _only(stdlib, loaded["start"]), "numpy": _only(packages, loaded["start"])}
    later = _without(stdlib | packages, start.values())
    packs = {
        pack: {
            name: path
            for name, path in later.items()
            if (owner := _owner(module_of(name))) == pack
            or (owner is None and module_of(name) in loaded[pack])
        }
        for pack in PACKS
    }
    # No trace sees every import made inside a function, so the rest stays within reach.
    for pack, files in {"spare-python": stdlib, "spare-packages": packages}.items():
        spare = {name: path for name, path in files.items() if not NEVER_SPARE.match(name)}
        packs[pack] = _without(spare, [*start.values(), *packs.values()])
    for pack, files in (start | packs).items():
        (out / f"{pack}.zip").write_bytes(zipped(files))
    # Where two packs hold a module, the later entry wins: the smaller pack.
    largest_first = sorted(packs, key=lambda pack: -(out / f"{pack}.zip").stat().st_size)
    index = {
        module_of(name): f"{pack}.zip"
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


def _owner(module: str) -> str | None:
    return next((pack for pack, roots in PACKS.items() if is_under(module, *roots)), None)


def _only(files: Files, modules: set[str]) -> Files:
    return {name: path for name, path in files.items() if module_of(name) in modules}


def _without(files: Files, others: Iterable[Files]) -> Files:
    taken = {name for other in others for name in other}
    return {name: path for name, path in files.items() if name not in taken}

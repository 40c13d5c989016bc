"""Installs the pinned tools into .venv/ and node_modules/."""

import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Literal

from unfold_build.commands import BuildError, python, run
from unfold_build.places import NODE_MODULES, ROOT, VENV, VENV_PYTHON

OLDEST_NODE = 20


def install(group: Literal["build", "test", "full"]) -> None:
    _require_node()
    lock = ROOT / "package-lock.json"
    if not _is_copy(NODE_MODULES / lock.name, lock):
        print("Installing the Node packages", flush=True)
        run("npm", "ci", "--ignore-scripts", "--include=dev", "--loglevel=error")
        shutil.copy(lock, NODE_MODULES)
    lock = ROOT / "requirements" / f"{group}.txt"
    if not (VENV_PYTHON.exists() and _is_copy(VENV / lock.name, lock)):
        print("Installing the Python packages", flush=True)
        _create_venv()
        python("-m", "pip", "install", "-qq", "--no-deps", "--no-compile", "-r", lock)
        shutil.copy(lock, VENV)


def _is_copy(copy: Path, original: Path) -> bool:
    return copy.exists() and copy.read_bytes() == original.read_bytes()


def _require_node() -> None:
    node = shutil.which("node")
    if not (node and shutil.which("npm")):
        raise BuildError(f"Unfold needs Node.js {OLDEST_NODE} or newer, with npm, on the PATH.")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.removeprefix("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Unfold needs Node.js {OLDEST_NODE} or newer; this is {version}.")


def _create_venv() -> None:
    if VENV_PYTHON.exists():
        return
    if not importlib.util.find_spec("ensurepip"):
        raise BuildError("Unfold needs Python's venv module (Debian: apt install python3-venv).")
    run(sys.executable, "-m", "venv", "--clear", VENV)

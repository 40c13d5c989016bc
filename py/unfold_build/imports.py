"""What Python files import, read from their source."""

import ast
from collections.abc import Iterator
from pathlib import Path


def module_of(file: str) -> str:
    """a/b.pyc and a/b/__init__.py both give a.b."""
    return file.split(".", maxsplit=1)[0].removesuffix("/__init__").replace("/", ".")


def is_under(module: str, *roots: str) -> bool:
    return any(f"{module}.".startswith(f"{root}.") for root in roots)


def parsed(package: Path) -> dict[str, ast.Module]:
    return {
        module_of(path.relative_to(package.parent).as_posix()): ast.parse(path.read_bytes())
        for path in package.rglob("*.py")
    }


def imports(node: ast.AST, *, in_functions: bool) -> Iterator[tuple[str, list[str]]]:
    """Each module with the names that are taken from it, which may be modules too."""
    match node:
        case ast.Import(names=aliases):
            yield from ((alias.name, []) for alias in aliases)
        case ast.ImportFrom(module=str(module), names=aliases, level=0):
            yield module, [alias.name for alias in aliases]
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            pass
        case ast.FunctionDef() if not in_functions:
            pass
        case _:
            for child in ast.iter_child_nodes(node):
                yield from imports(child, in_functions=in_functions)

"""Takes files out of gzip and zip, within the limit of size."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from unfold_lab.data.files.request import File
from unfold_lab.problem import Problem

if TYPE_CHECKING:  # They are slow to import, and most files are no archives.
    from zipfile import ZipFile, ZipInfo

_CLUTTER = re.compile(r"(^|/)(__MACOSX/|\.|readme|licen[cs]e|thumbs\.db)|/$", re.IGNORECASE)
# These make a zip a format of its own, or some other program's document.
_OWN_FORMAT = re.compile(r"^xl/|^\[Content_Types\]|^mimetype$|\.npy$|\.pkl$")


@contextmanager
def refusing_damage(file: str, key: str = "own.damaged") -> Iterator[None]:
    try:
        yield
    except (Problem, ImportError, MemoryError):  # These two are no fault of the file's.
        raise
    except Exception as error:  # zipfile, zlib and each parser have their own.
        raise Problem(key, file=file) from error


def members(file: File) -> "tuple[ZipFile, list[ZipInfo]]":
    import zipfile

    is_npz = b".npy" in file.content[:300]
    with refusing_damage(file.name, "own.damaged" if is_npz else "table.not_a_workbook"):
        # zipfile's own default would have the page fetch a codec.
        archive = zipfile.ZipFile(io.BytesIO(file.content), metadata_encoding="latin-1")
    return archive, [m for m in archive.infolist() if not _CLUTTER.search(m.filename)]


def unpacked(file: File) -> list[File]:
    """The one or two files inside it, or else the file itself."""
    if file.content.startswith(b"\x1f\x8b"):
        import gzip

        with refusing_damage(file.name), gzip.open(io.BytesIO(file.content)) as stream:
            content = stream.read(file.limits.size + 1)
        file.limits.check_unpacked(file.name, len(content))
        return [file._replace(name=file.name.removesuffix(".gz"), content=content)]
    if not file.content.startswith(b"PK\x03\x04"):
        return [file]
    archive, inside = members(file)
    is_mixed = len(inside) == 2 and sum(m.filename.endswith(".npy") for m in inside) == 1
    if not is_mixed and any(_OWN_FORMAT.search(member.filename) for member in inside):
        return [file]
    if not 1 <= len(inside) <= 2:
        raise Problem("own.zip_of_many", file=file.name, count=len(inside))
    file.limits.check_unpacked(file.name, sum(member.file_size for member in inside))
    with refusing_damage(file.name):
        return [
            file._replace(name=m.filename.rpartition("/")[2], content=archive.read(m))
            for m in inside
        ]

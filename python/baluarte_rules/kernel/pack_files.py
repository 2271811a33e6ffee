"""Gets a pack's files out of its folder or zip, within limits and never from outside it."""

import io
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, NoReturn

from baluarte_rules.kernel.errors import ContentError, Problem

MANIFEST = "pack.toml"
MAX_ZIP_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_TEXT_BYTES = 2_000_000  # of TOML and .po in all, since those are parsed
MAX_ENTRIES = 1000
_ZIP_ENTRY_MARK = b"PK\x01\x02"
_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")
_TOO_MANY = f"has more than {MAX_ENTRIES:,} files and folders"


class _Entry(NamedTuple):
    path: str
    mode: int
    size: int
    read: Callable[[], bytes]


def files_of(path: Path, name: str) -> tuple[dict[str, bytes], list[Problem]]:
    """By path in small letters, with the mistakes that still leave the rest readable."""
    try:
        listing = _folder_entries(path, "") if path.is_dir() else _zip_entries(path, name)
        entries = list(islice(listing, MAX_ENTRIES + 1))
        if len(entries) > MAX_ENTRIES:
            _refuse(name, _TOO_MANY)
        return _contents(name, [each for each in entries if not stat.S_ISDIR(each.mode)])
    except OSError as error:
        _refuse(name, f"cannot be read: {error.strerror or error}")
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        _refuse(name, f"is neither a folder nor a zip that can be unpacked: {error}")


def _folder_entries(folder: Path, prefix: str) -> Iterator[_Entry]:
    for path in sorted(folder.iterdir()):
        if not _is_hidden(path.name):
            status = path.lstat()
            yield _Entry(prefix + path.name, status.st_mode, status.st_size, path.read_bytes)
            if stat.S_ISDIR(status.st_mode):
                yield from _folder_entries(path, f"{prefix}{path.name}/")


def _zip_entries(path: Path, name: str) -> Iterator[_Entry]:
    if path.stat().st_size > MAX_ZIP_BYTES:
        _refuse(name, f"is larger than {MAX_ZIP_BYTES // 10**6} MB")
    data = path.read_bytes() if path.is_file() else b""
    if data.count(_ZIP_ENTRY_MARK) > 2 * MAX_ENTRIES:  # Opening a zip lists all of it.
        _refuse(name, _TOO_MANY)
    archive = zipfile.ZipFile(io.BytesIO(data))
    for member in archive.infolist():
        inside = member.filename.replace("\\", "/").removeprefix("./")
        parts = inside.split("/")
        if ".." in parts or inside.startswith("/") or ":" in inside:
            _refuse(name, f"holds the path {inside!r}, which leads out of the pack")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            _refuse(name, "is compressed in an unusual way: zip it again with Deflate")
        if member.flag_bits & 1:
            _refuse(name, "has a password: zip it again without one")
        if not any(map(_is_hidden, parts)):
            mode = stat.S_IFMT(member.external_attr >> 16) or stat.S_IFREG
            read = partial(_unzipped, archive, member)
            yield _Entry(inside, mode if parts[-1] else stat.S_IFDIR, member.file_size, read)


def _unzipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size + 1)  # Bounded, whatever the stream really holds.


def _contents(name: str, entries: list[_Entry]) -> tuple[dict[str, bytes], list[Problem]]:
    if sum(each.size for each in entries) > MAX_UNPACKED_BYTES:
        _refuse(name, f"is larger than {MAX_UNPACKED_BYTES // 10**6} MB unpacked")
    texts = [each for each in entries if each.path.lower().endswith((".toml", ".po"))]
    if sum(each.size for each in texts) > MAX_TEXT_BYTES:
        _refuse(name, f"has more than {MAX_TEXT_BYTES // 10**6} MB of .toml and .po files")
    # Zipping a folder, or unzipping one, often puts the pack inside one more folder.
    tops = {each.path.partition("/")[0].lower() + "/" for each in entries}
    top = tops.pop() if len(tops) == 1 else ""
    files: dict[str, bytes] = {}
    problems = []
    for entry in entries:
        path = entry.path.lower().removeprefix(top)
        if not stat.S_ISREG(entry.mode):
            problems.append(Problem(f"{name}/{path}", "", "is a link: put the file itself here"))
        elif path in files:
            problems.append(Problem(f"{name}/{path}", "", "is there twice"))
        else:
            files[path] = entry.read()
    if MANIFEST not in files:
        raise ContentError([Problem(f"{name}/{MANIFEST}", "", "is missing"), *problems])
    return files, problems


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name.lower() in _SYSTEM_FILES


def _refuse(name: str, cause: str) -> NoReturn:
    raise ContentError([Problem(name, "", cause)]) from None

"""The licences of all that a build carries, one file for each part."""

import re
import shutil
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from baluarte.toolchain import cache, process
from baluarte.toolchain.engine import Engine, private_settings
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.game import Game, font_files

FOLDER = "licences"
_HERE = Path(__file__).parent
_CREDITS = re.compile(r"^## Credits\n(.*?)(?=^## |\Z)", re.MULTILINE | re.DOTALL)
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_COMMON_TEXTS = Path("/usr/share/common-licenses")
_DEBIAN_NOTE = """\
These are the copyright files of the Debian packages that the engine and the libraries in
runtime/lib and runtime/glibc were taken from. The texts that they refer to are in common-licenses.
`apt-get source PACKAGE` gives a package's source, and any library may be replaced with another
build of it. Library search paths were changed, unused ICU data is zeroed, and Embree is left out.
"""


def write_shared(
    game: Game, folder: Path, python_licence: Path, packages: Iterable[metadata.Distribution]
) -> None:
    """Write what every build needs."""
    folder.mkdir()
    own = (game.project / "LICENSE").read_text(encoding="utf-8")
    cache.write(folder / "Baluarte.txt", own)
    cache.write(folder / "Instruments.txt", _instruments(game.project, own))
    shutil.copyfile(font_files() / "OFL.txt", folder / "Fredoka One.txt")
    shutil.copyfile(_engine_notices(game.engine), folder / "Godot.txt")
    shutil.copyfile(python_licence, folder / "Python.txt")
    for package in packages:
        files = [file for file in package.files or () if _LICENCE_FILE.match(file.name)]
        if files:
            cache.write(folder / f"{package.name}.txt", b"\n".join(f.read_binary() for f in files))
        else:
            print(f"No licence was found for {package.name}: add it to {FOLDER}/.", file=sys.stderr)


def write_for_libraries(folder: Path, binaries: Iterable[Path]) -> None:
    """Write the copyright files of the Debian packages that these came from."""
    binaries = [binary.resolve() for binary in binaries]
    unpacked = [binary for binary in binaries if binary.is_relative_to(cache.root().resolve())]
    # Nothing records which unpacked package a file came from, so all their notices travel.
    roots = {parent for path in unpacked for parent in path.parents if cache.is_complete(parent)}
    notices = [notice for root in roots for notice in root.glob("usr/share/doc/*/copyright")]
    for binary in sorted(set(binaries) - set(unpacked)):
        if notice := _installed_notice(binary):
            notices.append(notice)
        else:
            print(f"No licence was found for {binary}: add it to {FOLDER}/.", file=sys.stderr)
    for notice in filter(Path.is_file, notices):
        cache.write(folder / "libraries" / f"{notice.parent.name}.txt", notice.read_bytes())
    if notices:
        cache.write(folder / "libraries/README.txt", _DEBIAN_NOTE)
        if _COMMON_TEXTS.is_dir():
            shutil.copytree(_COMMON_TEXTS, folder / "libraries" / _COMMON_TEXTS.name)


def _installed_notice(binary: Path) -> Path | None:
    if shutil.which("dpkg-query") is None:
        return None
    # By folder and name alone, since a package may know /usr/lib as /lib.
    found = process.attempt(["dpkg-query", "--search", f"*/{binary.parent.name}/{binary.name}"])
    notice = Path("/usr/share/doc", found.stdout.partition(":")[0], "copyright")
    return notice if found.returncode == 0 and notice.is_file() else None


def _instruments(project: Path, mit_licence: str) -> str:
    credits = _CREDITS.search((project / "docs/sound.md").read_text(encoding="utf-8"))
    if credits is None:
        raise ToolchainError("docs/sound.md has no Credits section, which builds must carry.")
    terms = mit_licence[mit_licence.index("Permission is hereby granted") :]
    return f"{credits[1].strip()}\n\nThe sound font's MIT licence:\n\n{terms}"


def _engine_notices(engine: Engine) -> Path:
    script = _HERE / "engine_notices.gd"

    def build(folder: Path) -> None:
        target = folder / "Godot.txt"
        command: list[str | Path] = [engine.path, "--headless", "--script", script, "--", target]
        said = process.run(command, "read Godot's licences", cwd=folder, env=private_settings())
        if not target.is_file():
            raise ToolchainError(f"Could not read Godot's licences:\n{process.tail(said)}")

    key = cache.digest(engine.version, script.read_bytes())
    return cache.entry(f"notices/{key}", build) / "Godot.txt"

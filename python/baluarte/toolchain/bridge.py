"""Puts the Python bridge into a Godot project."""

import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from baluarte.file_replace import replace
from baluarte.toolchain import cache, process, progress
from baluarte.toolchain.engine import Engine, identify, private_settings
from baluarte.toolchain.lock import locked

FOLDER = ".bridge"
LIBRARY_NAMES = {
    "linux": "libgodot_python.so",
    "macos": "libgodot_python.dylib",
    "windows": "godot_python.dll",
}
LIBRARY_NAME = LIBRARY_NAMES[{"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")]
PACKAGE = Path(__file__).resolve().parents[2] / "godot"
# Every system is listed, because a pack made here may be played on any of them.
_LIBRARIES = "".join(f'{key} = "res://{FOLDER}/{name}"\n' for key, name in LIBRARY_NAMES.items())
_EXTENSION_FILE = "python.gdextension"
_EXTENSION = f"""\
[configuration]

entry_symbol = "godot_python_init"
compatibility_minimum = "4.6"
reloadable = false

[libraries]

{_LIBRARIES}"""
_GENERATE = """\
import sys
from pathlib import Path
sys.path.insert(0, sys.argv[1])
from godot.generate import generate
generate(*map(Path, sys.argv[2:]))
"""


def check_python(project: Path) -> None:
    """Before a first set-up downloads anything large, raise unless Godot can embed this Python."""
    if not (project / FOLDER / "stamp").exists():
        from baluarte.toolchain import interpreter

        interpreter.shared_library()


def install(project: Path, engine: Engine | Path) -> None:
    """Let `project` attach the scripts in its python/ folder. Does nothing if it already can."""
    if isinstance(engine, Path):
        engine = identify(engine)
    project = project.resolve()
    folder = project / FOLDER
    stamp = cache.digest(
        _EXTENSION,
        (str(project), sys.prefix, sys.version, engine.version),
        [cache.file_stamp(path) for path in (PACKAGE / "entry.c", *_generator_sources())],
    )
    if _is_current(project, stamp):
        return
    with locked(folder / "install.lock"):
        if not _is_current(project, stamp):
            (folder / "stamp").unlink(missing_ok=True)
            _install(project, engine)
            cache.write(folder / "stamp", stamp)


def is_held_by_editor(project: Path) -> bool:
    """Whether an open editor keeps a second one from loading the bridge, as it does on Windows.

    There every editor loads a copy under this one name, which it must first delete.
    """
    try:
        (project / FOLDER / f"~{LIBRARY_NAME}").unlink(missing_ok=True)
    except PermissionError:
        return True
    return False


def runtime_config(libpython: Path, executable: Path, scripts: Path, paths: Iterable[Path]) -> str:
    """The text of runtime.cfg. Relative paths start at the entry library's folder."""
    settings = [("libpython", libpython), ("executable", executable), ("scripts", scripts)]
    settings += [("path", path) for path in paths]
    return "".join(f"{key}={value}\n" for key, value in settings)


def _is_current(project: Path, stamp: str) -> bool:
    folder = project / FOLDER
    config = cache.read_text(folder / "runtime.cfg") or ""
    libpython = config.partition("\n")[0].removeprefix("libpython=")
    needed = [folder / LIBRARY_NAME, folder / "generated", project / _EXTENSION_FILE]
    return (
        cache.read_text(folder / "stamp") == stamp
        and all(path.exists() for path in needed)
        and Path(libpython).is_file()
        and f"res://{_EXTENSION_FILE}" in _listed_extensions(project)
    )


def _install(project: Path, engine: Engine) -> None:
    from baluarte.toolchain import compiler, interpreter

    folder = project / FOLDER
    scripts = project / "python"
    paths = [Path("generated"), *interpreter.site_packages()]
    if scripts != PACKAGE.parent:
        paths.insert(1, PACKAGE.parent)
    config = runtime_config(interpreter.shared_library(), interpreter.executable(), scripts, paths)
    cache.write(folder / "runtime.cfg", config)
    library = compiler.shared_library(PACKAGE / "entry.c", LIBRARY_NAME)
    cache.write(folder / LIBRARY_NAME, library.read_bytes())
    _copy_bindings(_bindings(engine), folder)
    cache.write(project / _EXTENSION_FILE, _EXTENSION)
    # Unless the extension is listed before the first import, that import aborts as it exits.
    listed = dict.fromkeys([*_listed_extensions(project), f"res://{_EXTENSION_FILE}"])
    cache.write(project / ".godot/extension_list.cfg", "".join(f"{path}\n" for path in listed))


def _listed_extensions(project: Path) -> list[str]:
    return (cache.read_text(project / ".godot/extension_list.cfg") or "").splitlines()


def _generator_sources() -> list[Path]:
    return sorted(PACKAGE.glob("generate/*.py"))


def _bindings(engine: Engine) -> Path:
    def dump(folder: Path) -> None:
        for option in ("--dump-extension-api", "--dump-gdextension-interface"):
            command: list[str | Path] = [engine.path, "--headless", option]
            process.run(command, "read Godot's API", cwd=folder, env=private_settings())

    def build(folder: Path) -> None:
        with progress.step("Generating the bindings"):
            api = cache.entry(f"api/{cache.digest(engine.version)}", dump)
            dumps = [api / "extension_api.json", api / "gdextension_interface.h"]
            generate = [sys.executable, "-P", "-X", "utf8", "-c", _GENERATE]
            process.run([*generate, PACKAGE.parent, *dumps, folder], "generate the bindings")
            process.run([sys.executable, "-m", "compileall", "-q", folder], "compile the bindings")

    sources = [source.read_bytes() for source in _generator_sources()]
    key = cache.digest(engine.version, sys.implementation.cache_tag, sources)
    return cache.entry(f"bindings/{key}", build)


def _copy_bindings(bindings: Path, folder: Path) -> None:
    generated = folder / "generated"
    with tempfile.TemporaryDirectory(dir=folder) as work:
        cache.copy_entry(bindings, Path(work, "new"))
        if generated.exists():
            replace(generated, Path(work, "old"))
        replace(Path(work, "new"), generated)

"""The third-party packages of a build: those of the game's dependencies that its scripts import."""

import sys
from collections.abc import Callable, Mapping
from importlib import metadata
from importlib.metadata import Distribution
from pathlib import Path

from packaging.requirements import Requirement

from baluarte.toolchain import cache, process, progress
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export.windows_python import VERSION

_GAME = "baluarte"
# pip reads a requirement's conditions for the machine that it runs on, whatever it downloads for.
_WINDOWS = {
    "os_name": "nt",
    "platform_machine": "AMD64",
    "platform_system": "Windows",
    "sys_platform": "win32",
}


def installed(imported: Mapping[str, str]) -> list[Distribution]:
    """The packages of these modules and all that they need. Each module names its script."""
    return _with_requirements(imported, {}, _installed)


def for_windows(imported: Mapping[str, str]) -> list[Distribution]:
    """Likewise, as Windows wheels at the versions installed here."""
    return _with_requirements(imported, _WINDOWS, _windows_wheel)


def _with_requirements(
    imported: Mapping[str, str],
    system: Mapping[str, str],
    find: Callable[[Requirement], Distribution],
) -> list[Distribution]:
    found: dict[str, Distribution] = {}
    seen, waiting = set(), _declared(imported)
    while waiting:
        wanted = waiting.pop()
        if wanted not in seen:
            seen.add(wanted)
            package = find(wanted)
            found[package.name] = package
            waiting += _requirements(package, wanted.extras, system)
    return list(found.values())


def _declared(imported: Mapping[str, str]) -> list[Requirement]:
    providers: dict[str, list[Requirement]] = {}
    for wanted in _requirements(metadata.distribution(_GAME), set(), {}):
        for module in {file.parts[0].partition(".")[0] for file in _installed(wanted).files or ()}:
            providers.setdefault(module, []).append(wanted)
    for module, script in imported.items():
        if module not in providers and module not in sys.stdlib_module_names:
            raise ToolchainError(
                f"{script} imports {module}, which is in none of the game's packages. Add its "
                "package to `dependencies` in pyproject.toml, and run `python3 run.py setup`."
            )
    return [wanted for module in imported for wanted in providers.get(module, ())]


def _requirements(
    package: Distribution, extras: set[str], system: Mapping[str, str]
) -> list[Requirement]:
    cases = [{**system, "extra": extra} for extra in ("", *extras)]
    listed = map(Requirement, package.requires or ())
    return [each for each in listed if not each.marker or any(map(each.marker.evaluate, cases))]


def _installed(wanted: Requirement) -> Distribution:
    try:
        return metadata.distribution(wanted.name)
    except metadata.PackageNotFoundError:
        raise ToolchainError(f"{wanted.name} is missing: `pip install {wanted.name}`.") from None


def _windows_wheel(wanted: Requirement) -> Distribution:
    try:
        pin = f"{wanted.name}=={metadata.version(wanted.name)}"
    except metadata.PackageNotFoundError:
        pin = f"{wanted.name}{wanted.specifier}"  # Only Windows needs it.

    def build(folder: Path) -> None:
        pip = [sys.executable, "-I", "-m", "pip", "install", "--no-deps", "--no-compile"]
        options = ["--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:"]
        with progress.step(f"Downloading {pin} for Windows"):
            process.run([*pip, *options, "--target", folder, pin], f"get a Windows wheel of {pin}")

    folder = cache.entry(f"windows-packages/{cache.digest(VERSION, pin)}", build)
    return next(iter(metadata.distributions(path=[str(folder)])))

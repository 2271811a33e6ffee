"""Downloads Debian packages without root, and without touching the system's apt state."""

import platform
import shutil
from pathlib import Path

from baluarte.toolchain import process
from baluarte.toolchain.errors import ToolchainError

_KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
# Hooks act on the system's own caches, and fail or do harm when run for ours.
_HOOKS = ("Pre-Invoke", "Post-Invoke", "Post-Invoke-Success", "Post-Invoke-Stats")


def is_debian() -> bool:
    """Whether this machine is Debian itself, with apt."""
    return _systems()[:1] == ["debian"]


def is_like_debian() -> bool:
    """Also true of Ubuntu and the like, which have Debian's packages but not its suites."""
    return not {"debian", "ubuntu"}.isdisjoint(_systems())


def _systems() -> list[str]:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    return [release["ID"], *release.get("ID_LIKE", "").split()] if shutil.which("apt-get") else []


def unpack(package: Path, folder: Path) -> None:
    """Unpack a .deb under `folder`, running none of its scripts."""
    process.run(["dpkg-deb", "-x", package, folder], f"unpack {package.name}")


class Apt:
    """apt with its lists and downloads in `folder`, where a later run finds them again.

    It reads the machine's own sources, or only `source` if that is given.
    """

    def __init__(self, folder: Path, source: str | None = None) -> None:
        self._folder = folder
        for name in ("lists/partial", "cache/archives/partial", "none"):
            (folder / name).mkdir(parents=True, exist_ok=True)
        (folder / "status").touch()
        (folder / "apt.conf").write_text("".join(f"#clear APT::Update::{h};\n" for h in _HOOKS))
        self._settings = {
            "Dir::State::Lists": folder / "lists",
            "Dir::State::status": folder / "status",
            "Dir::State::extended_states": folder / "extended_states",
            "Dir::Cache": folder / "cache",
            "Dir::Cache::archives": folder / "cache/archives",
            "Acquire::Languages": "none",
            "Acquire::Retries": "2",
        }
        if source is not None:
            (folder / "sources.list").write_text(f"{source}\n", encoding="utf-8")
            self._settings |= {
                "Dir::Etc::SourceList": folder / "sources.list",
                "Dir::Etc::SourceParts": folder / "none",
                "Dir::Etc::Preferences": folder / "status",
                "Dir::Etc::PreferencesParts": folder / "none",
                "APT::Default-Release": "",
            }

    def for_suite(self, suite: str) -> "Apt":
        """An apt for another suite on the Debian mirror that this machine uses."""
        source = f"deb [signed-by={_KEYRING}] {self.mirror()} {suite} main"
        return Apt(self._folder / suite, source)

    def mirror(self) -> str:
        """The address of the Debian mirror that this machine uses."""
        mirror = self._mirror(["apt-get"])
        if mirror is None:
            # apt names its mirrors only once it has their lists.
            output = self._update_what_answers()
            mirror = self._mirror(self._command())
            if mirror is None:
                raise ToolchainError(
                    f"No Debian mirror in apt's sources answered.\n{process.tail(output)}"
                )
        return mirror

    def download_with_dependencies(self, names: list[str]) -> list[Path]:
        """Verified .deb files of these packages and all that they need."""
        self._get("read Debian's package list", "update", "--error-on=any")
        install = ["install", "--yes", "--no-install-recommends", *names]
        archives = self._folder / "cache/archives"
        # An interrupted run may have left versions that the suite has since replaced.
        self._get("tidy earlier downloads", "autoclean")
        self._get(f"download {', '.join(names)}", "--download-only", *install)
        return sorted(archives.glob("*.deb"))

    def download(self, name: str, version: str | None = None) -> Path:
        """The verified .deb of one package: this version if it is on offer, or else the newest."""
        output = self._update_what_answers()
        for old in self._folder.glob("*.deb"):
            old.unlink()
        for wanted in [f"{name}={version}", name] if version else [name]:
            result = process.attempt([*self._command(), "download", wanted], cwd=self._folder)
            if result.returncode == 0:
                return next(self._folder.glob("*.deb"))
        said = process.tail(output + result.stdout)
        raise ToolchainError(f"Could not download {name}:\n{said}")

    def _update_what_answers(self) -> str:
        # A dead third-party source is no reason to stop: what matters is checked afterwards.
        return process.attempt([*self._command(), "update"]).stdout

    def _mirror(self, apt_get: list[str]) -> str | None:
        listing = ["indextargets", "--format", "mirror $(REPO_URI)", "Label: Debian"]
        for line in process.attempt([*apt_get, *listing]).stdout.splitlines():
            if line.startswith("mirror "):
                return line.removeprefix("mirror ")
        return None

    def _get(self, purpose: str, *args: str) -> None:
        process.run([*self._command(), *args], purpose)

    def _command(self) -> list[str]:
        options = [f"-o{name}={value}" for name, value in self._settings.items()]
        return ["apt-get", "-qq", "-c", str(self._folder / "apt.conf"), *options]

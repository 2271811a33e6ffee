"""Godot's official release and export templates, checked against its SHA-512 list."""

import hashlib
import http.client
import os
import shutil
import ssl
import sys
import urllib.error
import urllib.request
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import cast

import truststore

from baluarte.toolchain import cache, progress
from baluarte.toolchain.errors import ToolchainError

RELEASE = "4.6.3-stable"
_RELEASES_URL = "https://github.com/godotengine/godot-builds/releases/download"
_TIMEOUT_SECONDS = 60
_CHUNK_BYTES = 1 << 18


def fetch(entry: str, architecture: str) -> Path:
    """Fetch this machine's editor into a cache entry, and return that folder."""

    def unpack(archive: zipfile.ZipFile, folder: Path) -> None:
        for member in archive.infolist():
            path = Path(archive.extract(member, folder))
            path.chmod(0o755)

    return _entry(entry, RELEASE, f"Godot_v{RELEASE}_{_editor_platform(architecture)}.zip", unpack)


def fetch_template(entry: str, release: str, name: str) -> Path:
    """One export template of a release, such as `linux_debug.x86_64`, kept in a cache entry."""

    def unpack(archive: zipfile.ZipFile, folder: Path) -> None:
        # Every desktop template is kept, because they come in one very large download.
        for member in archive.namelist():
            if Path(member).name.startswith(("linux_", "windows_")):
                target = folder / Path(member).name
                with archive.open(member) as source, target.open("wb") as file:
                    shutil.copyfileobj(source, file)

    archive_name = f"Godot_v{release}_export_templates.tpz"
    template = _entry(entry, release, archive_name, unpack) / name
    if not template.is_file():
        raise ToolchainError(f"Godot {release} has no export template named {name}.")
    return template


def _editor_platform(architecture: str) -> str:
    if sys.platform == "darwin":
        return "macos.universal"
    if sys.platform == "win32":
        return "windows_arm64.exe" if architecture == "arm64" else "win64.exe"
    return f"linux.{architecture}"


def _entry(
    entry: str, release: str, name: str, unpack: Callable[[zipfile.ZipFile, Path], None]
) -> Path:
    def build(folder: Path) -> None:
        download = _download(release, name)
        with progress.step(f"Unpacking {name}"), zipfile.ZipFile(download) as archive:
            unpack(archive, folder)
        download.unlink()

    return cache.entry(entry, build)


def _download(release: str, name: str) -> Path:
    base = f"{(os.environ.get('BALUARTE_GODOT_URL') or _RELEASES_URL).rstrip('/')}/{release}"
    path = cache.root() / "downloads" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    try:
        expected = _listed_sum(base, name)
        if _sum(path) != expected:
            with progress.step(f"Downloading {name}") as report:
                _continue_download(f"{base}/{name}", path, report)
    except (OSError, ValueError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise ToolchainError(
            f"Could not download {name} from {base}: {reason}. Run again to resume."
        ) from error
    if _sum(path) != expected:
        path.unlink()
        raise ToolchainError(f"{name} does not match its SHA-512 sum, so it was discarded.")
    return path


def _open(request: str | urllib.request.Request) -> http.client.HTTPResponse:
    # The system's own certificates, since python.org's Python for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    response = urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS, context=context)
    return cast(http.client.HTTPResponse, response)


def _listed_sum(base: str, name: str) -> str:
    with _open(f"{base}/SHA512-SUMS.txt") as response:
        listing: str = response.read().decode(errors="replace")
    for line in listing.splitlines():
        match line.split():
            case [checksum, listed] if listed.removeprefix("*") == name:
                return checksum.lower()
    raise ToolchainError(f"The release's SHA-512 list has no {name}.")


def _continue_download(url: str, path: Path, report: progress.Report) -> None:
    done = path.stat().st_size
    request = urllib.request.Request(url, headers={"Range": f"bytes={done}-"} if done else {})
    try:
        response = _open(request)
    except urllib.error.HTTPError as error:
        if error.code != http.HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            raise
        # What we hold is as long as the file, yet has the wrong sum.
        response = _open(url)
    if response.status != http.HTTPStatus.PARTIAL_CONTENT:
        done = 0
    length = response.headers.get("Content-Length")
    total = done + int(length) if length else None
    with response, path.open("ab" if done else "wb") as file:
        while chunk := response.read1(_CHUNK_BYTES):
            done += file.write(chunk)
            report(done, total)
    if total is not None and done < total:
        raise ConnectionError("the connection closed early")


def _sum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha512").hexdigest()

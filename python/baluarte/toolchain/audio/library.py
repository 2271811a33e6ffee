"""A project's recipes and scores, and the Ogg files made from them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

from baluarte.toolchain.audio import measures, mixdown, recipe, samples
from baluarte.toolchain.audio.recipe import Recipe
from baluarte.toolchain.audio.score import Score
from baluarte.toolchain.errors import ToolchainError

T = TypeVar("T")

_EFFECT_QUALITY = 0.5
_MUSIC_QUALITY = 0.3


def recipes(project: Path) -> dict[str, Recipe]:
    found: dict[str, Recipe] = {}
    for path in sorted(project.glob("assets/audio/recipes/*.toml")):
        for name, each in _decoded(path, dict[str, Recipe]).items():
            if not name.isidentifier():
                raise ToolchainError(f"{path}: name {name!r} with letters, digits and underscores.")
            if name in found:
                raise ToolchainError(f"{path}: another file has a recipe for {name} already.")
            found[name] = each
    return found


def scores(project: Path) -> dict[str, Score]:
    paths = sorted(project.glob("assets/music/scores/*.toml"))
    return {path.stem: _decoded(path, Score) for path in paths}


def render(project: Path, names: Sequence[str]) -> Iterator[str]:
    """Writes the named sounds, or all of them, and yields each new file's figures."""
    sources: list[tuple[str, Recipe | Score]] = [*recipes(project).items()]
    sources += scores(project).items()
    known = [name for name, _ in sources]
    if unknown := [name for name in names if name not in known]:
        raise ToolchainError(
            f"There is no recipe or score for {', '.join(unknown)}. There are: {', '.join(known)}."
        )
    for name, source in sources:
        if name in names or not names:
            try:
                yield _write(project, name, source)
            except ToolchainError as error:
                raise ToolchainError(f"{name}: {error}") from error


def _write(project: Path, name: str, source: Recipe | Score) -> str:
    if isinstance(source, Recipe):
        path = project / f"assets/audio/{name}.ogg"
        samples.write_ogg(path, recipe.render(name, source), _EFFECT_QUALITY)
        sound = samples.read(path)
        lufs, seam = measures.loudest_moment_lufs(sound), ""
    else:
        path = project / f"assets/music/{name}.ogg"
        samples.write_ogg(path, mixdown.render(source), _MUSIC_QUALITY)
        sound = samples.read(path)
        lufs, seam = measures.loudness_lufs(sound), f"  seam {measures.seam_jump(sound):.2f}"
    return (
        f"{name:16} {len(sound) / samples.RATE_HZ:6.2f} s  {lufs:5.1f} LUFS"
        f"  peak {measures.peak_db(sound):5.1f} dB  {path.stat().st_size / 1000:4.0f} kB{seam}"
    )


def _decoded(path: Path, kind: type[T]) -> T:
    try:
        return msgspec.toml.decode(path.read_text("utf-8-sig"), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise ToolchainError(f"{path}: {error}") from error

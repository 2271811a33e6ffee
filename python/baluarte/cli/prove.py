"""`baluarte prove`: the slow proofs that what players get works away from the checkout."""

import json
import shutil
import tempfile
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

import baluarte_rules as rules
from baluarte.cli.errors import CommandError
from baluarte.toolchain import importer, process
from baluarte.toolchain.export import archive, linux, template, windows
from baluarte.toolchain.game import prepare
from baluarte.toolchain.proofs import bare_root, installing, wine

_BOT = "expert"
_SEED = 1
_AIM_BYTES = 100_000_000


class _Proof(StrEnum):
    LINUX = "linux"
    WINDOWS = "windows"
    INSTALL = "install"


def prove(
    names: Annotated[
        list[_Proof] | None, typer.Argument(help="The proofs to run.", show_default="all")
    ] = None,
) -> None:
    """Play every mode in a bare Debian, under Wine and after `pip install`; takes minutes."""
    proofs = {
        _Proof.LINUX: (bare_root.check_possible, _linux),
        _Proof.WINDOWS: (wine.check_possible, _windows),
        _Proof.INSTALL: (installing.check_possible, _install),
    }
    chosen = {name: proofs[name] for name in names or proofs}
    for check_possible, _ in chosen.values():
        check_possible()
    for name, (_, run) in chosen.items():
        with tempfile.TemporaryDirectory(prefix="baluarte-") as work:
            for finding in run(Path(work)):
                print(f"{name}: {finding}", flush=True)


def _linux(work: Path) -> Iterator[str]:
    root, game = bare_root.make(), prepare()
    (work / "made").mkdir()
    linux.assemble(game, work / "made", template.find_or_fetch(game.engine))
    build, size = _through_archive(work, linux.ARCHIVE)
    yield size
    for stage in _stages():
        yield _judge(stage, bare_root.play(root, build, _play(stage)), "in a bare root")


def _windows(work: Path) -> Iterator[str]:
    (work / "made").mkdir()
    windows.assemble(prepare(), work / "made", wine.stand_in(), None)
    build, size = _through_archive(work, windows.ARCHIVE)
    yield f"{size}, without Godot's template"
    for stage in _stages():
        recording = work / "recording"
        recording.write_bytes(rules.encode_recording(rules.record(_match(stage), rules.Notes())))
        yield _judge(stage, wine.replay(build, recording), "in a replay under Wine")
    said = wine.launcher(build, ["--help"])
    if "--headless" not in said:
        raise CommandError(f"play.cmd --help did not list its options:\n{process.tail(said)}")
    yield "play.cmd answers --help"


def _install(work: Path) -> Iterator[str]:
    for way in installing.WAYS:
        command = installing.install(way, work / way)
        for stage in _stages():
            yield _judge(stage, installing.play(command, _play(stage), work / way), f"from a {way}")


def _through_archive(work: Path, name: str) -> tuple[Path, str]:
    """The build as a player unpacks it, at an awkward path, and a line about its size."""
    archive.write(work / "made", work / name)
    shutil.rmtree(work / "made")
    shutil.unpack_archive(work / name, work / "José Ñ/遊戲")
    size = (work / name).stat().st_size
    remark = f" (over the aim of {_AIM_BYTES / 1e6:.0f} MB)" if size > _AIM_BYTES else ""
    return work / "José Ñ/遊戲/baluarte", f"{name} is {size / 1e6:.1f} MB{remark}"


def _stages() -> list[str]:
    return [mode.stages[0] for mode in rules.MODES]


def _play(stage: str) -> list[str]:
    return [stage, f"--bot={_BOT}", f"--seed={_SEED}", "--headless", "--speed=8", "--json"]


@cache
def _match(stage: str) -> rules.AnyMatch:
    return rules.simulate(stage, _BOT, _SEED)


def _judge(stage: str, said: str, where: str) -> str:
    if errors := importer.logged_errors(said):
        raise CommandError(f"{stage} logged errors {where}:\n{errors}")
    wanted = _match(stage).summary()
    results = [json.loads(line) for line in said.splitlines() if line.startswith("{")]
    if [result["hash"] for result in results] != [wanted["hash"]]:
        raise CommandError(
            f"{stage} did not end with the hash {wanted['hash']} {where}:\n{process.tail(said)}"
        )
    return f"{stage} {wanted['outcome']} {where}, with simulate's hash {wanted['hash']}"

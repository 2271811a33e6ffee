"""`baluarte prove`: the slow proofs that what players get works away from the checkout."""

import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import typer

import baluarte_rules as rules
from baluarte.cli.errors import CommandError
from baluarte.toolchain import importer, process
from baluarte.toolchain import template as templates
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export import archive, linux, pack, windows, windows_python
from baluarte.toolchain.game import Game, prepare
from baluarte.toolchain.proofs import bare_root, installing, wine

_BOT = "expert"
_SEED = 1
_AIM_BYTES = 120_000_000
_PLACE = "José Ñ/遊戲"
# A picture of one colour takes a few kilobytes.
_LEAST_PICTURE_BYTES = 100_000


class _Proof(StrEnum):
    CHECKOUT = "checkout"
    LINUX = "linux"
    WINDOWS = "windows"
    INSTALL = "install"


def prove(
    names: Annotated[
        list[_Proof] | None, typer.Argument(help="The proofs to run.", show_default="all")
    ] = None,
    template: Annotated[
        Path | None,
        typer.Option(metavar="EXE", help="Godot's Windows export template; fetched unless given."),
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Make no archives, and shrink no pictures.")
    ] = False,
) -> None:
    """Play every mode here, in a bare Debian, under Wine and after `pip install`; takes minutes."""
    if template is not None:
        windows.check_template(template)
    proofs: dict[_Proof, tuple[Callable[[], None], Callable[[Path], Iterator[str]]]] = {
        _Proof.CHECKOUT: (lambda: None, _checkout),
        _Proof.LINUX: (bare_root.check_possible, partial(_linux, quick=quick)),
        _Proof.WINDOWS: (wine.check_possible, partial(_windows, template=template, quick=quick)),
        _Proof.INSTALL: (installing.check_possible, _install),
    }
    chosen = {name: proofs[name] for name in names or proofs}
    for check_possible, _ in chosen.values():
        check_possible()
    for name, (_, run) in chosen.items():
        with tempfile.TemporaryDirectory(prefix="baluarte-") as work:
            for finding in run(Path(work)):
                print(f"{name}: {finding}", flush=True)


def _checkout(work: Path) -> Iterator[str]:
    prepare()
    command = [sys.executable, "-I", "-X", "utf8", "-m", "baluarte", "play"]
    home = {"BALUARTE_HOME": str(work)}
    for stage in _stages():
        said = process.run([*command, *_play(stage)], f"play {stage}", env=home)
        yield _judge(stage, said, "in the engine")


def _linux(work: Path, quick: bool) -> Iterator[str]:
    root, game = bare_root.make(), prepare()
    (work / "made").mkdir()
    linux.assemble(game, work / "made", templates.find_or_fetch(game.engine), quick=quick)
    yield _hand_over(work, None if quick else linux.ARCHIVE)
    for stage in _stages():
        said = bare_root.play(root, work / _PLACE / "baluarte", _play(stage))
        yield _judge(stage, said, "in a bare root")


def _windows(work: Path, template: Path | None, quick: bool) -> Iterator[str]:
    game, build = prepare(), work / _PLACE / "baluarte"
    (work / "made").mkdir()
    try:
        template = template or templates.for_windows(game.engine)
    except ToolchainError as error:
        print(error, file=sys.stderr)
        yield from _windows_without_engine(game, work)
        return
    yield f"the template is {template}"
    windows.assemble(game, work / "made", template, None, quick=quick)
    yield _hand_over(work, None if quick else windows.ARCHIVE)
    for stage in _stages():
        yield _judge(stage, wine.launcher(build, _play(stage)), "under Wine")
    said = wine.in_window(build, ["--screenshot=title.png", "--size=1280x720"])
    if errors := importer.logged_errors(said):
        raise CommandError(f"The title screen logged errors under Wine:\n{errors}")
    if (build / "title.png").stat().st_size < _LEAST_PICTURE_BYTES:
        raise CommandError(f"The window was blank under Wine:\n{process.tail(said)}")
    yield "the title screen was drawn in a window under Wine"


def _windows_without_engine(game: Game, work: Path) -> Iterator[str]:
    build = work / "made"
    pack.write(game, windows.PRESET, build / "Baluarte.pck", quick=True)
    shutil.copyfile(wine.stand_in(), build / windows.PROGRAM)
    windows.bundle(game, build, windows.PROGRAM, windows_python.fetch())
    for stage in _stages():
        recording = work / "recording"
        recording.write_bytes(rules.encode_recording(rules.record(_match(stage), rules.Notes())))
        yield _judge(stage, wine.replay(build, recording), "in a replay with no engine")
    said = wine.launcher(build, ["--help"])
    if "--headless" not in said:
        raise CommandError(f"play.cmd --help did not list its options:\n{process.tail(said)}")
    yield "play.cmd answers --help"
    yield "THE GAME WAS NOT PLAYED, because there is no Windows template. Give one with --template."


def _install(work: Path) -> Iterator[str]:
    for way in installing.WAYS:
        command = installing.install(way, work / way)
        for stage in _stages():
            yield _judge(stage, installing.play(command, _play(stage), work / way), f"from a {way}")


def _hand_over(work: Path, name: str | None) -> str:
    """Put the build at an awkward path, through the archive of this name, and describe it."""
    if name is None:
        (work / _PLACE).mkdir(parents=True)
        shutil.move(work / "made", work / _PLACE / "baluarte")
        return "no archive was made"
    archive.write(work / "made", work / name)
    shutil.rmtree(work / "made")
    shutil.unpack_archive(work / name, work / _PLACE)
    size = (work / name).stat().st_size
    remark = f" (over the aim of {_AIM_BYTES / 1e6:.0f} MB)" if size > _AIM_BYTES else ""
    return f"{name} is {size / 1e6:.1f} MB{remark}"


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

"""What the game is asked to do as it starts: the arguments of `baluarte play`."""

import math
import os
import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import quote, unquote

import msgspec

from baluarte.app import packs
from baluarte.app.files import START_FOLDER_VARIABLE
from baluarte.app.mode_description import descriptions
from baluarte_rules import MAX_SEED, RulesError, mode_of

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
LANGUAGES = ("en", "es")

STAGE_HELP = "The stage to start, such as forest-1. With none, the title screen opens."
OPTIONS: dict[str, tuple[str | None, str]] = {
    "bot": ("B", "Let idle, novice or expert play. The profile is left alone."),
    "seed": ("N", "Fix the match's luck. With a bot it is 1 unless given."),
    "speed": ("X", "0.5, 1, 2, 4 or 8."),
    "difficulty": ("D", "One of the stage's difficulties; normal unless given."),
    "players": ("N", "Seats in a co-op stage. Bots take all but the first."),
    "lang": ("L", "en or es."),
    "size": ("WxH", "The window's size in pixels, such as 1280x720."),
    "headless": (None, "Open no window, run as fast as possible, and quit when the match ends."),
    "screenshot": ("FILE", "Save a picture as a .png or .jpg file, and quit."),
    "at": ("SECONDS", "When to take the screenshot; 1 unless given."),
    "json": (None, "Print the result as one line and quit when the match ends."),
    "replay": ("FILE", "Watch a recording instead of playing a stage."),
    "pack": ("PATH", "Add a pack, which is a folder or a zip. It may be given several times."),
    "talent": ("ID", "Take this talent in place of the profile's. It may be given several times."),
}
"""Each option's placeholder (None if it takes no value) and meaning."""

_BOT_SEED = 1
_SIDE_PIXELS = range(160, 8193)


class LaunchError(Exception):
    """Arguments that the game cannot start with. Its text is fit to show as it is."""


class Launch(msgspec.Struct, frozen=True, kw_only=True):
    """Checked arguments. None leaves the choice to the game; paths are absolute."""

    stage: str | None = None
    bot: str | None = None
    seed: int | None = None
    speed: float = 1.0
    difficulty: str = "normal"
    players: int | None = None
    lang: str | None = None
    size: tuple[int, int] | None = None
    headless: bool = False
    screenshot: Path | None = None
    at: float = 1.0
    json: bool = False
    replay: Path | None = None
    pack: tuple[Path, ...] = ()
    talent: tuple[str, ...] = ()

    def to_args(self) -> list[str]:
        """Arguments that `parse` turns back into this launch, from any folder."""
        args = [self.stage] if self.stage else []
        default = Launch()
        for name, (placeholder, _) in OPTIONS.items():
            value = getattr(self, name)
            if name in ("pack", "talent"):
                args += [f"--{name}={_escape(each)}" for each in value]
            elif value != getattr(default, name):
                text = "{}x{}".format(*value) if name == "size" else _escape(value)
                args.append(f"--{name}={text}" if placeholder else f"--{name}")
        return args


def parse(args: Sequence[str], folder: Path | None = None) -> Launch:
    """Check `args`, or raise `LaunchError`. Relative paths start at `folder`, or the user's."""
    stage, options = _split(args)
    given = dict(options)
    folder = folder or Path(os.environ.get(START_FOLDER_VARIABLE) or Path.cwd())
    paths = packs.needed(stage, [_path(folder, text) for name, text in options if name == "pack"])
    talents = tuple(dict.fromkeys(text for name, text in options if name == "talent"))
    _check_stage(stage, given, paths, talents)
    _check_combination(stage, given)
    default = Launch()
    seed = _BOT_SEED if "bot" in given else None
    return Launch(
        stage=stage,
        bot=given.get("bot"),
        seed=_seed(given["seed"]) if "seed" in given else seed,
        speed=_speed(given["speed"]) if "speed" in given else default.speed,
        difficulty=given.get("difficulty", default.difficulty),
        players=int(given["players"]) if "players" in given else None,
        lang=_known("language", given["lang"], LANGUAGES) if "lang" in given else None,
        size=_size(given["size"]) if "size" in given else None,
        headless="headless" in given,
        screenshot=_screenshot(folder, given["screenshot"]) if "screenshot" in given else None,
        at=_seconds(given["at"]) if "at" in given else default.at,
        json="json" in given,
        replay=_recording(folder, given["replay"]) if "replay" in given else None,
        pack=paths,
        talent=talents,
    )


def usage() -> str:
    """The `--help` of an exported build."""
    rows = [("STAGE", STAGE_HELP)]
    rows += [(f"--{name} {value or ''}", meaning) for name, (value, meaning) in OPTIONS.items()]
    lines = [f"  {spelling:<20}{meaning}" for spelling, meaning in rows]
    return "\n".join(["Usage: baluarte [STAGE] [OPTIONS]", "", *lines])


def _split(args: Sequence[str]) -> tuple[str | None, list[tuple[str, str]]]:
    stage = None
    given = []
    words = iter(args)
    for word in words:
        if not word.startswith("-"):
            if stage is not None:
                raise LaunchError(f"unexpected argument {word!r}; the stage is already {stage!r}")
            stage = word
            continue
        option, equals, value = word.partition("=")
        name = _known("option", option, (f"--{name}" for name in OPTIONS)).removeprefix("--")
        placeholder, _ = OPTIONS[name]
        if placeholder is None and equals:
            raise LaunchError(f"{option} takes no value")
        if placeholder is not None and not equals:
            value = next(words, "")
        if placeholder is not None and (not value or value.startswith("--")):
            raise LaunchError(f"{option} needs a value: {option} {placeholder}")
        given.append((name, value))
    return stage, given


def _check_stage(
    stage: str | None, given: dict[str, str], paths: Sequence[Path], talents: Sequence[str]
) -> None:
    try:
        ruleset = packs.require(paths) if paths else None
        if stage is None:
            return
        mode = mode_of(stage, ruleset)
        if talents:
            check = descriptions()[mode.id].check_talents
            if check is None:
                raise LaunchError(f"{stage} has no talents, so it cannot go with --talent")
            check(talents, stage, given.get("difficulty", "normal"), ruleset)
    except RulesError as error:
        raise LaunchError(str(error)) from error
    if given.get("players", "1") not in map(str, range(1, mode.max_players + 1)):
        most = mode.max_players
        raise LaunchError(
            f"--players must be from 1 to {most} on {stage}, not {given['players']!r}"
        )
    for name, choices in (("bot", mode.bots), ("difficulty", mode.difficulties)):
        if name in given:
            _known(name, given[name], choices)


def _check_combination(stage: str | None, given: dict[str, str]) -> None:
    watching = "replay" in given
    if watching and (stage or given.keys() & {"bot", "seed", "difficulty", "players"}):
        raise LaunchError("a recording sets its own stage, bot, seed and difficulty")
    if "talent" in given and (watching or "bot" in given):
        raise LaunchError("--talent is for a person's battle: a bot or a recording brings its own")
    if "at" in given and "screenshot" not in given:
        raise LaunchError("--at says when to take a screenshot, so it needs --screenshot FILE")
    if "screenshot" in given and "headless" in given:
        raise LaunchError("--headless draws nothing, so it cannot go with --screenshot")
    for name in ("bot", "difficulty", "players", "json", "talent"):
        if name in given and not (stage or watching):
            raise LaunchError(f"--{name} needs a stage, such as forest-1")
    if "headless" in given and not (watching or "bot" in given):
        raise LaunchError("nobody can play without a window: --headless needs a stage and --bot")


def _known(kind: str, word: str, known: Iterable[str]) -> str:
    choices = list(known)
    if word in choices:
        return word
    guesses = get_close_matches(word.lower(), choices, n=1)
    hint = f"did you mean {guesses[0]!r}?" if guesses else f"choose from {', '.join(choices)}"
    raise LaunchError(f"unknown {kind} {word!r}; {hint}")


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def _seed(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,30}", text) or int(text) > MAX_SEED:
        raise LaunchError(f"--seed must be a whole number from 0 to {MAX_SEED}, not {text!r}")
    return int(text)


def _speed(text: str) -> float:
    if _number(text) not in SPEEDS:
        choices = ", ".join(f"{speed:g}" for speed in SPEEDS)
        raise LaunchError(f"--speed must be one of {choices}, not {text!r}")
    return _number(text)


def _seconds(text: str) -> float:
    if not 0 <= _number(text) < math.inf:
        raise LaunchError(f"--at must be a number of seconds, 0 or more, not {text!r}")
    return _number(text)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text)
    if not found or any(int(side) not in _SIDE_PIXELS for side in found.groups()):
        limits = f"each from {_SIDE_PIXELS[0]} to {_SIDE_PIXELS[-1]}"
        raise LaunchError(
            f"--size must be a width and height like 1280x720, {limits}, not {text!r}"
        )
    return int(found[1]), int(found[2])


def _screenshot(folder: Path, text: str) -> Path:
    path = _path(folder, text)
    if path.suffix.lower() not in (".png", ".jpg") or path.is_dir():
        raise LaunchError(f"--screenshot must name a .png or .jpg file, not {text!r}")
    if not path.parent.is_dir():
        raise LaunchError(f"cannot save the screenshot: there is no folder {path.parent}")
    if not os.access(path.parent, os.W_OK):
        raise LaunchError(f"cannot save the screenshot: {path.parent} is not writable")
    return path


def _recording(folder: Path, text: str) -> Path:
    path = _path(folder, text)
    if not path.is_file():
        raise LaunchError(f"there is no recording at {path}")
    return path


def _path(folder: Path, text: str) -> Path:
    if text.startswith("file:"):
        return Path(unquote(text.removeprefix("file:")))
    return (folder / text).absolute()


def _escape(value: object) -> str:
    # Godot trims its arguments and turns %20 into a space, so such a path has to go as a URL.
    text = str(value)
    return f"file:{quote(text)}" if "%20" in text or text != text.strip() else text

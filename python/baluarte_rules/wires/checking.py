"""Finds the mistakes in the data files, and in a setup that came from elsewhere."""

from collections.abc import Iterator, Mapping

import msgspec
from msgspec import msgpack

from baluarte_rules.kernel.content import read_content
from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.errors import ContentError, Problem
from baluarte_rules.kernel.toml_text import parse_toml
from baluarte_rules.wires.catalog import data_bytes, setup_with, shown_path
from baluarte_rules.wires.figures import WiresSetup
from baluarte_rules.wires.ids import BIRDS, SQUIRRELS, UPGRADES
from baluarte_rules.wires.schemas import BirdsFile, LevelsFile, LinesFile, SquirrelsFile

_FILES: Mapping[str, type[Frozen]] = {
    "squirrels.toml": SquirrelsFile,
    "birds.toml": BirdsFile,
    "lines.toml": LinesFile,
    "levels.toml": LevelsFile,
}


def check_all() -> list[Problem]:
    problems: list[Problem] = []
    for name, schema in _FILES.items():
        try:
            read_content(shown_path(name), data_bytes(name), schema)
        except ContentError as error:
            problems += error.problems
    return problems or [Problem("wires/data", *each) for each in _mistakes(setup_with({}))]


def check_file(file: str, data: bytes) -> list[Problem] | None:
    """A file with half the keys of one of ours is checked in that one's place. Else None."""
    try:
        keys = {key.lower() for key in parse_toml(file, data)}
        for name, schema in _FILES.items():
            if 2 * len(keys.intersection(schema.__struct_fields__)) >= len(
                schema.__struct_fields__
            ):
                read_content(file, data, schema)
                return [Problem(file, *each) for each in _mistakes(setup_with({name: data}))]
    except ContentError as error:
        return list(error.problems)
    return None


def require_playable(setup: WiresSetup) -> None:
    try:
        msgpack.decode(msgpack.encode(setup), type=WiresSetup)
    except (msgspec.MsgspecError, TypeError, OverflowError) as error:
        raise ContentError([Problem("setup", "", str(error))]) from None
    if problems := [Problem("setup", *each) for each in _mistakes(setup)]:
        raise ContentError(problems)


def _mistakes(setup: WiresSetup) -> Iterator[tuple[str, str]]:
    if setup.players != 1:
        yield "players", "must be 1"
    for key, table, ids in (
        ("squirrels", setup.squirrels, SQUIRRELS),
        ("birds", setup.birds, BIRDS),
        ("line_upgrades", setup.upgrades, UPGRADES),
    ):
        if len(table) != len(ids):
            yield key, f"must hold {', '.join(ids)}"
    lines = setup.lines
    if 1 not in lines.levels:
        yield "cable.levels", "must open a line at level 1"
    if lines.upgraded_limit < lines.limit:
        yield "cable.upgraded_limit", "is below the limit"
    for name, bird in setup.birds.items():
        if bird.weight > lines.limit:
            yield f"birds.{name}.weight", f"is above the limit of {lines.limit}: it could not land"
    if setup.discharge.most_gap_ticks < setup.discharge.least_gap_ticks:
        yield "discharge.most_gap_seconds", "is below the least gap"
    for number, round_ in enumerate(setup.rounds, 1):
        longest = (max(each.size for each in round_.flocks) - 1) * setup.habits.flock_spacing_ticks
        if round_.ticks <= setup.first_bird_ticks + longest:
            yield f"levels[{number}].seconds", "is too short for its flocks to arrive"

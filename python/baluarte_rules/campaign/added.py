"""Stages beyond the nine. Each further file in data/stages/ adds one, under its own name."""

import re

from baluarte_rules.campaign.ids import CHALLENGES, STAGES
from baluarte_rules.campaign.schemas import DATA

# No underscores, since a scene's file name has one for each hyphen.
_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,39}\.toml")


def added_stages() -> tuple[str, ...]:
    """Their ids, in alphabetical order. Read anew each time, so an open editor sees a new one."""
    return tuple(name.removesuffix(".toml") for name in further_files() if adds_a_stage(name))


def stages_with_a_map() -> tuple[str, ...]:
    return (*STAGES, *added_stages())


def adds_a_stage(file_name: str) -> bool:
    return bool(_NAME.fullmatch(file_name)) and file_name.removesuffix(".toml") not in CHALLENGES


def further_files() -> list[str]:
    return [
        name
        for name in DATA.names_in("stages")
        if name.lower().endswith(".toml")
        and not name.startswith(".")
        and name.removesuffix(".toml") not in STAGES
    ]

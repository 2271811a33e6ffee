"""The figures that come from the original game's design, which tests hold and the editor locks."""

import re

from baluarte.app.campaign.editing.toml_edits import Key
from baluarte_rules.campaign import FORMS, STAGES, SUMMONS

_SUMMON = rf"summons\.({'|'.join(SUMMONS)})"
_FIXED = {
    "towers.toml": rf"forms\.({'|'.join(FORMS)})\."
    r"(evolves_from|damage|range|cadence_seconds|cost|build_seconds)",
    "summons.toml": rf"{_SUMMON}\.(unlocked_by|weight|magic|damage|lock_seconds)"
    rf"|(weights\.\w+|{_SUMMON})\.stay_seconds",
    "magic.toml": r"(?!flight_seconds).+",
    "enemies.toml": rf"stages\.({'|'.join(STAGES)})\..+",
}


def is_fixed(file: str, key: Key) -> bool:
    """Of the game's own file. A pack may change any figure."""
    return file in _FIXED and bool(re.fullmatch(_FIXED[file], ".".join(map(str, key))))

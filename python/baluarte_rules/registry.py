"""The one place that lists the modes."""

from baluarte_rules.campaign.mode import MODE as CAMPAIGN
from baluarte_rules.citadel.mode import MODE as CITADEL
from baluarte_rules.kernel.data_check import problems_in_copy
from baluarte_rules.kernel.errors import Problem, RulesError, unknown
from baluarte_rules.kernel.match import AnyMatch, advance
from baluarte_rules.kernel.mode import Mode
from baluarte_rules.kernel.recording import Recording, decode_with
from baluarte_rules.siege.mode import MODE as SIEGE
from baluarte_rules.wires.mode import MODE as WIRES

MODES: tuple[Mode, ...] = (CAMPAIGN, WIRES, SIEGE, CITADEL)
"""Every `Mode`. `mode_of` finds the one that has a stage."""


def mode_of(stage: str) -> Mode:
    """The mode that a stage belongs to."""
    for mode in MODES:
        if stage in mode.stages:
            return mode
    for mode in MODES:  # Second, so that an added stage never hides another mode's.
        if stage in mode._added_stages():
            return mode
    raise RulesError(unknown("stage", stage, (each for mode in MODES for each in mode.all_stages)))


def simulate(
    stage: str, bot: str, seed: int = 1, difficulty: str = "normal", players: int = 1
) -> AnyMatch:
    """Play a match to its end, with that bot in every seat."""
    mode = mode_of(stage)
    match = mode.start_for_bot(stage, bot, seed, difficulty, players)
    bots = [mode.bot(bot, seed, player) for player in range(players)]
    while match.outcome is None:
        advance(match, *bots)
    return match


def decode_recording(data: bytes) -> Recording:
    """Read a recording's bytes, or raise `RecordingError`."""
    return decode_with(data, {mode.id: mode._match_type for mode in MODES})


def check_content() -> list[Problem]:
    """Every mistake in the data files that the game comes with."""
    clashes = [
        Problem(f"{mode.id}/data/stages/{stage}.toml", "", f"has the name of a {owner.id} stage")
        for mode in MODES
        for stage in mode._added_stages()
        if (owner := mode_of(stage)) is not mode
    ]
    return clashes + [problem for mode in MODES for problem in mode._data.problems()]


def check_file(name: str, data: bytes) -> list[Problem]:
    """Every mistake in one data file of any kind. The problems carry `name`."""
    return problems_in_copy(name, data, (mode._data for mode in MODES))

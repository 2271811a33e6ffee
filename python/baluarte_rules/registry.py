"""The one place that lists the modes."""

from baluarte_rules.campaign.mode import MODE as CAMPAIGN
from baluarte_rules.citadel.mode import MODE as CITADEL
from baluarte_rules.kernel.errors import Problem, RulesError, unknown
from baluarte_rules.kernel.match import AnyMatch, advance
from baluarte_rules.kernel.mode import Mode
from baluarte_rules.kernel.recording import Recording, decode_with
from baluarte_rules.siege.mode import MODE as SIEGE
from baluarte_rules.wires.mode import MODE as WIRES

MODES: tuple[Mode, ...] = (CAMPAIGN, WIRES, SIEGE, CITADEL)


def mode_of(stage: str) -> Mode:
    """The mode that a stage belongs to."""
    for mode in MODES:
        if stage in mode.stages:
            return mode
    raise RulesError(unknown("stage", stage, (each for mode in MODES for each in mode.stages)))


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
    return [problem for mode in MODES for problem in mode._check_all()]


def check_file(name: str, data: bytes) -> list[Problem]:
    """Every mistake in one data file of any kind. The problems carry `name`."""
    # Modes share some keys, so the file is taken to be of the kind that it fits best.
    verdicts = [found for mode in MODES if (found := mode._check_file(name, data)) is not None]
    if verdicts:
        return min(verdicts, key=len)
    return [Problem(name, "", "has none of the keys of a Baluarte data file")]

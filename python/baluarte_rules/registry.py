"""The one place that lists the modes."""

from collections.abc import Iterable

from baluarte_rules.campaign.mode import MODE as CAMPAIGN
from baluarte_rules.campaign.mode import mode_under
from baluarte_rules.campaign.pack_loading import sound_ruleset
from baluarte_rules.campaign.ruleset import Ruleset as Ruleset
from baluarte_rules.citadel.mode import MODE as CITADEL
from baluarte_rules.kernel.data_check import problems_in_copy
from baluarte_rules.kernel.errors import ContentError, Problem, RulesError, unknown
from baluarte_rules.kernel.match import AnyMatch, advance
from baluarte_rules.kernel.mode import Mode
from baluarte_rules.kernel.pack import Pack
from baluarte_rules.kernel.recording import Recording, decode_with
from baluarte_rules.siege.mode import MODE as SIEGE
from baluarte_rules.wires.mode import MODE as WIRES

MODES: tuple[Mode, ...] = (CAMPAIGN, WIRES, SIEGE, CITADEL)
"""Every `Mode`. `mode_of` finds the one that has a stage."""


def mode_of(stage: str, ruleset: Ruleset | None = None) -> Mode:
    """The mode that a stage belongs to. Given a `ruleset`, the campaign plays by that."""
    modes = [mode_under(ruleset) if ruleset and mode is CAMPAIGN else mode for mode in MODES]
    for mode in modes:
        if stage in mode.stages:
            return mode
    for mode in modes:  # Second, so that an added stage never hides another mode's.
        if stage in mode._added_stages():
            return mode
    raise RulesError(unknown("stage", stage, (each for mode in modes for each in mode.all_stages)))


def load_ruleset(packs: Iterable[Pack] = ()) -> Ruleset:
    """The game's content with these packs laid over it, in order.

    Raises `ContentError` with every mistake in them.
    """
    ruleset, broken = sound_ruleset(list(packs), _other_stages())
    if broken:
        raise ContentError([problem for problems in broken.values() for problem in problems])
    return ruleset


def pack_problems(packs: Iterable[Pack]) -> dict[str, list[Problem]]:
    """By id, the mistakes of each pack that cannot be loaded with these. The others can."""
    return sound_ruleset(list(packs), _other_stages())[1]


def _other_stages() -> list[str]:
    return [stage for mode in MODES if mode is not CAMPAIGN for stage in mode.stages]


def simulate(
    stage: str,
    bot: str,
    seed: int = 1,
    difficulty: str = "normal",
    players: int = 1,
    ruleset: Ruleset | None = None,
) -> AnyMatch:
    """Play a match to its end, with that bot in every seat."""
    mode = mode_of(stage, ruleset)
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

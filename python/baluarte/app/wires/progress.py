"""Which of Wires' stages a player has opened."""

from baluarte.app.profile import Profile
from baluarte_rules.wires import NEIGHBOURHOODS, STAGE

STAGES = (STAGE, *NEIGHBOURHOODS)
OPENING_ROUND = 5

_CLEARED = "wires/cleared"
"""Unlike the run's best score, this counts runs that were rewound or left unfinished."""


def with_rounds_cleared(profile: Profile, rounds: int) -> Profile:
    return profile.with_score(_CLEARED, rounds)


def opened_by(neighbourhood: str) -> str:
    return STAGES[NEIGHBOURHOODS.index(neighbourhood)]


def is_open(profile: Profile, stage: str) -> bool:
    if stage == STAGE or profile.has_won(stage) or profile.has_won(opened_by(stage)):
        return True
    rounds = max(profile.scores.get(board, 0) for board in (STAGE, _CLEARED))
    # An older profile may show how far it got only by the next round's hint.
    was_taught = f"wires_level_{OPENING_ROUND + 1}" in profile.lessons
    return opened_by(stage) == STAGE and (rounds >= OPENING_ROUND or was_taught)


def suggested(profile: Profile, last_played: str | None) -> str:
    """The stage just played if it is still to be won, or else the furthest that is open."""
    opened = [stage for stage in STAGES if is_open(profile, stage)]
    return last_played if last_played in opened and not profile.has_won(last_played) else opened[-1]

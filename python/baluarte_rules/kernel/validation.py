"""What is asked of every mode's seeds and setups, wherever they came from."""

import msgspec
from msgspec import msgpack

from baluarte_rules.kernel.contract import Setup
from baluarte_rules.kernel.errors import Problem, RulesError
from baluarte_rules.kernel.rng import MAX_SEED


def require_seed(seed: int) -> None:
    if type(seed) is not int or not 0 <= seed <= MAX_SEED:
        raise RulesError(f"the seed must be from 0 to {MAX_SEED}, not {seed!r}")


def require_players(stage: str, players: int, most: int) -> None:
    if not 1 <= players <= most:
        allowed = "1 player" if most == 1 else f"1 to {most} players"
        raise RulesError(f"{stage} is for {allowed}, not {players}")


def shared_problems(
    setup: Setup, setup_type: type[Setup], max_players: int, rules_version: int
) -> list[Problem]:
    """A mode's own checks may trust a setup that has none of these."""
    try:
        # A Struct takes any value when it is made, and checks its bounds only when it is decoded.
        msgpack.decode(msgpack.encode(setup), type=setup_type)
    except (msgspec.MsgspecError, TypeError, OverflowError, UnicodeError) as error:
        return [Problem("setup", "", str(error))]
    return [
        Problem("setup", key, "must be 1" if most == 1 else f"must be from 1 to {most}")
        for key, most in (("players", max_players), ("rules_version", rules_version))
        if getattr(setup, key) > most
    ]

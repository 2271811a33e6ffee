"""The plain data that every mode builds on."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from baluarte_rules.kernel.rng import MAX_SEED, Rng

Outcome = Literal["won", "lost"]
"""How a match ended."""
Id = Annotated[str, Meta(pattern=r"\A[a-z0-9][a-z0-9_-]{0,39}\Z")]
MAX_PLAYERS = 4


class Frozen(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Base of settings. Defaults are not stored, so a new field leaves old files valid."""


class Live(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Base of state. Defaults are not hashed, so a new field leaves old hashes valid.

    msgspec knows a default by identity: use only None, 0, False or an empty list or dict. A struct
    that grows past 15 fields is encoded differently, whatever their values.
    """


class _Versioned(Frozen, frozen=True, kw_only=True):
    """Keeps the version keyword-only, and so out of the way of each mode's own fields."""

    rules_version: Annotated[int, Meta(ge=1)] = 1


class Setup(_Versioned, frozen=True):
    """All that decides a match besides its commands. A mode adds its figures and map.

    `rules_version` says which of the mode's rules play it, so an old battle keeps its old ones.
    """

    stage: Id
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    difficulty: Id
    players: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]


class State(Live, kw_only=True):
    """All that changes in a match: whole numbers, strings, lists and dicts; no sets or floats."""

    rng: Rng
    tick: int = 0
    outcome: Outcome | None = None


class Command(Frozen, frozen=True, tag_field="do"):
    """Something that a player or a bot asks for. Each subclass names itself with a `tag`."""


class Event(Struct, frozen=True):
    """Something that happened, for views to show. Events are never stored."""


class Order(Struct, frozen=True, gc=False):
    """An accepted command, given once `tick` ticks had run."""

    tick: int
    player: int
    command: Command


class Checkpoint(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """The state's hash just after tick number `tick`, before any order given then."""

    tick: int
    hash: str

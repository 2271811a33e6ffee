"""What a line needs, by rules of thumb about the birds that it will get."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from baluarte_rules.wires.bots.habits import Habits
from baluarte_rules.wires.ids import PARTY_SIZE, SQUIRRELS, TILE, SquirrelId
from baluarte_rules.wires.match import WiresMatch
from baluarte_rules.wires.stats import Flocks, WiresSetup

Wishes = Sequence[SquirrelId]
"""Squirrels for one line, in the order of buying."""

FIXED: dict[str, Wishes] = {
    "mixed": ("normal", "normal", "boxer", "flying", "shield", "flying", "flying"),
    "boxers": ("normal", "boxer", "flying", "boxer", "flying", "charmer", "flying"),
    "shielded": ("normal", "boxer", "shield", "flying", "flying", "normal"),
}
_USUAL: Wishes = ("normal", "normal", "boxer", "normal", "flying", "flying", "boxer", "flying")
_AGAINST: dict[str, Wishes] = {
    "whirls": ("boxer", "normal", "boxer"),
    "feathers": ("normal", "shield", "normal"),
    "kidnaps": ("normal", "boxer", "charmer"),
    "weight": ("boxer", "charmer", "flying"),
}
_STAND_INS: dict[SquirrelId, Wishes] = {
    "normal": ("flying",),
    "flying": ("normal",),
    "boxer": ("normal",),
    "shield": ("boxer", "normal"),
    "charmer": ("flying", "normal"),
}
_BLIND_ROOM = 65  # the weight that a bot leaves for birds, if it does not read the preview
_SOME_THREAT = 300  # A bot that fills every tile fills those of quiet lines too.


class Need(NamedTuple):
    """`front` is the tile of its first squirrel, and `room` the weight that squirrels may have."""

    wishes: Wishes
    threat: int
    front: int
    room: int
    dangers: Collection[str]


def need_of(match: WiresMatch, line: int, habits: Habits) -> Need:
    setup, twist, limit = match.setup, match.setup.twist, match.burden(line).limit
    front = len(match.state.lines[line].tiles) - 3
    if habits.formation:
        everywhere = [each for other in match.open_lines for each in match.flocks_for(other)]
        threat = _threats(setup, everywhere)["all"] // len(match.open_lines)
        return Need(
            _to_hand(match, FIXED[habits.formation], habits), threat, front, limit - _BLIND_ROOM, ()
        )
    feeder = twist.crosses_to.index(line) if twist and line in twist.crosses_to else line
    flocks = match.flocks_for(feeder)
    found = _threats(setup, flocks)
    wishes = [kind for danger in _AGAINST if danger in found for kind in _AGAINST[danger]]
    wishes += (Counter(_USUAL) - Counter(wishes)).elements() if wishes else _USUAL
    # It stands behind wherever birds drop in or cross, and by night behind a lamp.
    fronts = [front, *(each.tile - 1 for each in flocks if each.tile is not None)]
    birds = max((setup.birds[each.bird].weight * each.size for each in flocks), default=0) + 12
    if twist:
        fronts += [tile for lit, tile in twist.lamps if lit == line]
        fronts += [twist.crossing // TILE - 2] if feeder != line else []
        birds += twist.most_ice // 2
    if not habits.minds_weight:
        wishes, birds = [*wishes, *[_USUAL[0]] * setup.lines.tiles], -1000
        found["all"] = max(found["all"], _SOME_THREAT)
    return Need(_to_hand(match, wishes, habits), found["all"], min(fronts), limit - birds, found)


def best_party(setup: WiresSetup, shuns: Collection[str]) -> tuple[SquirrelId, ...]:
    found = _threats(setup, [each for round_ in setup.rounds for each in round_.flocks])
    use = {"shield": 3 * found["feathers"], "charmer": found["kidnaps"] + found["weight"]}
    kinds = [kind for kind in SQUIRRELS if kind not in shuns]
    return tuple(sorted(kinds, key=lambda kind: -use.get(kind, 10**9))[:PARTY_SIZE])


def _threats(setup: WiresSetup, flocks: Sequence[Flocks]) -> Counter[str]:
    """The health that is coming, by what makes it hard to stop. A flock's size counts most."""
    found: Counter[str] = Counter()
    for each in flocks:
        kind = setup.birds[each.bird]
        health = kind.health * each.size * (each.count + 3) * 25 // kind.thrown_percent
        found["all"] += health
        found["feathers"] += health * bool(kind.range)
        found["whirls"] += health * bool(kind.whirls_past)
        found["kidnaps"] += health * bool(kind.carry_ticks_per_tile)
        found["pecks"] += health * bool(kind.peck_weight)
        found["weight"] += health * (kind.weight > 30)
    return +found


def _to_hand(match: WiresMatch, wishes: Wishes, habits: Habits) -> Wishes:
    """With a stand-in for each squirrel that it cannot have."""
    setup = match.setup
    allowed = {
        kind
        for kind in setup.party or SQUIRRELS
        if setup.squirrels[kind].level <= match.level and kind not in habits.shuns
    }
    return [
        found
        for kind in wishes
        if (found := next((each for each in (kind, *_STAND_INS[kind]) if each in allowed), None))
    ]

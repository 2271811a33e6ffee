"""The figures of Wires as the player reads them, on cards, in the news and in the codex."""

from baluarte.nodes.common.text import number, tr
from baluarte.nodes.hud.info_card import Card, Stat
from baluarte.nodes.wires.tools import WORKER, Spot, Tool
from baluarte_rules.wires import (
    TICKS_PER_SECOND,
    TILE,
    BirdId,
    BirdKind,
    SquirrelKind,
    WiresMatch,
    WiresSetup,
    middle_of,
)

_WEIGHT, _MONEY = "wires/icons/weight", "wires/icons/money"


def describe(text_key: str, setup: WiresSetup) -> str:
    """`TEXT_KEY.text`, with the figures that it quotes filled in."""
    lines, discharge, worker = setup.lines, setup.discharge, setup.worker
    ticks = {
        "trip": worker.trip_ticks,
        "charm": setup.squirrels["charmer"].charm_ticks,
        "warning": discharge.warning_ticks,
        "slowed": discharge.slowed_warning_ticks,
        "live": discharge.live_ticks,
        "restring": lines.restring_ticks,
        "quick_restring": lines.regenerating_restring_ticks,
        "landing": setup.habits.landing_ticks,
    }
    return tr(
        f"{text_key}.text",
        **{name: count / TICKS_PER_SECOND for name, count in ticks.items()},
        pay=worker.pay,
        most=worker.most,
        limit=lines.limit,
        upgraded=lines.upgraded_limit,
        healing=TICKS_PER_SECOND / lines.regenerating_ticks_per_weight,
        peck=setup.birds["cable-pecker"].peck_weight,
        heaviest=max(bird.weight for bird in setup.birds.values()),
        rounds=len(setup.rounds),
        tougher=setup.endless_health_percent,
    )


def tool_card(tool: Tool, setup: WiresSetup) -> Card:
    squirrel, cost = tool.squirrel(setup), tool.cost(setup)
    stats = _fighter_stats(squirrel, squirrel.health) if squirrel else ()
    price = (Stat(_MONEY, tr("stat.cost"), number(cost)),) if cost else ()
    return Card(tr(f"{tool.text_key}.name"), describe(tool.text_key, setup), stats + price)


def tool_refusal(tool: Tool, match: WiresMatch) -> str:
    """Why it cannot be had now, if it cannot."""
    setup, state = match.setup, match.state
    if tool.level(setup) > match.level:
        return tr("wires.unlocks_at", level=tool.level(setup))
    if tool == WORKER and len(state.workers) >= setup.worker.most:
        return tr("refusal.too-many-workers")
    lacking = tool.cost(setup) - state.money
    return tr("wires.lacking", acorns=lacking) if lacking > 0 else ""


def bird_card(bird: BirdId, setup: WiresSetup, health: tuple[int, int] | None = None) -> Card:
    kind, key = setup.birds[bird], f"wires.bird.{bird}"
    pace = tr("wires.per_tile", seconds=kind.ticks_per_tile / TICKS_PER_SECOND)
    stats = _fighter_stats(kind, *(health or (kind.health,)))
    return Card(
        tr(f"{key}.name"), describe(key, setup), (*stats, Stat("speed", tr("wires.speed"), pace))
    )


def spot_card(spot: Spot, match: WiresMatch) -> Card | None:
    """Of the squirrel on a tile, or else of a bird there."""
    line, here = match.state.lines[spot.line], middle_of(spot.tile)
    if squirrel := line.tiles[spot.tile]:
        kind = match.setup.squirrels[squirrel.kind]
        name = tr(f"wires.squirrel.{squirrel.kind}.name")
        return Card(name, stats=_fighter_stats(kind, squirrel.health, kind.health))
    for bird in line.birds:
        if abs(bird.distance - here) <= TILE // 2:
            return bird_card(bird.kind, match.setup, (bird.health, bird.full_health))
    return None


def _fighter_stats(kind: SquirrelKind | BirdKind, *health: int) -> tuple[Stat, ...]:
    rate = tr("figure.per_second", amount=number(kind.hits_per_100_seconds / 100))
    reach = Stat("range", tr("wires.range"), number(kind.range / TILE))
    return (
        Stat("health", tr("stat.health"), "/".join(map(number, dict.fromkeys(health)))),
        Stat("damage", tr("stat.damage"), number(kind.damage)),
        Stat("cadence", tr("wires.attack_speed"), rate),
        *((reach,) if kind.range else ()),
        Stat(_WEIGHT, tr("wires.weight"), number(kind.weight)),
    )

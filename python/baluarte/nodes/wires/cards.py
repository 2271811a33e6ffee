"""The figures of Wires as the player reads them, on cards, in the news and in the codex."""

from baluarte.nodes.common.text import has_text, number, tr
from baluarte.nodes.hud.info_card import Card, Stat
from baluarte.nodes.wires.tools import SURGE, THROW, WORKER, Spot, Tool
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
    """`TEXT_KEY.text` with its figures, then any `TEXT_KEY.more`, which old rules lack."""
    figures = _figures(setup)
    text, more = tr(f"{text_key}.text", **figures), f"{text_key}.more"
    return f"{text} {tr(more, **figures)}" if setup.actions and has_text(more) else text


def _figures(setup: WiresSetup) -> dict[str, float]:
    lines, discharge, worker = setup.lines, setup.discharge, setup.worker
    ticks = {
        "trip": worker.trip_ticks,
        "charm": setup.squirrels["charmer"].charm_ticks,
        "warning": discharge.warning_ticks,
        "slowed": discharge.slowed_warning_ticks,
        "live": discharge.live_ticks,
        "startle": discharge.startle_ticks,
        "slowed_startle": discharge.slowed_startle_ticks,
        "restring": lines.restring_ticks,
        "quick_restring": lines.regenerating_restring_ticks,
        "landing": setup.habits.landing_ticks,
        "stun": max(bird.stun_ticks for bird in setup.birds.values()),
    }
    amounts = {
        "pay": worker.pay,
        "most": worker.most,
        "dearer": worker.cost_step,
        "limit": lines.limit,
        "upgraded": lines.upgraded_limit,
        "healing": TICKS_PER_SECOND / lines.regenerating_ticks_per_weight,
        "shock": discharge.shock_damage,
        "slowed_shock": discharge.slowed_shock_damage,
        "peck": setup.birds["cable-pecker"].peck_weight,
        "whirled": setup.birds["tornado"].thrown_percent,
        "heaviest": max(bird.weight for bird in setup.birds.values()),
        "calls": max(bird.calls for bird in setup.birds.values()),
        "rounds": len(setup.rounds),
        "tougher": setup.endless_health_percent,
    }
    if actions := setup.actions:
        ticks |= {
            "false_alarm": actions.false_alarm_ticks + actions.return_ticks,
            "back": actions.return_ticks,
            "move": actions.move_ticks,
            "rest": actions.throw_rest_ticks,
        }
        amounts |= {
            "throw": actions.throw_damage,
            "radius": actions.throw_radius / TILE,
            "rescue": actions.rescue_damage,
        }
    if twist := setup.twist:
        ticks |= {"gust": twist.gust_ticks, "ice": twist.ice_ticks, "surge": twist.surge_ticks}
        amounts |= {
            "wind": twist.gust_percent,
            "sight": twist.sight / TILE,
            "most_ice": twist.most_ice,
            "knocked_off": twist.ice_knocked_off,
        }
    return amounts | {name: count / TICKS_PER_SECOND for name, count in ticks.items()}


def tool_card(tool: Tool, setup: WiresSetup, cost: int) -> Card:
    squirrel = tool.squirrel(setup)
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
    if tool in (THROW, SURGE) and not match.is_in_round:
        return tr("refusal.no-round")
    lacking = tool.price(match) - state.money
    return tr("wires.lacking", acorns=lacking) if lacking > 0 else ""


def bird_card(bird: BirdId, setup: WiresSetup, health: tuple[int, ...] = ()) -> Card:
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

"""What each move of a boss does when its warning runs out."""

from baluarte_rules.siege.arena import Arena
from baluarte_rules.siege.eggs import lay_egg
from baluarte_rules.siege.events import BossChanged, HazardLanded
from baluarte_rules.siege.harm import feed_on_player
from baluarte_rules.siege.hazards import POISONS, caught_in, covers, damage_of
from baluarte_rules.siege.ids import MoveId
from baluarte_rules.siege.state import Boss, Hazard, Zombie
from baluarte_rules.siege.turrets import jam
from baluarte_rules.siege.units import UNIT, along, ticks
from baluarte_rules.siege.zombies import put_on_road

_HOOKED_GAP = 90 * UNIT


def strike(field: Arena, boss: Boss, body: Zombie, move: MoveId) -> None:
    """A player in several of a move's hazards is hurt once."""
    hazards = [h for h in field.state.hazards if h.move == move and h.lands_at == boss.lands_at]
    caught = sorted({seat for hazard in hazards for seat in caught_in(field, hazard)})
    if move not in (*POISONS, "transfusion"):
        for seat in caught:
            feed_on_player(field, seat, damage_of(field, move))
    for hazard in hazards:
        field.events.append(HazardLanded(hazard))
        _side_effect(field, boss, body, hazard, caught)


def stun(field: Arena, boss: Boss, milliseconds: int) -> None:
    boss.stunned_until = field.state.tick + ticks(milliseconds)
    boss.repeats = 0
    field.events.append(BossChanged("stunned"))


def leave_patch(field: Arena, move: MoveId, x: int, y: int) -> None:
    figures, now = field.figures.moves[move], field.state.tick
    reach, ends = figures.reach * UNIT, now + ticks(figures.lasts_ms)
    field.state.hazards.append(Hazard(field.new_id(), move, "ring", x, y, reach, now, now, ends))


def _side_effect(field: Arena, boss: Boss, body: Zombie, hazard: Hazard, caught: list[int]) -> None:
    state, figures = field.state, field.figures.moves[hazard.move]
    match hazard.move:
        case "charge" if hazard.reach < figures.reach * UNIT:
            stun(field, boss, figures.lasts_ms)
        case "hook":
            pulled = along(body.x, body.y, hazard.angle, _HOOKED_GAP)
            for player in (state.players[seat] for seat in caught):
                player.x, player.y = field.land.free_place(
                    *pulled, field.figures.player.radius * UNIT
                )
        case "lay":
            lay_egg(field, hazard.x, hazard.y, figures.lasts_ms)
        case "pounce" if boss.second_phase:
            leave_patch(field, "web", hazard.x, hazard.y)
        case "drop":
            for index, turret in enumerate(state.turrets):
                if covers(field.land, hazard, turret.x, turret.y):
                    jam(field, index, state.tick + ticks(figures.lasts_ms))
        case "procession":
            longest = field.land.tracks[body.route].length
            for _ in range(figures.count * (len(state.players) + 1)):
                left = min(longest, body.left + state.rng.below(hazard.reach))
                put_on_road(field, "runner" if boss.second_phase else "walker", body.route, left)
        case "transfusion":
            regained = body.full_health * figures.percent // 100
            body.health = min(body.full_health, body.health + regained)
            field.events.append(BossChanged("healed"))

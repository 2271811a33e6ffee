"""How a bot aims, which gun it holds, and when it throws a grenade or uses its ability."""

from collections.abc import Iterator

from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.rng import Rng
from baluarte_rules.siege.arena import thickest, zombies_within
from baluarte_rules.siege.arms import Gun
from baluarte_rules.siege.commands import Equip, Hold, Throw, UseAbility
from baluarte_rules.siege.foresight import grenade_target
from baluarte_rules.siege.guns import assisted_target
from baluarte_rules.siege.match import SiegeMatch
from baluarte_rules.siege.state import Player
from baluarte_rules.siege.units import AIM_STEPS, HEALTH_SCALE, SUBTICKS, UNIT, aim_towards, length

_LOOKS_AROUND = 420 * UNIT
_CROWD_RADIUS = 100 * UNIT
_CROWD = 6
_NEAR_TOWER = 500 * UNIT
_WORTH_A_SWAP_PERCENT = 125
_LOW_HEALTH_PERCENT = 45


def controls(match: SiegeMatch, seat: int, move: int, error_degrees: int) -> Hold:
    if not error_degrees:
        return Hold(move, fire=True, assist=True)
    me = match.state.players[seat]
    target = assisted_target(match._field(), me.x, me.y, match.gun_of(seat))
    if target is None:
        return Hold(move, me.aim)
    most = error_degrees * AIM_STEPS // 360
    error = Rng(match.state.tick + seat).below(2 * most + 1) - most
    return Hold(move, (aim_towards(target.x - me.x, target.y - me.y) + error) % AIM_STEPS, True)


def tactics(match: SiegeMatch, seat: int) -> Iterator[Command]:
    state, me = match.state, match.state.players[seat]
    near = zombies_within(state, me.x, me.y, _LOOKS_AROUND)
    crowd, middle = thickest(near, _CROWD_RADIUS) if near else (0, None)
    if len(me.guns) > 1 and (near or state.eggs) and (swap := _better_gun(match, seat, crowd)):
        yield swap
    if me.grenades and middle and crowd >= (_CROWD if middle.left < _NEAR_TOWER else 2 * _CROWD):
        target = grenade_target(match, seat)
        if target and match.refusal(Throw(*target), seat) is None:
            yield Throw(*target)
    is_ready = match.setup.figures.abilities and state.tick >= me.ability_ready_at
    if is_ready and _wants_ability(match, seat, me):
        yield UseAbility()


def _better_gun(match: SiegeMatch, seat: int, crowd: int) -> Equip | None:
    me, guns = match.state.players[seat], match.arms[seat].guns
    worth = {name: _damage_rate(guns[name][level - 1], crowd) for name, level in me.guns.items()}
    best = max(worth, key=lambda name: worth[name])
    held = _damage_rate(match.gun_of(seat), crowd)
    return Equip(best) if 100 * worth[best] > _WORTH_A_SWAP_PERCENT * held else None


def _damage_rate(gun: Gun, crowd: int) -> int:
    """Roughly, reloads included, against so many zombies close together."""
    cycle = gun.magazine * gun.cadence_subticks // SUBTICKS + gun.reload_ticks
    each = gun.damage * gun.pellets * gun.magazine * 60 // cycle + gun.burn
    caught_percent = 100 + 40 * max(0, crowd - 1)
    return each * (caught_percent if gun.burn else min(caught_percent, 100 + 60 * gun.pierces))


def _wants_ability(match: SiegeMatch, seat: int, me: Player) -> bool:
    state, figures, character = match.state, match.setup.figures, match.characters[seat]
    reach = figures.abilities[character].reach * UNIT or match.gun_of(seat).assist_range
    if character == "scholar":
        low = figures.player.health * HEALTH_SCALE * _LOW_HEALTH_PERCENT // 100
        return any(p.health < low and length(p.x - me.x, p.y - me.y) < reach for p in state.players)
    near = zombies_within(state, me.x, me.y, reach)
    if character == "mechanic":
        turrets = [t for t in state.turrets if length(t.x - me.x, t.y - me.y) < reach]
        return any(t.is_wrecked for t in turrets) or (len(turrets) > 1 and len(near) >= _CROWD)
    return len(near) >= _CROWD or (character == "ranger" and any(z.kind == "boss" for z in near))

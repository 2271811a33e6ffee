"""How each move of a boss marks the ground before it lands."""

from collections.abc import Callable, Mapping
from typing import Literal

from baluarte_rules.siege.arena import Arena
from baluarte_rules.siege.events import MoveSignalled
from baluarte_rules.siege.ids import MoveId
from baluarte_rules.siege.state import Boss, Hazard, Player
from baluarte_rules.siege.units import ONE, TURN, UNIT, Point, along, angle_of, length, ticks

_LINGERING = ("web", "flasks", "miasma")
_LANCE_GAP = TURN // 16
_SCATTER = 150 * UNIT
_LONGEST_LEAP = 450 * UNIT


class _Aim:
    """One move being aimed at one victim, or at the tower if every player is down.

    A boss picks on those who stand still.
    """

    def __init__(self, field: Arena, boss: Boss, move: MoveId) -> None:
        self.field, self.boss, self.move = field, boss, move
        self.figures = field.figures.moves[move]
        body = field.state.zombies[boss.zombie]
        self.origin = body.x, body.y
        self.living: list[Player] = [p for p in field.state.players if not p.respawns_at]
        places = [(player.x, player.y) for player in self.living] or [field.land.tower]
        if move == "cleave":
            self.victim = min(places, key=lambda at: length(at[0] - body.x, at[1] - body.y))
        else:
            standing = [(player.x, player.y) for player in self.living if not player.move]
            is_picky = standing and not field.is_first_rules
            self.victim = field.state.rng.choice(standing if is_picky else places)
        self.angle = angle_of(self.victim[0] - body.x, self.victim[1] - body.y)

    def mark(self, shape: Literal["ring", "lane", "cone", "sight"], at: Point) -> Hazard:
        now, lands = self.field.state.tick, self.boss.lands_at
        ends = lands + (ticks(self.figures.lasts_ms) if self.move in _LINGERING else 0)
        reach = self.figures.reach * UNIT
        hazard = Hazard(self.field.new_id(), self.move, shape, *at, reach, now, lands, ends)
        self.field.state.hazards.append(hazard)
        return hazard

    def lane(self, angle: int) -> Hazard:
        """Obstacles cut a lane short."""
        lane = self.mark("lane", self.origin)
        lane.angle, lane.width = angle % TURN, self.figures.width * UNIT
        end = along(*self.origin, angle, lane.reach)
        lane.reach = lane.reach * self.field.land.clear_share(*self.origin, *end) // ONE
        return lane

    def beside(self, player: Player) -> Point:
        place = along(player.x, player.y, self.field.state.rng.below(TURN), _SCATTER)
        return self.field.land.free_place(*place, UNIT)

    def leap_to(self, x: int, y: int) -> Point:
        radius = self.field.state.zombies[self.boss.zombie].radius
        self.boss.leap = self.field.land.free_place(x, y, radius)
        return self.boss.leap


def signal(field: Arena, boss: Boss, move: MoveId) -> None:
    boss.move = move
    boss.lands_at = field.state.tick + ticks(field.figures.moves[move].warning_ms)
    boss.health_at_warning = field.state.zombies[boss.zombie].health
    _MARKS[move](_Aim(field, boss, move))
    field.events.append(MoveSignalled(move))


def _charge(aim: _Aim) -> None:
    aim.leap_to(*along(*aim.origin, aim.angle, max(0, aim.lane(aim.angle).reach - UNIT)))


def _cone(aim: _Aim) -> None:
    cone = aim.mark("cone", aim.origin)
    cone.angle, cone.width = aim.angle, aim.figures.width * TURN // 360


def _lay(aim: _Aim) -> None:
    for player in aim.living * aim.figures.count * (2 if aim.boss.second_phase else 1):
        aim.mark("ring", aim.beside(player))


def _under_each_player(aim: _Aim) -> None:
    for player in aim.living:
        aim.mark("ring", (player.x, player.y))


def _leap(aim: _Aim) -> None:
    gap = length(aim.victim[0] - aim.origin[0], aim.victim[1] - aim.origin[1])
    aim.mark("ring", aim.leap_to(*along(*aim.origin, aim.angle, min(gap, _LONGEST_LEAP))))


def _toll(aim: _Aim) -> None:
    ring, inner = aim.mark("ring", aim.origin), aim.figures.width * UNIT
    if aim.boss.second_phase and not aim.boss.repeats:
        ring.reach = inner
    else:
        ring.width = inner


def _drop(aim: _Aim) -> None:
    _under_each_player(aim)
    state = aim.field.state
    for turret in state.rng.shuffled(state.turrets)[: aim.figures.count * len(state.players)]:
        aim.mark("ring", (turret.x, turret.y))


def _flasks(aim: _Aim) -> None:
    _under_each_player(aim)
    for player in aim.living * (aim.figures.count - 1):
        aim.mark("ring", aim.beside(player))


def _lances(aim: _Aim) -> None:
    count, gap = aim.figures.count, _LANCE_GAP
    if aim.boss.second_phase:
        count, gap = 2 * count, TURN // (2 * count)
    for number in range(count):
        aim.lane(aim.angle + (number - count // 2) * gap)


_MARKS: Mapping[MoveId, Callable[[_Aim], object]] = {
    "charge": _charge,
    "cleave": _cone,
    "hook": lambda aim: aim.lane(aim.angle),
    "lay": _lay,
    "web": _under_each_player,
    "pounce": _leap,
    "toll": _toll,
    "drop": _drop,
    "procession": lambda aim: aim.mark("ring", aim.origin),
    "flasks": _flasks,
    "miasma": _cone,
    "transfusion": lambda aim: aim.mark("ring", aim.origin),
    "blink": _leap,
    "wail": lambda aim: aim.mark("sight", aim.origin),
    "lances": _lances,
}

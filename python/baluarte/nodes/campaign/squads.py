"""Each tower's guards and their flag, placed and posed from the match's state."""

from bisect import bisect_right
from math import cos, hypot, sin, tau
from typing import NamedTuple

from baluarte.nodes.campaign import guard as poses
from baluarte.nodes.campaign import looks
from baluarte.nodes.campaign.crowd import Crowd
from baluarte.nodes.campaign.guard import Guard
from baluarte.nodes.campaign.space import PIXELS, to_pixels
from baluarte.nodes.common.lookup import spawn
from baluarte_rules import campaign as rules
from godot import Node2D, exposed

_RUN_PIXELS_A_TICK = 11  # Faster than the rules' march, so that a straggler catches up.
_SHUFFLE_PIXELS = 1.5  # A shorter move is no march.
_RANK_PIXELS = (27, 19)
_DOOR_PIXELS = 14
_POSE_TICKS = 3
_LOWEST_PIXELS = 6000

Spot = tuple[float, float]


class _Squad(NamedTuple):
    form: str
    flag: Node2D
    guards: list[Guard]


@exposed
class Squads(Node2D):
    def prepare(self, match: rules.CampaignMatch, crowd: Crowd) -> None:
        self._match, self._crowd = match, crowd
        geometry = match.setup.geometry
        self._has_guards = any(f.attack and f.attack.guards for f in match.setup.forms.values())
        sites = (geometry.core, *geometry.plots, *geometry.circles)
        self._depths = sorted([*(y * PIXELS for _, y in sites), _LOWEST_PIXELS])
        self._squads: dict[int, _Squad] = {}
        self._rallies: dict[Node2D, rules.Point] = {}
        """Where each flag was last put."""
        self._moving: set[Guard] = set()
        self.forget()

    def forget(self) -> None:
        for plot in list(self._squads):
            self._dismiss(plot)
        self._tick: int | None = None

    def set_blend(self, blend: float) -> None:
        for guard in self._moving:
            guard.glide(blend)

    def show_state(self) -> None:
        if not self._has_guards:
            return
        now = self._match.tick
        ticks = None if self._tick is None else now - self._tick
        self._tick = now
        for plot, tower in enumerate(self._match.state.towers):
            form = tower.form if tower and tower.squad else None
            if plot in self._squads and self._squads[plot].form != form:
                self._dismiss(plot)
            if tower and form and not (ticks == 1 and self._can_wait(plot)):
                self._show_squad(plot, tower, ticks)

    def _can_wait(self, plot: int) -> bool:
        """A pose lasts several ticks, so those who stand still are looked at in every other."""
        squad = self._squads.get(plot)
        is_still = squad is not None and self._moving.isdisjoint(squad.guards)
        return is_still and (self._match.tick + plot) % 2 == 1

    def _dismiss(self, plot: int) -> None:
        _, flag, guards = self._squads.pop(plot)
        self._moving.difference_update(guards)
        del self._rallies[flag]
        for node in (flag, *guards):
            node.queue_free()

    def _show_squad(self, plot: int, tower: rules.Tower, ticks: int | None) -> None:
        """`ticks` have passed since it was last shown. With None, everyone is put in place."""
        match, squad = self._match, tower.squad
        form = match.figures_of(plot)
        if not (squad and form and form.attack and form.attack.guards):
            return
        site = match.setup.geometry.plots[plot]
        door = site[0] * PIXELS, site[1] * PIXELS + _DOOR_PIXELS
        views = self._muster(plot, form, squad, door)
        is_silenced = match.seconds_silenced(plot) > 0
        centre = squad.place_at(match.tick)
        outwards = -1 if centre[0] < match.setup.geometry.core[0] else 1
        for number, (view, guard) in enumerate(zip(views, squad.guards, strict=True)):
            foe = match.state.enemies.get(guard.foe)
            goal, facing = _in_rank(centre, number, len(views)), outwards
            if tower.construction:
                goal = door
            elif foe:
                goal, facing = self._beside(foe, [g.foe for g in squad.guards[:number]], plot)
            if view.has_fallen and guard.health:
                view.place = door
            view.has_fallen = not guard.health
            if ticks is None:
                view.place = goal
            if ticks != 0:
                self._run(view, view.place if view.has_fallen else goal, facing, ticks or 0)
            is_indoors = tower.construction and (view.has_fallen or view.place == door)
            frame = None if is_indoors else self._frame(view, guard, form, number)
            view.show_pose(frame, guard.health / form.attack.guards.health, is_silenced)

    def _muster(self, plot: int, form: rules.Form, squad: rules.Squad, door: Spot) -> list[Guard]:
        if plot not in self._squads:
            self._squads[plot] = _Squad(form.id, spawn("campaign/rally_flag", Node2D, self), [])
        _, flag, views = self._squads[plot]
        if self._rallies.get(flag) != squad.rally:
            self._rallies[flag] = squad.rally
            flag.set_position(to_pixels(squad.rally))
        while len(views) > len(squad.guards):
            self._moving.discard(views[-1])
            views.pop().queue_free()
        while len(views) < len(squad.guards):
            view = spawn("campaign/guard", Guard, self)
            view.wear(looks.guard_sheet(form))
            view.before = view.place = door
            self._moving.add(view)
            views.append(view)
        return views

    def _beside(self, foe: rules.Enemy, other_foes: list[int], plot: int) -> tuple[Spot, int]:
        """The first to come faces it, and those who help take turns behind and in front."""
        x, y, facing, height = self._crowd.figure_of(foe)
        turn = other_foes.count(foe.id)
        side = -facing if turn % 2 else facing
        return (x + side * (20 + height / 5), y + 3 + turn // 2 * 14 + plot % 3 * 3), -side

    def _run(self, view: Guard, goal: Spot, facing: int, ticks: int) -> None:
        x, y = view.before = view.place
        across, down = goal[0] - x, goal[1] - y
        way, stride = hypot(across, down), _RUN_PIXELS_A_TICK * ticks
        view.place = goal if way <= stride else (x + across * stride / way, y + down * stride / way)
        if not view.has_fallen:
            view.facing = (1 if across > 0 else -1) if abs(across) > _SHUFFLE_PIXELS else facing
        if way or view in self._moving:
            # The crowd is drawn in bands between sites. Within one, no enemy hides a guard.
            y = view.place[1]
            view.sort_at(self._depths[bisect_right(self._depths, y)] - 0.4 + y / 5000)
            view.glide(0)
            (self._moving.add if way else self._moving.discard)(view)

    def _frame(self, view: Guard, guard: rules.Guard, form: rules.Form, number: int) -> int:
        now = self._match.tick
        if view.has_fallen:
            return poses.FALLEN
        left = guard.ready_tick - now
        since = form.cadence_ticks - left
        if left > 0 and 0 <= since < 2 * _POSE_TICKS:
            return poses.STRIKING if since < _POSE_TICKS else poses.FOLLOWING
        (x, y), (end_x, end_y) = view.before, view.place
        if hypot(end_x - x, end_y - y) > _SHUFFLE_PIXELS:
            return poses.MARCHING[(now // 2 + number) % len(poses.MARCHING)]
        if guard.foe and left <= 2 * _POSE_TICKS:
            return poses.WINDING_UP
        return poses.STANDING[(now + 5 * number) // 12 % len(poses.STANDING)]


def _in_rank(centre: rules.Point, number: int, count: int) -> Spot:
    angle, spread = tau * number / count + 0.4, 1 + count // 4 * 0.3
    across, down = (each * spread for each in _RANK_PIXELS)
    return centre[0] * PIXELS + cos(angle) * across, centre[1] * PIXELS + sin(angle) * down + 8

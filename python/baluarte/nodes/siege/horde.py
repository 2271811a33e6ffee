"""Draws every zombie but the boss from one atlas, with no node for each."""

from functools import partial
from struct import Struct

from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.rig import Rig
from baluarte.nodes.effects.atlas_baker import FRAMES, AtlasBaker, Strip, bounds_of_figure
from baluarte.nodes.effects.crowd_buffer import CrowdBuffer
from baluarte_rules.siege import LEAP_TICKS, STEP_TICKS, TICKS_PER_SECOND, UNIT, SiegeMatch, Zombie
from godot import Node2D, Rect2, exposed

_LOOKS = ("walker", "runner", "shielded", "unshielded", "bomber", "hatchling", "spitter", "leaper")
_MARKS = ("slowed", "burning", "stunned", "warded")
"""In the order of their bits in a record."""
_MARK_BOUNDS = Rect2(-45, -90, 90, 105)
_LEAP_HEIGHT = 80
_BAR_TICKS = TICKS_PER_SECOND
_BAND_BOTTOMS = range(190, 970, 36)
_RECORD = Struct("=10f")
_TURNING_STEP = UNIT // 2


def look_of(zombie: Zombie) -> str:
    """The name of its scene."""
    return "unshielded" if zombie.kind == "shielded" and not zombie.shield else zombie.kind


def _lift(ticks_to_go: int) -> float:
    """How high a leaper is."""
    share = max(0, ticks_to_go) / LEAP_TICKS
    return 4 * _LEAP_HEIGHT * share * (1 - share)


@exposed
class Horde(Node2D):
    _baker = child(AtlasBaker, "AtlasBaker")

    def prepare(self, match: SiegeMatch) -> None:
        self._match = match
        self._looks: dict[str, tuple[int, float, float]] = {}
        strips = [
            Strip(partial(spawn, f"siege/marks/{mark}", Node2D), "loop", _MARK_BOUNDS)
            for mark in _MARKS
        ]
        for look in _LOOKS:
            make = partial(spawn, f"siege/zombies/{look}", Rig)
            figure = make()
            height, ticks = figure.height, figure.walk_seconds * TICKS_PER_SECOND
            figure.free()
            self._looks[look] = len(strips) * FRAMES, FRAMES / ticks, height
            poses = ("walk", "attack", "leap") if look == "leaper" else ("walk", "attack")
            strips += (Strip(make, pose, bounds_of_figure(height)) for pose in poses)
        self._buffer = CrowdBuffer(self, _RECORD.size, _BAND_BOTTOMS)
        self._shader = self._buffer.shader
        self._baker.bake(strips, self._shader)
        self.forget()

    def forget(self) -> None:
        self._facing_left: set[int] = set()
        self._hit: set[int] = set()
        self._shot_at: dict[int, int] = {}
        self._drawn_step = -1

    def flash(self, zombie: int) -> None:
        self._hit.add(zombie)

    def show_health(self, zombie: int) -> None:
        """For a moment, since a bar over every zombie would hide the horde."""
        self._shot_at[zombie] = self._match.tick

    def facing_of(self, zombie: int) -> int:
        return -1 if zombie in self._facing_left else 1

    def show_state(self, step_blend: float) -> None:
        self._shader.set_shader_parameter("blend", step_blend)
        step = self._match.tick // STEP_TICKS
        if step == self._drawn_step:
            return
        self._drawn_step = step
        since = self._match.tick - _BAR_TICKS
        self._shot_at = {zombie: tick for zombie, tick in self._shot_at.items() if tick > since}
        rows = self._rows()
        self._hit.clear()
        self._buffer.arrange([y for y, _ in rows])
        self._buffer.write(b"".join([record for _, record in rows]))

    def _rows(self) -> list[tuple[float, bytes]]:
        """The hottest loop of the mode, hence one function and local names."""
        now, looks, hit, pack = self._match.tick, self._looks, self._hit, _RECORD.pack
        was_left, facing_left, shot_at = self._facing_left, set(), self._shot_at
        attack_frame = now * FRAMES // TICKS_PER_SECOND
        rows = []
        for number, zombie in self._match.state.zombies.items():
            look: str = zombie.kind
            if look == "boss":
                continue
            if look == "shielded" and not zombie.shield:
                look = "unshielded"
            first_cell, frames_per_tick, height = looks[look]
            marks = (now < zombie.slowed_until) | (now < zombie.burns_until) << 1
            marks |= zombie.is_warded << 3
            if now < zombie.stunned_until:
                cell, marks = first_cell, marks | 4
            elif now < zombie.attacks_at:
                cell = first_cell + FRAMES + (attack_frame + number * 5) % FRAMES
            else:
                cell = first_cell + (int(now * frames_per_tick) + number * 5) % FRAMES
            dx, dy = (
                (zombie.dx / UNIT, zombie.dy / UNIT) if zombie.left or zombie.goal_x else (0, 0)
            )
            facing = 1
            # One that stands keeps its facing, and one that is pushed back a little too.
            if zombie.dx < (_TURNING_STEP if number in was_left else -_TURNING_STEP):
                facing = -1
                facing_left.add(number)
            # Half a step ahead, since the shader glides up from a whole step behind.
            x, y = zombie.x / UNIT + dx / 2, zombie.y / UNIT + dy / 2
            has_bar = number in shot_at or look == "bomber"
            depth, health = y, zombie.health / zombie.full_health if has_bar else 1
            if (to_go := zombie.leaps_until - now) > 0:
                lift = _lift(to_go - STEP_TICKS)
                y, dy = y - lift, dy - lift + _lift(to_go)
                cell = first_cell + 2 * FRAMES + attack_frame % FRAMES
            record = pack(x, y, dx, dy, facing, height, cell, health, number in hit, marks)
            rows.append((depth, record))
        self._facing_left = facing_left
        return rows

"""Draws every living enemy from one atlas, with no node for each.

Each enemy goes to enemies.gdshader as a small record, from which it works out how that one looks.
"""

from array import array
from collections.abc import Callable, Iterable
from functools import partial
from struct import Struct

from baluarte.nodes.campaign import enemy_looks
from baluarte.nodes.campaign.enemy_placement import Walk, depths, route_table
from baluarte.nodes.campaign.space import PIXELS
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.rig import Rig
from baluarte.nodes.effects.atlas_baker import FRAMES, AtlasBaker, Strip, bounds_of_figure
from baluarte.nodes.effects.crowd_buffer import CrowdBuffer
from baluarte.nodes.effects.table import table
from baluarte_rules import campaign as rules
from godot import Node2D, Rect2, Vector2, exposed

_RECORD = Struct("=3if8i4x")
"""What `_pack` lists, and a word that is not zero while the enemy flashes."""
_KIND_WORD, _DISTANCE_WORD, _STRIDE_WORD = 1, 4, 5
_MARK_BOUNDS = Rect2(-80, -136, 160, 160)
_TICKS_BETWEEN_SORTS = 6
_CLICK_PIXELS = 48

Figure = tuple[float, float, int, float]
"""x, y, facing and height."""


@exposed
class Crowd(Node2D):
    _baker = child(AtlasBaker, "AtlasBaker")

    def prepare(self, match: rules.CampaignMatch) -> None:
        """Gets ready for a battle's enemies and routes."""
        self._match = match
        setup, geometry = match.setup, match.setup.geometry
        self._walks = [Walk(track, geometry.core) for track in match.tracks]
        self._full_health = [kind.health for kind in setup.enemies]
        self._has_traits = any(kind.traits for kind in setup.enemies)
        looks: list[tuple[Callable[[], Rig], int, tuple[str, str]]] = [
            (partial(enemy_looks.figure, kind), setup.speed_of(kind), ("walk", "attack"))
            for kind in setup.enemies
        ]
        if self._has_traits:
            # The shader knows the mound as one more kind.
            mound = partial(spawn, "campaign/mound", Rig)
            looks.append((mound, setup.speed_per_tick, ("walk", "walk")))
        strips = [
            Strip(partial(spawn, f"campaign/marks/{magic}", Node2D), "loop", _MARK_BOUNDS)
            for magic in rules.MAGICS
        ]
        self._heights = []
        kinds: list[float] = []
        for make, speed, animations in looks:
            figure = make()
            stride = figure.walk_seconds * match.ticks_per_second * speed
            kinds += len(strips) * FRAMES, FRAMES / stride, figure.height, 0
            self._heights.append(figure.height)
            strips += (Strip(make, name, bounds_of_figure(figure.height)) for name in animations)
            figure.free()
        feet = [point[1] * PIXELS for point in (geometry.core, *geometry.plots, *geometry.circles)]
        self._buffer = CrowdBuffer(self, _RECORD.size, feet)
        self._baker.bake(strips, self._buffer.shader)
        self._set = self._buffer.shader.set_shader_parameter
        self._set("kinds", table(kinds))
        self._set("routes", table(route_table(self._walks)))
        self._set("ticks_per_second", match.ticks_per_second)
        self._set("core_x", geometry.core[0] * PIXELS)
        self.forget()

    def forget(self) -> None:
        self._drawn: list[rules.Enemy] = []
        """Furthest first."""
        self._index_of: dict[int, int] = {}
        self._members: tuple[int, int] | None = None
        self._hit: dict[int, bool] = {}
        """Since the last step was drawn, and whether each should flash."""
        self._flashing: dict[int, bool] = {}
        self._drawn_tick: int | None = None
        self._sorted_tick = 0

    def note_hit(self, enemy: int, flashes: bool) -> None:
        self._hit[enemy] = flashes

    def set_blend(self, blend: float) -> None:
        self._set("blend", blend)

    def figure_of(self, enemy: rules.Enemy) -> Figure:
        x, y, facing = self._walks[enemy.route].foot_of(enemy)
        is_blown = self._match.tick < enemy.blown_until
        return x, y, -facing if is_blown else facing, self._heights[enemy.kind]

    def last_drawn(self, enemy: int) -> Figure | None:
        """Also knows those that have died since."""
        index = self._index_of.get(enemy)
        return None if index is None else self.figure_of(self._drawn[index])

    def enemy_at(self, point: Vector2) -> int | None:
        """The enemy whose body is nearest to a click, if it is near enough."""
        gaps = []
        for enemy in self._drawn:
            x, y, _, height = self.figure_of(enemy)
            gaps.append((point.distance_to(Vector2(x, y - height / 2)), enemy.id))
        gap, nearest = min(gaps, default=(0, None))
        return nearest if gap < _CLICK_PIXELS else None

    def show_state(self) -> None:
        now, enemies = self._match.tick, self._match.state.enemies
        if now == self._drawn_tick:
            return
        self._set("now", now)
        self._set("ticks_in_step", 0 if self._drawn_tick is None else now - self._drawn_tick)
        self._drawn_tick = now
        # Ids only grow, so nobody has come or gone while these two stay the same.
        members = len(enemies), next(reversed(enemies), 0)
        if members != self._members:
            self._members = members
            self._sort_and_pack(list(enemies.values()))
        elif self._has_traits or now - self._sorted_tick >= _TICKS_BETWEEN_SORTS:
            self._sort_and_pack(self._drawn)
        else:
            self._repack_changes()
        self._flashing, self._hit = self._hit, {}
        for enemy, flashes in self._flashing.items():
            if flashes and enemy in self._index_of:
                self._records[(self._index_of[enemy] + 1) * _RECORD.size - 1] = 1
        self._buffer.write(self._records)

    def _pack(self, enemies: Iterable[rules.Enemy]) -> list[bytes]:
        """In the order of the words that enemies.gdshader names."""
        pack, full_health = _RECORD.pack, self._full_health
        return [
            pack(
                enemy.id,
                enemy.kind,
                enemy.route,
                enemy.health / (enemy.grown_health or full_health[enemy.kind]),
                enemy.distance,
                enemy.stride,
                enemy.blown_until,
                enemy.slowed_until,
                enemy.frozen_until,
                enemy.burning_until,
                enemy.paralysed_until,
                enemy.weakened_until,
            )
            for enemy in enemies
        ]

    def _sort_and_pack(self, enemies: list[rules.Enemy]) -> None:
        self._sorted_tick = self._match.tick
        ys = depths(self._walks, enemies)
        order = sorted(range(len(ys)), key=ys.__getitem__)
        self._drawn = [enemies[index] for index in order]
        self._index_of = {enemy.id: index for index, enemy in enumerate(self._drawn)}
        self._records = bytearray().join(self._pack(self._drawn))
        self._buffer.arrange([ys[index] for index in order])
        if self._has_traits:
            self._show_burrowers_as_mounds()

    def _show_burrowers_as_mounds(self) -> None:
        words, kinds = memoryview(self._records).cast("i"), self._match.setup.enemies
        step = _RECORD.size // words.itemsize
        for index, enemy in enumerate(self._drawn):
            if kinds[enemy.kind].traits and not self._match.can_be_targeted(enemy):
                words[index * step + _KIND_WORD] = len(kinds)

    def _repack_changes(self) -> None:
        """Without traits, only a hit changes anything but where an enemy is."""
        drawn, records = self._drawn, self._records
        changed = (self._hit.keys() | self._flashing.keys()) & self._index_of.keys()
        indexes, size = [self._index_of[enemy] for enemy in changed], _RECORD.size
        for index, record in zip(indexes, self._pack(map(drawn.__getitem__, indexes)), strict=True):
            records[index * size : (index + 1) * size] = record
        words = memoryview(records).cast("i")
        step = _RECORD.size // words.itemsize
        words[_DISTANCE_WORD::step] = array("i", [enemy.distance for enemy in drawn])
        words[_STRIDE_WORD::step] = array("i", [enemy.stride for enemy in drawn])

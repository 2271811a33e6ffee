"""Draws every living enemy from one atlas, with no node for each.

Each enemy goes to enemies.gdshader as a small record, from which it works out how that one looks.
"""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import compress, count
from operator import ne
from struct import Struct

from baluarte.nodes.campaign import enemy_looks
from baluarte.nodes.campaign.auras import Auras, radii_of
from baluarte.nodes.campaign.enemy_placement import Walk, depths, route_table
from baluarte.nodes.campaign.space import PIXELS
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.rig import Rig
from baluarte.nodes.effects.atlas_baker import FRAMES, AtlasBaker, Strip, bounds_of_figure
from baluarte.nodes.effects.crowd_buffer import CrowdBuffer, as_words
from baluarte.nodes.effects.table import table
from baluarte_rules import campaign as rules
from godot import Node2D, Rect2, Vector2, exposed

_RECORD = Struct("=3if9i4x")
"""What `_pack` lists, and a word of `_flags` whose last byte is 1 while the enemy flashes."""
_KIND_WORD, _FLAGS_WORD = 1, 13
_STATUS_MARKS = "tarred", "hastened", "warded", "stripped", "seared", "regrowing"
_MARK_BOUNDS = Rect2(-80, -136, 160, 160)
_TICKS_BETWEEN_SORTS = 8
_CLICK_PIXELS = 48

Figure = tuple[float, float, int, float]
"""x, y, facing and height."""
_Look = tuple[Callable[[], Rig], rules.EnemyKind | None, tuple[str, str]]


@exposed
class Crowd(Node2D):
    _baker = child(AtlasBaker, "AtlasBaker")

    def prepare(self, match: rules.CampaignMatch) -> None:
        """Gets ready for a battle's enemies and routes."""
        self._match = match
        setup, geometry = match.setup, match.setup.geometry
        self._walks = [Walk(track, geometry.core) for track in match.tracks]
        self._full_health = [kind.health for kind in setup.enemies]
        self._is_plain = _is_plain(setup)
        self._burrowers = {n for n, k in enumerate(setup.enemies) if k.traits and k.traits.burrower}
        marks = (*rules.MAGICS, *(() if self._is_plain else _STATUS_MARKS))
        strips = [
            Strip(partial(spawn, f"campaign/marks/{mark}", Node2D), "loop", _MARK_BOUNDS)
            for mark in marks
        ]
        self._heights = []
        kinds: list[float] = []
        for make, kind, animations in self._looks():
            figure = make()
            speed = setup.speed_of(kind) if kind else setup.speed_per_tick
            stride = figure.walk_seconds * match.ticks_per_second * speed
            regrows = bool(kind and kind.traits and kind.traits.regrowing)
            kinds += len(strips) * FRAMES, FRAMES / stride, figure.height, regrows
            kinds += radii_of(kind) if kind else (0, 0, 0, 0)
            self._heights.append(figure.height)
            strips += (Strip(make, name, bounds_of_figure(figure.height)) for name in animations)
            figure.free()
        feet = [point[1] * PIXELS for point in (geometry.core, *geometry.plots, *geometry.circles)]
        self._buffer = CrowdBuffer(self, _RECORD.size, feet)
        self._baker.bake(strips, self._buffer.shader)
        self._shaders = [self._buffer.shader]
        self._set("kinds", table(kinds))
        self._set("routes", table(route_table(self._walks)))
        self._set("ticks_per_second", match.ticks_per_second)
        self._set("core_x", geometry.core[0] * PIXELS)
        self._auras: Auras | None = None
        if any(any(radii_of(kind)) for kind in setup.enemies):
            self._auras = Auras(self, self._buffer.shader)
            self._shaders.append(self._auras.shader)
        self.forget()

    def _looks(self) -> list[_Look]:
        """Each kind's, then the mound, then bosses' later phases. The shader calls them kinds."""
        kinds, moving = self._match.setup.enemies, ("walk", "attack")
        looks: list[_Look] = [(partial(enemy_looks.figure, kind), kind, moving) for kind in kinds]
        if self._burrowers:
            looks.append((partial(spawn, "campaign/mound", Rig), None, ("walk", "walk")))
        self._phase_looks: dict[tuple[int, int], int] = {}
        for number, kind in enumerate(kinds):
            for phase in enemy_looks.redrawn_phases(kind):
                self._phase_looks[number, phase] = len(looks)
                looks.append((partial(enemy_looks.figure, kind, phase), kind, moving))
        return looks

    def _set(self, name: str, value: object) -> None:
        for shader in self._shaders:
            shader.set_shader_parameter(name, value)

    def forget(self) -> None:
        self._drawn: list[rules.Enemy] = []
        self._index_of: dict[int, int] = {}
        self._members: tuple[int, int] | None = None
        self._hit: dict[int, bool] = {}
        """Since the last step was drawn, and whether each should flash."""
        self._flashing: list[int] = []
        """The bytes of the records that make enemies flash."""
        self._drawn_tick: int | None = None
        self._strides: list[int] = []
        self._ticks_in_step: int | None = None
        self._sorted_tick = 0
        self.buried: set[int] = set()
        """Those that are drawn as mounds."""

    def note_hit(self, enemy: int, flashes: bool) -> None:
        self._hit[enemy] = flashes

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
        ticks = 0 if self._drawn_tick is None else now - self._drawn_tick
        if ticks != self._ticks_in_step:
            self._ticks_in_step = ticks
            self._set("ticks_in_step", ticks)
        self._drawn_tick = now
        # Ids only grow, so nobody has come or gone while these two stay the same.
        members = len(enemies), next(reversed(enemies), 0)
        is_changed = members != self._members
        if is_changed:
            self._members, self._drawn = members, list(enemies.values())
            self._index_of = {id_: index for index, id_ in enumerate(enemies)}
            if self._auras:
                self._auras.show(len(enemies))
        strides = [enemy.stride for enemy in self._drawn] if self._is_plain else []
        if is_changed or not self._is_plain:
            self._records = bytearray().join(self._pack(self._drawn))
        else:
            self._repack_changes(strides)
        self._strides = strides
        if is_changed:
            self._sort()
        if not self._is_plain:
            self._add_traits_and_statuses()
        self._flashing = [
            (self._index_of[enemy] + 1) * _RECORD.size - 1
            for enemy, flashes in self._hit.items()
            if flashes and enemy in self._index_of
        ]
        for byte in self._flashing:
            self._records[byte] = 1
        self._hit = {}
        self._buffer.write(self._records)

    def keep_sorted(self) -> None:
        """Enemies pass one another slowly, so the order in which they are drawn lasts a while."""
        if self._drawn and self._match.tick - self._sorted_tick >= _TICKS_BETWEEN_SORTS:
            self._sort()
            self._buffer.write(self._records)

    def _sort(self) -> None:
        self._sorted_tick = self._match.tick
        self._buffer.arrange(depths(self._walks, self._drawn))

    def _pack(self, enemies: Iterable[rules.Enemy]) -> list[bytes]:
        """In the order of the words that enemy.gdshaderinc names."""
        pack, full_health, now = _RECORD.pack, self._full_health, self._match.tick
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
                now,
            )
            for enemy in enemies
        ]

    def _add_traits_and_statuses(self) -> None:
        match, words = self._match, memoryview(self._records).cast("i")
        step = _RECORD.size // words.itemsize
        words[_FLAGS_WORD::step] = as_words(_flags(self._drawn, match.tick))
        for id_, boss in match.state.bosses.items():
            if (index := self._index_of.get(id_)) is not None:
                kind = self._drawn[index].kind
                words[index * step + _KIND_WORD] = self._phase_looks.get((kind, boss.phase), kind)
        self.buried = {
            enemy.id
            for enemy in self._drawn
            if enemy.kind in self._burrowers and not match.can_be_targeted(enemy)
        }
        for id_ in self.buried:
            words[self._index_of[id_] * step + _KIND_WORD] = len(match.setup.enemies)

    def _repack_changes(self, strides: list[int]) -> None:
        """In a plain battle, the shader can follow an enemy until it is hit or changes its pace."""
        records, size = self._records, _RECORD.size
        for byte in self._flashing:
            records[byte] = 0
        changed = {self._index_of[enemy] for enemy in self._hit.keys() & self._index_of.keys()}
        if strides != self._strides:
            changed.update(compress(count(), map(ne, strides, self._strides)))
        packed = self._pack(map(self._drawn.__getitem__, changed))
        for index, record in zip(changed, packed, strict=True):
            records[index * size : (index + 1) * size] = record


def _is_plain(setup: rules.CampaignSetup) -> bool:
    """Whether the four magics are all that can be on an enemy."""
    return not (
        setup.talents
        or setup.devices
        or any(kind.traits for kind in setup.enemies)
        or any(form.attack or form.inflicts for form in setup.forms.values())
    )


def _flags(enemies: Iterable[rules.Enemy], now: int) -> list[int]:
    """The bits that enemy.gdshaderinc names."""
    return [
        (1 if now < enemy.tarred_until else 0)
        + (2 if now < enemy.hastened_until else 0)
        + (8 if now < enemy.stripped_until else 4 if now < enemy.warded_until else 0)
        + (16 if now < enemy.seared_until else 0)
        + (32 if enemy.blown_until <= now < enemy.blocked_until else 0)
        + (64 if now < enemy.burst_until else 0)
        for enemy in enemies
    ]

"""Draws every living enemy from one atlas, with no node for each."""

from bisect import bisect_left

from baluarte.nodes.campaign.enemy import Enemy
from baluarte.nodes.campaign.space import PIXELS
from baluarte.nodes.campaign.standing import LANE_OFFSETS, LANES, STEP, Walk
from baluarte.nodes.effects.band import BELOW_EVERYTHING, INSTANCE, Band
from baluarte.nodes.effects.film import FRAMES, Film
from baluarte.nodes.wiring import child, spawn
from baluarte_rules.campaign import MAGICS, CampaignMatch
from godot import (
    Mesh,
    Node2D,
    ShaderMaterial,
    Vector2,
    export,
    exposed,
)

_WIND, _FROST, _FIRE, _LIGHTNING = (
    1 << MAGICS.index(m) for m in ("wind", "frost", "fire", "lightning")
)
_FLASH_TICKS = 1
_CLICK_PIXELS = 48

Figure = tuple[float, float, int, float]
"""x, y, facing and height."""


@exposed
class Crowd(Node2D):
    quad = export(Mesh)

    film = child(Film, "Film")

    def cast(self, match: CampaignMatch) -> None:
        """Gets ready for a battle's enemies and routes."""
        setup, geometry = match.setup, match.setup.geometry
        self._walks = [Walk(track, geometry.core) for track in match.tracks]
        self._kinds = []
        takes = [(f"campaign/marks/{magic}", "loop") for magic in MAGICS]
        for kind in setup.enemies:
            scene = f"campaign/enemies/{kind.id}"
            figure = spawn(scene, Enemy)
            # Frames follow the distance walked, so slowed or frozen feet need no special case.
            stride = figure.seconds_of("walk") * match.ticks_per_second * setup.speed_per_tick
            self._kinds.append((len(takes) * FRAMES, FRAMES / stride, kind.health, figure.height))
            takes += (scene, "walk"), (scene, "attack")
            figure.free()
        self.film.shoot(takes)
        assert isinstance(self.material, ShaderMaterial)
        self._shader = self.material
        self._shader.set_shader_parameter("rows", len(takes))
        self._shader.set_shader_parameter("atlas", self.film.get_texture())
        feet = {point[1] * PIXELS for point in (geometry.core, *geometry.plots, *geometry.circles)}
        self._bands = [
            Band(self, self.quad, bottom) for bottom in (*sorted(feet), BELOW_EVERYTHING)
        ]
        self.forget()

    def forget(self) -> None:
        self.figures: dict[int, Figure] = {}
        """Where each enemy was last drawn, by id."""
        self._hit_ticks: dict[int, int] = {}
        self._drawn_tick = -1

    def flash(self, enemy: int, tick: int) -> None:
        self._hit_ticks[enemy] = tick

    def set_blend(self, blend: float) -> None:
        self._shader.set_shader_parameter("blend", blend)

    def enemy_at(self, point: Vector2) -> int | None:
        """The enemy whose body is nearest to a click, if it is near enough."""
        gaps = [
            (point.distance_to(Vector2(x, y - height / 2)), enemy)
            for enemy, (x, y, _, height) in self.figures.items()
            if abs(x - point.x) < _CLICK_PIXELS
        ]
        gap, nearest = min(gaps, default=(0, None))
        return nearest if gap < _CLICK_PIXELS else None

    def show_state(self, match: CampaignMatch) -> None:
        now = match.tick
        if now == self._drawn_tick:
            return
        self._drawn_tick = now
        self._hit_ticks = {e: t for e, t in self._hit_ticks.items() if now - t < _FLASH_TICKS}
        rows = self._rows(match)
        rows.sort()
        start = 0
        for band in self._bands:
            end = bisect_left(rows, (band.bottom,), start)
            band.fill(rows[start:end])
            start = end

    def _rows(self, match: CampaignMatch) -> list[tuple[float, bytes]]:
        """The hottest loop of the game, hence one function and local names."""
        now, walks, kinds, pack = match.tick, self._walks, self._kinds, INSTANCE.pack
        before, hit = self.figures, self._hit_ticks
        figures: dict[int, Figure] = {}
        attack_frame = now * FRAMES // match.ticks_per_second
        rows = []
        for number, enemy in match.state.enemies.items():
            walk, distance, lane = walks[enemy.route], enemy.distance, number % LANES
            first_cell, frames_per_step, full_health, height = kinds[enemy.kind]
            x, y, facing = walk.places[distance // STEP]
            aside, ahead = LANE_OFFSETS[lane]
            x += aside
            y += ahead
            cell = first_cell + (int(distance * frames_per_step) + lane) % FRAMES
            marks = 0
            if now < enemy.frozen_until:
                marks = _FROST
            if now < enemy.weakened_until:
                marks |= _LIGHTNING
            if distance > walk.fans_out_from:
                x, y, facing = walk.near_core(distance, lane, x, y)
                if distance == walk.length and now >= max(
                    enemy.frozen_until, enemy.paralysed_until
                ):
                    cell = first_cell + FRAMES + (attack_frame + lane * 5) % FRAMES
            if now < enemy.burning_until:
                marks |= _FIRE
            if now < enemy.slowed_until:
                marks |= _WIND
                if now < enemy.blown_until:
                    facing = -facing
            figure = figures[number] = (x, y, facing, height)
            was = before.get(number, figure)
            health = enemy.health / (enemy.grown_health or full_health)
            flash = number in hit
            row = pack(
                1, x, 1, y, facing, marks, flash, height, was[0] - x, was[1] - y, cell, health
            )
            rows.append((y, row))
        self.figures = figures
        return rows

"""Everything that stands or moves on a map, kept in step with the match's state."""

from baluarte.app.siege.session import SiegeSession
from baluarte.nodes.common.lookup import child, find, scene, spawn
from baluarte.nodes.effects.effects import Effects
from baluarte.nodes.siege.boss import BossSprite
from baluarte.nodes.siege.defences import Defences
from baluarte.nodes.siege.ground_gauges import GroundGauges
from baluarte.nodes.siege.horde import Horde
from baluarte.nodes.siege.overlay import Overlay
from baluarte.nodes.siege.portal_marks import PortalMarks
from baluarte.nodes.siege.scenery import show_geometry
from baluarte.nodes.siege.shells import Shells
from baluarte.nodes.siege.space import SHOT_HEIGHT, to_pixels
from baluarte.nodes.siege.sprite_rig import SpriteRig
from baluarte.nodes.siege.survivor import SurvivorSprite
from baluarte.nodes.siege.tracers import Tracers
from baluarte.nodes.siege.warnings import Warnings
from baluarte_rules.siege import HEALTH_SCALE, STEP_TICKS, UNIT
from godot import CanvasItem, Node, Node2D, Vector2, exposed

_DAMAGE_PERCENTS = (75, 50, 25)

# Several first show in one second of a wave, where preparing them would be felt.
_COMMON_EFFECTS = (
    *("blast", "coin", "frost_pulse", "shell_burst"),
    *("shield_break", "spit_splash", "splinters"),
)
_COMMON_SCENES = "effects/goo_hit", "effects/spark", "shells/mortar", "shells/spit", "egg"


@exposed
class SiegeField(Node2D):
    horde = child(Horde, "Horde")
    effects = child(Effects, "Effects")
    stains = child(Effects, "Stains")
    gauges = child(GroundGauges, "GroundGauges")
    overlay = child(Overlay, "Overlay")
    tracers = child(Tracers, "Tracers")
    portal_marks = child(PortalMarks, "PortalMarks")
    warnings = child(Warnings, "Warnings")

    def set_stage(self, stage: Node, session: SiegeSession) -> None:
        self._session, self._match = session, session.siege
        setup = self._match.setup
        show_geometry(stage, setup.geometry)
        self.portal = SpriteRig(find(stage, Node2D, "Portal"))
        self.tower = SpriteRig(find(stage, Node2D, "Tower"))
        self.portal.node.position = Vector2(*setup.geometry.portal)
        self.tower.node.position = Vector2(*setup.geometry.tower)
        self.survivors = [SurvivorSprite(self, session, seat) for seat in range(setup.players)]
        self.boss = BossSprite(self, self._match)
        self.defences = Defences(self, self._match)
        self._shells = Shells(self, self._match)
        self._eggs: dict[int, SpriteRig] = {}
        self._tower_health = -1
        self._is_stale = True
        self.horde.prepare(self._match)
        for name in _COMMON_EFFECTS:
            self.effects.expect(f"siege/effects/{name}")
        for name in _COMMON_SCENES:
            scene(f"siege/{name}")
        self.effects.expect("effects/dust_puff")
        for part in (self.warnings, self.tracers, self.portal_marks, self.gauges):
            part.watch(self._match)
        self.overlay.watch(session, self.survivors)

    def forget(self) -> None:
        self._is_stale = True
        self.gauges.queue_redraw()
        self.defences.forget()
        for part in (self.horde, self.tracers, self.warnings, self.boss, self._shells):
            part.forget()
        for survivor in self.survivors:
            survivor.forget()
        self.effects.clear()
        self.stains.clear()
        for egg in self._eggs.values():
            egg.node.queue_free()
        self._eggs.clear()

    def note_step(self) -> None:
        self._is_stale = True
        for survivor in self.survivors:
            survivor.note_step()

    def show_state(self, blend: float) -> None:
        """Once a frame, however many ticks have run."""
        tick = self._match.tick
        step_blend = (tick % STEP_TICKS + blend) / STEP_TICKS
        self.horde.show_state(step_blend)
        for survivor in self.survivors:
            survivor.show_state(blend)
        self.boss.show_state(step_blend)
        self.warnings.show_state(tick + blend)
        self._shells.show_state(tick + blend)
        self.overlay.queue_redraw()
        if self._is_stale:
            self._is_stale = False
            self.tracers.queue_redraw()
            self.defences.show_state()
            self.portal_marks.show_state()
            self.gauges.show_state()
            self._show_eggs()
            self._show_tower()

    def show_effect(
        self, name: str, at: Vector2, size: float = 1, *, turn: float | None = None
    ) -> None:
        """One that is given a `turn` is in the air, and so above whatever stands."""
        scene = f"siege/effects/{name}"
        if turn is None:
            self.effects.show_scene(scene, at, size)
        elif (effect := self.effects.perform(scene, at, Vector2(size, size))) is not None:
            effect.rotation, effect.z_index = turn, 1

    def burst_egg(self, egg: int) -> None:
        if sprite := self._eggs.pop(egg, None):
            sprite.vanish("hatch")

    def aim_point(self, pointer: Vector2) -> Vector2:
        """The ground that a pointer means: the feet of any sprite under it."""
        x, y = pointer.x * UNIT, pointer.y * UNIT
        under = [
            (abs(zombie.x - x) + abs(zombie.y - 2 * zombie.radius - y), zombie.x, zombie.y)
            for zombie in self._match.state.zombies.values()
            if abs(zombie.x - x) < zombie.radius and 0 < zombie.y - y < 3.6 * zombie.radius
        ]
        return to_pixels(*min(under)[1:]) if under else pointer + Vector2(0, SHOT_HEIGHT)

    def _show_eggs(self) -> None:
        eggs = self._match.state.eggs
        for egg in eggs:
            if egg.id not in self._eggs:
                self._eggs[egg.id] = SpriteRig(spawn("siege/egg", Node2D, self))
                self._eggs[egg.id].node.position = to_pixels(egg.x, egg.y)
            ripeness = (self._match.tick - egg.laid_at) / (egg.hatches_at - egg.laid_at)
            self._eggs[egg.id].player.speed_scale = 1 + 3 * ripeness**2

    def _show_tower(self) -> None:
        health, setup = self._match.state.tower_health, self._match.setup
        if health != self._tower_health:
            self._tower_health = health
            percent = 100 * health / (setup.figures.tower_health[setup.stage] * HEALTH_SCALE)
            for number, limit in enumerate(_DAMAGE_PERCENTS, 1):
                find(self.tower.node, CanvasItem, f"%Damage{number}").visible = percent <= limit
            self.tower.loop("idle" if health else "fallen", interrupts=not health)

"""Everything that stands or moves on a map, kept in step with the match's state."""

from baluarte.app.siege.match_stats import AVATARS
from baluarte.app.siege.session import SiegeSession
from baluarte.nodes.common.lookup import child, find, spawn
from baluarte.nodes.effects.effects import Effects
from baluarte.nodes.siege.boss import BossSprite
from baluarte.nodes.siege.horde import Horde
from baluarte.nodes.siege.overlay import Overlay
from baluarte.nodes.siege.space import SEAT_COLOURS, SHOT_HEIGHT, to_pixels
from baluarte.nodes.siege.sprite_rig import SpriteRig
from baluarte.nodes.siege.survivor import SurvivorSprite
from baluarte.nodes.siege.warnings import Warnings
from baluarte_rules.siege import HEALTH_SCALE, STEP_TICKS, UNIT, Turret
from godot import CanvasItem, Node, Node2D, Vector2, exposed

_DAMAGE_PERCENTS = (75, 50, 25)


@exposed
class SiegeField(Node2D):
    horde = child(Horde, "Horde")
    effects = child(Effects, "Effects")
    stains = child(Effects, "Stains")
    overlay = child(Overlay, "Overlay")
    warnings = child(Warnings, "Warnings")

    def set_stage(self, stage: Node, session: SiegeSession) -> None:
        self._session, self._match = session, session.siege
        setup = self._match.setup
        self.portal = SpriteRig(find(stage, Node2D, "Portal"))
        self.tower = SpriteRig(find(stage, Node2D, "Tower"))
        self.portal.node.position = Vector2(*setup.geometry.portal)
        self.tower.node.position = Vector2(*setup.geometry.tower)
        self.survivors = [
            SurvivorSprite(spawn(f"siege/players/{avatar}", Node2D, self), session, seat)
            for seat, avatar in enumerate(AVATARS[: setup.players])
        ]
        self.boss = BossSprite(self, self._match)
        self._turrets: dict[int, tuple[SpriteRig, tuple[int, int, int]]] = {}
        self._eggs: dict[int, SpriteRig] = {}
        self._tower_health = -1
        self._is_stale = True
        self.horde.prepare(self._match)
        self.warnings.watch(self._match)
        self.overlay.watch(session, self.survivors)

    def forget(self) -> None:
        for part in (self.horde, self.overlay, self.warnings, self.boss):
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
        self.overlay.queue_redraw()
        if self._is_stale:
            self._is_stale = False
            self._show_turrets()
            self._show_eggs()
            self._show_tower()

    def turret(self, index: int) -> SpriteRig:
        """Its sprite, made anew if it has changed."""
        turret: Turret = self._match.state.turrets[index]
        look = turret.level, turret.x, turret.y
        if index in self._turrets and self._turrets[index][1] == look:
            return self._turrets[index][0]
        if index in self._turrets:
            self._turrets[index][0].node.queue_free()
        sprite = SpriteRig(spawn(f"siege/turrets/level_{turret.level}", Node2D, self))
        sprite.node.position = to_pixels(turret.x, turret.y)
        sprite.point_gun((self.portal.node.position - sprite.node.position).angle())
        find(sprite.node, CanvasItem, "%Tint").modulate = SEAT_COLOURS[turret.owner]
        self._turrets[index] = sprite, look
        return sprite

    def hatch(self, egg: int) -> None:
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

    def _show_turrets(self) -> None:
        turrets, now = self._match.state.turrets, self._match.tick
        for index, turret in enumerate(turrets):
            self.turret(index).loop("jammed" if now < turret.jammed_until else "idle")
        for index in range(len(turrets), len(self._turrets)):
            self._turrets.pop(index)[0].node.queue_free()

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

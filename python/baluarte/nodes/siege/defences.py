"""The sprites of the turrets and the barricades."""

import math

from baluarte.nodes.common.lookup import children, find, spawn
from baluarte.nodes.siege.space import SEAT_COLOURS, to_pixels, to_radians
from baluarte.nodes.siege.sprite_rig import SpriteRig
from baluarte_rules.siege import HEALTH_SCALE, Barricade, SiegeMatch, Turret
from godot import CanvasItem, Color, Node2D, Vector2

_UNFINISHED = Color(0.75, 0.75, 0.9, 0.7)
_PIECE_GAP = 32


def spawn_turret(kind: str, level: int, parent: Node2D | None = None) -> Node2D:
    """A rapid turret has a scene for each level. The others add a trim at their even levels."""
    if kind == "rapid":
        return spawn(f"siege/turrets/level_{level}", Node2D, parent)
    turret = spawn(f"siege/turrets/{kind}_{level - 1 + level % 2}", Node2D, parent)
    find(turret, CanvasItem, "%Trim").visible = not level % 2
    return turret


def turn_barricade(barricade: Node2D, angle: int) -> None:
    """Lines its pieces up across a road that runs at that angle. They stay upright."""
    across = Vector2.from_angle(to_radians(angle)).orthogonal() * _PIECE_GAP
    for place, piece in enumerate(children(find(barricade, Node2D, "%Pieces"), Node2D), -1):
        piece.position = across * place


class TurretSprite(SpriteRig):
    def __init__(self, parent: Node2D, turret: Turret, towards: Vector2) -> None:
        super().__init__(spawn_turret(turret.kind, turret.level, parent))
        self.look = turret.kind, turret.level, turret.x, turret.y
        self.node.position = to_pixels(turret.x, turret.y)
        find(self.node, CanvasItem, "%Tint").modulate = SEAT_COLOURS[turret.owner]
        self._scaffold = spawn("siege/turrets/scaffold", Node2D, self.node)
        self._is_going_up: bool | None = None
        self.aim_at(towards)

    def aim_at(self, point: Vector2) -> None:
        way = point - self.gun.global_position
        if self.look[0] == "rapid":
            self.point_gun(way.angle())
        elif self.look[0] == "mortar":
            self.point_gun(0 if way.x > 0 else math.pi)

    def show_state(self, turret: Turret, now: int) -> None:
        self.loop("jammed" if turret.is_wrecked or now < turret.jammed_until else "idle")
        if (is_going_up := turret.work_left > 0) != self._is_going_up:
            self._is_going_up = self._scaffold.visible = is_going_up
            self.gun.modulate = _UNFINISHED if is_going_up else Color.WHITE


class BarricadeSprite(SpriteRig):
    def __init__(self, parent: Node2D, barricade: Barricade) -> None:
        super().__init__(spawn("siege/barricade", Node2D, parent))
        self.node.position = to_pixels(barricade.x, barricade.y)
        turn_barricade(self.node, barricade.angle)
        self._pieces = children(find(self.node, Node2D, "%Pieces"), Node2D)
        self._look: tuple[bool, int] | None = None

    def show_state(self, barricade: Barricade, full_health: int) -> None:
        broken = (len(self._pieces) + 1) * (full_health - barricade.health) // full_health
        if (look := (barricade.work_left > 0, broken)) != self._look:
            self._look = look
            self.node.modulate = _UNFINISHED if barricade.work_left else Color.WHITE
            for number, piece in enumerate(self._pieces):
                find(piece, CanvasItem, "Whole").visible = number >= broken
                find(piece, CanvasItem, "Broken").visible = number < broken


class Defences:
    def __init__(self, parent: Node2D, match: SiegeMatch) -> None:
        self._parent, self._match = parent, match
        self._turrets: dict[int, TurretSprite] = {}
        self._barricades: dict[int, BarricadeSprite] = {}

    def forget(self) -> None:
        """After a rewind, an index or an id may come to mean another one."""
        for sprite in (*self._turrets.values(), *self._barricades.values()):
            sprite.node.queue_free()
        self._turrets.clear()
        self._barricades.clear()

    def turret(self, index: int) -> TurretSprite:
        """Its sprite, made anew if it has changed."""
        turret, sprite = self._match.state.turrets[index], self._turrets.get(index)
        if sprite is None or sprite.look != (turret.kind, turret.level, turret.x, turret.y):
            if sprite:
                sprite.node.queue_free()
            portal = Vector2(*self._match.setup.geometry.portal)
            sprite = self._turrets[index] = TurretSprite(self._parent, turret, portal)
        return sprite

    def barricade(self, barricade: Barricade) -> BarricadeSprite:
        if barricade.id not in self._barricades:
            self._barricades[barricade.id] = BarricadeSprite(self._parent, barricade)
        return self._barricades[barricade.id]

    def show_state(self) -> None:
        state, figures = self._match.state, self._match.setup.figures.barricade
        for index, turret in enumerate(state.turrets):
            self.turret(index).show_state(turret, state.tick)
        for index in range(len(state.turrets), len(self._turrets)):
            self._turrets.pop(index).node.queue_free()
        if figures is None:
            return
        for barricade in state.barricades:
            self.barricade(barricade).show_state(barricade, figures.health * HEALTH_SCALE)
        for gone in self._barricades.keys() - {each.id for each in state.barricades}:
            self._barricades.pop(gone).node.queue_free()

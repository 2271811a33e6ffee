"""An army on the field: a few dozen sprites that stand for any number of soldiers."""

import math
import random
from dataclasses import dataclass, field

from baluarte.nodes.common.lookup import clear, find, spawn
from baluarte_rules.citadel import Army, Unit
from godot import AnimationPlayer, Color, Node2D, Vector2, export, exposed

_FRONT_TO_BACK: tuple[Unit, ...] = ("warrior", "rider", "flyer", "archer", "mage")
_MELEE: tuple[Unit, ...] = ("warrior", "rider", "flyer")
_MOST_RANKS = 6
# Halos overlap in a crowd, and would hide it at full strength.
_HALO_OPACITY = 0.45


def sprite_counts(army: Army, most: int) -> dict[Unit, int]:
    """Grows ever more slowly with the army, and shows every kind that is present."""
    heads = sum(army.values())
    total = min(most, heads, round(3 * heads**0.3))
    weights = {kind: army[kind] ** 0.6 for kind in _FRONT_TO_BACK if army.get(kind)}
    return {
        kind: min(army[kind], max(1, round(total * weight / sum(weights.values()))))
        for kind, weight in weights.items()
    }


class Soldier:
    def __init__(self, scene: str, parent: Node2D, place: Vector2, scale: Vector2) -> None:
        self.node = spawn(scene, Node2D, parent)
        self.node.position, self.node.scale = place, scale
        self.halo: Node2D | None = None
        self._player = find(self.node, AnimationPlayer, "AnimationPlayer")
        self.play("idle")

    def play(self, animation: str) -> None:
        self._player.play(animation)
        if animation in ("idle", "walk", "cheer"):
            self._player.advance(random.uniform(0, 0.4))
        elif animation != "death":
            self._player.queue("idle")

    def bless(self, is_blessed: bool) -> None:
        if is_blessed and self.halo is None:
            self.halo = spawn("citadel/effects/blessing", Node2D, self.node)
            self.halo.modulate = Color(1, 1, 1, _HALO_OPACITY)
            self.node.move_child(self.halo, 0)
        elif not is_blessed and self.halo is not None:
            self.halo.queue_free()
            self.halo = None

    def set_pace(self, pace: float) -> None:
        self._player.speed_scale = pace


@dataclass
class _Squad:
    soldiers: int
    mustered: int
    standing: list[Soldier] = field(default_factory=list)


@exposed
class ArmyView(Node2D):
    """Its origin is the middle of its front rank."""

    side = export(str, default="guard")
    facing = export(int, default=1)
    most_sprites = export(int, default=32)
    spacing = export(Vector2, default=Vector2(78, 68))
    most_depth = export(float, default=330.0)
    """A large army closes its files, to stay inside the picture."""
    sprite_size = export(float, default=1.12)
    leader_place = export(Vector2, default=Vector2(130, 205))
    slant = export(float, default=0.22)
    """Ranks lean as the city's wall does."""

    def _ready(self) -> None:
        self.home = self.position
        self.chargers = find(self, Node2D, "Chargers")
        self._rear = find(self, Node2D, "Rear")
        self._squads: dict[Unit, _Squad] = {}
        self._pace = 1.0
        self.depth = 0.0
        self.leader: Soldier | None = None

    def muster(self, army: Army) -> None:
        """Lines an army up, keeping the sprites if the same ones stand for it."""
        counts = sprite_counts(army, self.most_sprites)
        is_whole = all(len(squad.standing) == squad.mustered for squad in self._squads.values())
        if not is_whole or counts != {kind: each.mustered for kind, each in self._squads.items()}:
            self._line_up(counts)
        for kind, squad in self._squads.items():
            squad.soldiers = army[kind]

    def follow(self, warlord: str | None) -> None:
        """Stands a warlord beside the ranks, or takes him away."""
        if self.leader is not None:
            self.leader.node.queue_free()
            self.leader = None
        if warlord is not None:
            scale = Vector2(self.facing, 1) * self.sprite_size
            self.leader = Soldier(f"citadel/warlords/{warlord}", self, self.leader_place, scale)
            self.leader.set_pace(self._pace)

    def sprites(self, *kinds: Unit) -> list[Soldier]:
        """Those standing, of these kinds or of all."""
        squads = (squad for kind, squad in self._squads.items() if not kinds or kind in kinds)
        return [sprite for squad in squads for sprite in squad.standing]

    def play(self, animation: str, *kinds: Unit) -> None:
        for sprite in self.sprites(*kinds):
            sprite.play(animation)
        if self.leader and not kinds:
            self.leader.play(animation)

    def play_chargers(self, animation: str) -> None:
        self.play(animation, *_MELEE)

    def thin_to(self, left: Army, *, seen: bool) -> None:
        """Fells each kind's sprites in step with its soldiers, from the front."""
        for kind, squad in self._squads.items():
            keep = math.ceil(squad.mustered * left[kind] / squad.soldiers)
            while len(squad.standing) > keep:
                sprite = squad.standing.pop(0)
                sprite.bless(False)
                sprite.play("death") if seen else sprite.node.hide()

    def bless(self, is_blessed: bool) -> None:
        for sprite in self.sprites():
            sprite.bless(is_blessed)

    def set_pace(self, pace: float) -> None:
        if pace != self._pace:
            self._pace = pace
            for sprite in self.sprites():
                sprite.set_pace(pace)
            if self.leader:
                self.leader.set_pace(pace)

    def somewhere(self) -> Vector2:
        """A standing sprite's chest, on the field."""
        sprites = self.sprites()
        feet = random.choice(sprites).node.global_position if sprites else self.global_position
        return feet + Vector2(0, -36)

    def _line_up(self, counts: dict[Unit, int]) -> None:
        clear(self.chargers)
        clear(self._rear)
        self._squads = {kind: _Squad(1, count) for kind, count in counts.items()}
        kinds = [kind for kind, count in counts.items() for _ in range(count)]
        ranks = min(_MOST_RANKS, math.ceil(math.sqrt(len(kinds) * 1.7)))
        files = math.ceil(len(kinds) / max(1, ranks))
        between_files = min(self.spacing.x, self.most_depth / max(1, files - 1))
        self.depth = between_files * (files - 1)
        scale = Vector2(self.facing, 1) * self.sprite_size
        unevenness = random.Random(len(kinds))
        for index, kind in enumerate(kinds):
            file, rank = divmod(index, ranks)
            from_middle = (rank + 1) // 2 * (1 if rank % 2 else -1)
            y = (from_middle + file % 2 * 0.45 - 0.6) * self.spacing.y + unevenness.uniform(-7, 7)
            x = -self.facing * file * between_files - y * self.slant + unevenness.uniform(-9, 9)
            parent = self.chargers if kind in _MELEE else self._rear
            sprite = Soldier(f"citadel/units/{self.side}_{kind}", parent, Vector2(x, y), scale)
            sprite.set_pace(self._pace)
            self._squads[kind].standing.append(sprite)

"""The workers, who run down the trunk for an acorn and back up with it."""

from baluarte.nodes.wires.sprite import UnitSprite
from baluarte_rules.wires import WiresMatch
from godot import Curve2D, Node2D, Vector2, export, exposed

_LOOK_AHEAD_PIXELS = 14


@exposed
class Workers(Node2D):
    sprite_size = export(float, default=0.75)
    apart_pixels = export(float, default=76.0)
    """Workers that set out together run this far behind one another."""

    def __init__(self) -> None:
        self._sprites: list[UnitSprite] = []

    def move(self, match: WiresMatch, path: Curve2D, ticks_ahead: float, is_still: bool) -> None:
        trips, is_earning = match.state.workers, bool(match.state.arrivals)
        while len(self._sprites) < len(trips):
            self._sprites.append(UnitSprite("squirrels/worker", self))
        length = path.get_baked_length()
        for number, (sprite, ticks) in enumerate(zip(self._sprites, trips, strict=False)):
            share = (ticks + ticks_ahead * is_earning) / match.setup.worker.trip_ticks % 1
            is_returning = share > 0.5
            start = self.apart_pixels * number
            room = length - _LOOK_AHEAD_PIXELS - self.apart_pixels * (len(trips) - 1)
            along = start + (1 - abs(1 - 2 * share)) * room
            at = path.sample_baked(along)
            heading: Vector2 = path.sample_baked(along + _LOOK_AHEAD_PIXELS) - at
            sprite.move_to(at)
            is_running = is_earning and not is_still
            sprite.node.rotation = heading.angle() if is_earning or ticks else 0
            sprite.face(is_returning, self.sprite_size)
            sprite.keep_up(("ability" if is_returning else "run") if is_running else "idle")

    def forget(self) -> None:
        self._sprites.clear()

"""Lamps over the lines, and shade on the birds that no squirrel can see."""

from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.wires.twists.view import TwistView
from baluarte_rules.wires import LAMP_REACH, Bird, WiresMatch, middle_of
from godot import Color, Node2D, Sprite2D, Vector2, export, exposed


@exposed
class Night(TwistView):
    shade = export(Color, default=Color(0.88, 0.88, 1.0))
    light = export(Color, default=Color(1.25, 1.17, 1.0))

    def _build(self, match: WiresMatch) -> None:
        for line, tile in self.twist.lamps:
            cable, middle = self.cables[line], middle_of(tile)
            lamp = spawn("wires/neighbourhoods/lamp", Node2D, self)
            lamp.position = cable.point(middle)
            beam = find(lamp, Sprite2D, "Light")
            width = cable.point(middle + LAMP_REACH).x - cable.point(middle - LAMP_REACH).x
            beam.scale = Vector2(width / beam.get_rect().size.x, beam.scale.y)

    def _show(self, match: WiresMatch) -> None:
        for line in match.state.lines:
            for bird in line.birds:
                if sprite := self.battle.field.flock.sprite(bird.id):
                    sprite.node.modulate = self.light if self._is_seen(match, bird) else self.shade

    def _is_seen(self, match: WiresMatch, bird: Bird) -> bool:
        lights = [(tile, LAMP_REACH) for line, tile in self.twist.lamps if line == bird.line]
        if not match.is_sheltering(bird.line):
            tiles = match.state.lines[bird.line].tiles
            lights += [(squirrel.tile, self.twist.sight) for squirrel in tiles if squirrel]
        return any(abs(bird.distance - middle_of(tile)) <= reach for tile, reach in lights)

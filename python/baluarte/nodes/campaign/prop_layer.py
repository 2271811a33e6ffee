"""A layer of a theme. Its children are samples, of which the generic scene scatters copies."""

from baluarte.app.campaign.clearance import Box
from baluarte.app.campaign.scattering import PLACINGS, Layer, Scatterer
from baluarte.nodes.common.lookup import children
from godot import (
    PROPERTY_HINT_ENUM,
    PROPERTY_HINT_RANGE,
    Node2D,
    Rect2,
    Sprite2D,
    Transform2D,
    Vector2,
    export,
    exposed,
)

_PICTURE_MARGIN = 9
"""A prop's picture has nothing but shadow this near its edge."""


@exposed
class PropLayer(Node2D):
    placing = export(str, "open", PROPERTY_HINT_ENUM, hint_string=",".join(PLACINGS))
    spacing = export(float, 100.0, PROPERTY_HINT_RANGE, hint_string="30,1000,1,suffix:px")
    share = export(float, 1.0, PROPERTY_HINT_RANGE, hint_string="0,1,0.01")
    """Of the places that suit the layer, how many it takes."""

    def scatter(self, scatterer: Scatterer) -> None:
        samples = children(self, Node2D)
        pictures = [_picture(sample) for sample in samples]
        layer = Layer(self.placing, pictures, self.spacing, self.share)
        # Copies of one sample stay together, since each change of tint costs a draw call.
        for prop, place, scale in sorted(scatterer.scatter(layer), key=lambda each: each.prop):
            copy = samples[prop].duplicate()
            assert isinstance(copy, Node2D)
            copy.position = Vector2(place.real, place.imag)
            copy.scale *= scale
            self.add_child(copy)
        for sample in samples:
            sample.free()


def _picture(sample: Node2D) -> Box:
    sample.position = Vector2()
    whole = Rect2()
    for part in _sprite_rects(sample, Transform2D()):
        whole = whole.merge(part)
    return Box(*whole.position, *whole.end).grown(-_PICTURE_MARGIN)


def _sprite_rects(node: Node2D, placing: Transform2D) -> list[Rect2]:
    placing = placing * node.transform
    own = [placing * node.get_rect()] if isinstance(node, Sprite2D) else []
    return own + [rect for part in children(node, Node2D) for rect in _sprite_rects(part, placing)]

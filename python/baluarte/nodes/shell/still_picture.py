"""On a weak machine, draws a screen's scenery once and then shows that picture in its place.

The scenery stays in the tree as the artist made it. It only moves to a visibility layer that the
picture's viewport draws and the window does not.
"""

from collections.abc import Callable, Iterable

from baluarte.nodes.common import preparing
from baluarte.nodes.common.layers import STILL_LAYER, WINDOW_LAYER
from baluarte.nodes.common.lookup import child
from baluarte.nodes.shell.frame_pacer import frame_pacer
from baluarte.nodes.shell.scenery_survey import Survey
from godot import (
    CanvasItem,
    DisplayServer,
    Node2D,
    Rect2,
    ShaderMaterial,
    Sprite2D,
    SubViewport,
    Transform2D,
    Vector2,
    Vector2i,
    export,
    exposed,
    is_instance_valid,
)

_SHAKE_PIXELS = 16


@exposed
class StillPicture(Sprite2D):
    cover_material = export(ShaderMaterial)
    """Paints the picture again in a prop's shape, over whoever walks behind it."""

    _viewport = child(SubViewport, "Viewport")

    def __init__(self) -> None:
        self.walked_areas: Callable[[], Iterable[Rect2]] = tuple
        self._to_screen = Transform2D()
        self._former_layers: list[tuple[CanvasItem, int]] = []
        self._covers: list[Node2D] = []
        self._is_wanted = False

    def _ready(self) -> None:
        self._viewport.world_2d = self.get_world_2d()
        self._viewport.canvas_cull_mask = STILL_LAYER
        filtering = self.get_viewport().canvas_item_default_texture_filter
        self._viewport.canvas_item_default_texture_filter = filtering
        frame_pacer().scenery_changed.connect(self._follow_settings)

    def show_for(self, to_screen: Transform2D) -> None:
        """Call it whenever the view changes. `to_screen` leaves out any shake."""
        self._to_screen = to_screen
        self.set_process(True)

    def _follow_settings(self) -> None:
        if frame_pacer().wants_still_scenery != self._is_wanted:
            self.set_process(True)

    def _process(self, _delta: float) -> None:
        if preparing.is_under_way():  # which may still be adding scenery
            return
        self.set_process(False)
        self._is_wanted = frame_pacer().wants_still_scenery
        if not self._is_wanted:
            self._give_back_scenery()
        elif not self.visible and DisplayServer.get_name() != "headless":
            self._take_scenery()
        if self.visible:
            self._paint()

    def _take_scenery(self) -> None:
        survey = Survey(self.get_tree().current_scene)
        for prop in survey.props_in_front(self.walked_areas()):
            self._add_cover(prop)
        for items, layer in (
            (survey.still, STILL_LAYER),
            (survey.holders, STILL_LAYER | WINDOW_LAYER),
        ):
            for item in items:
                self._former_layers.append((item, item.visibility_layer))
                item.visibility_layer = layer
        self.visible = bool(survey.still)

    def _add_cover(self, prop: Node2D) -> None:
        cover = prop.duplicate(0)
        assert isinstance(cover, Node2D)
        for part in (cover, *cover.find_children("*", "CanvasItem", True, False)):
            part.material, part.texture_filter = self.cover_material, self.TEXTURE_FILTER_LINEAR
        prop.add_sibling(cover)
        self._covers.append(cover)

    def _give_back_scenery(self) -> None:
        for item, layer in self._former_layers:
            if is_instance_valid(item):
                item.visibility_layer = layer
        for cover in filter(is_instance_valid, self._covers):
            cover.free()
        self._former_layers, self._covers = [], []
        self._viewport.size = Vector2i(2, 2)
        self.hide()

    def _paint(self) -> None:
        """One pixel of the picture is one of the window, so nothing is blurred."""
        window = self.get_viewport()
        stretch = window.get_stretch_transform()
        margin = Vector2.ONE * round(_SHAKE_PIXELS * (stretch * self._to_screen).x.length())
        to_picture = (stretch * self._to_screen).translated(margin)
        size = (stretch * window.get_visible_rect().size).round() + margin * 2
        self._viewport.size, self._viewport.canvas_transform = Vector2i(size), to_picture
        self._viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
        self.texture = self._viewport.get_texture()
        self.global_transform = to_picture.affine_inverse()
        area = self.global_transform * Rect2(Vector2(), size)
        for name, value in (
            ("picture", self.texture),
            ("corner", area.position),
            ("size", area.size),
        ):
            self.cover_material.set_shader_parameter(name, value)

"""The codex's chart of which tower evolves into which."""

from collections.abc import Mapping
from typing import cast

from baluarte.app.campaign.evolution_layout import places
from baluarte.nodes.campaign import looks
from baluarte.nodes.common.lookup import children, find, spawn
from baluarte.nodes.common.text import number, tr
from baluarte_rules.campaign import Form
from godot import (
    Control,
    Label,
    Line2D,
    Node,
    PackedVector2Array,
    PanelContainer,
    ScrollContainer,
    TextureRect,
    Vector2,
)

_STEP = (246, 112)
_PANEL = (216, 106)
_TALLEST = 3 * _STEP[1]


def draw(page: Node, forms: Mapping[str, Form], current: Form) -> None:
    """As the scene has it, if that has a panel for each form; otherwise laid out anew."""
    scroll = spawn("campaign/menus/evolution_scroll", ScrollContainer, page)
    tree = spawn("menus/parts/evolution_tree", Control, scroll)
    drawn = {panel.name: panel for panel in children(tree, PanelContainer)}
    names = {id_: id_.title().replace("-", "") for id_ in forms}
    if sorted(names.values()) == sorted(drawn):
        panels = {id_: drawn[name] for id_, name in names.items()}
        scroll.custom_minimum_size = tree.custom_minimum_size
    else:
        panels = _lay_out(tree, forms)
        scroll.custom_minimum_size = Vector2(0, min(tree.custom_minimum_size.y, _TALLEST))
        scroll.sort_children.connect(
            lambda: scroll.ensure_control_visible(panels[current.id]), Node.CONNECT_ONE_SHOT
        )
    for id_, panel in panels.items():
        panel.theme_type_variation = "ChosenPanel" if id_ == current.id else "InsetPanel"
        find(panel, TextureRect, "Row/Icon").texture = looks.tower_icon(forms[id_])
        find(panel, Label, "Row/Facts/Name").text = tr(f"form.{id_}.name")
        find(panel, Label, "Row/Facts/Cost/Value").text = number(forms[id_].cost)


def _lay_out(tree: Control, forms: Mapping[str, Form]) -> dict[str, PanelContainer]:
    model = find(tree, PanelContainer, "%Base")
    find(model, Label, "Row/Facts/Name").max_lines_visible = 2
    for part in children(tree, Control):
        part.hide()
    grid = places({id_: form.parent for id_, form in forms.items()})
    corners = {id_: Vector2(*place) * Vector2(*_STEP) for id_, place in grid.items()}
    panels = {}
    for id_, corner in corners.items():
        if parent := forms[id_].parent:
            _link(tree, corners[parent], corner)
        panel = panels[id_] = cast(PanelContainer, model.duplicate())
        panel.unique_name_in_owner = False
        tree.add_child(panel)
        panel.position, panel.size, panel.visible = corner, Vector2(*_PANEL), True
    right, bottom = (max(corner[axis] for corner in corners.values()) for axis in (0, 1))
    tree.custom_minimum_size = Vector2(right, bottom) + Vector2(*_PANEL)
    find(tree, Control, "Heading").visible = all(x > 1 or y >= 0.5 for x, y in grid.values())
    return panels


def _link(tree: Control, parent: Vector2, evolved: Vector2) -> None:
    start, end = parent + Vector2(_PANEL[0], _PANEL[1] / 2), evolved + Vector2(0, _PANEL[1] / 2)
    bend = (start.x + end.x) / 2
    points = [start, Vector2(bend, start.y), Vector2(bend, end.y), end]
    spawn("campaign/menus/evolution_link", Line2D, tree).points = PackedVector2Array(points)

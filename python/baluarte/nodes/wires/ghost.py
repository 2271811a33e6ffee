"""Where and how advice draws one of Wires' orders."""

from baluarte.app.wires.adviser import Site
from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.menus.mode_screens import Ghost
from baluarte.nodes.wires.battle import WiresBattle
from godot import Node2D


def ghost(battle: WiresBattle, site: Site) -> Ghost:
    figure = spawn(f"wires/squirrels/{site.squirrel}", Node2D) if site.squirrel else None
    return Ghost(battle.field.cables[site.line].point(site.distance), figure)

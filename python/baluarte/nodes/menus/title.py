"""The title screen."""

from baluarte.nodes import controls
from baluarte.nodes.game import game
from baluarte.nodes.menus import entrance, steering
from baluarte.nodes.menus.screen import MenuScreen
from baluarte.nodes.wiring import child, children
from godot import Button, Control, exposed


@exposed
class Title(MenuScreen):
    _logo = child(Control, "%Logo")
    _column = child(Control, "%Column")
    _campaign = child(Button, "%Campaign")
    _quit = child(Button, "%Quit")

    def _ready(self) -> None:
        super()._ready()
        self._campaign.pressed.connect(lambda: game().go("menus/stage_map"))
        self._quit.pressed.connect(lambda: game().quit())
        steering.link_rows(steering.rows_of(self._column))
        entrance.one_by_one([self._logo, *children(self._column, Control)], gap_seconds=0.1)
        controls.focus(self._campaign)

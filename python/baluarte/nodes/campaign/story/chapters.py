"""The list from which the story is seen again."""

from functools import partial

from baluarte.app.campaign import story
from baluarte.nodes.campaign.story.teller import Teller
from baluarte.nodes.common.lookup import child, file_name, icon, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.shell.game import game
from godot import Button, Control, exposed


@exposed
class Chapters(Modal):
    _parts = child(Control, "%Parts")
    _back = child(Button, "%Back")

    def _ready(self) -> None:
        super()._ready()
        self._back.pressed.connect(self.close)
        self._first = self._back
        for part in story.PARTS:
            button = spawn("campaign/story/chapter", Button, self._parts)
            button.name = file_name(part.id)
            if story.can_be_seen(game().profile, part):
                button.text = f"story.{part.id}.title"
                button.pressed.connect(partial(Teller.open, self, part))
                self._first = button if self._first is self._back else self._first
            else:
                button.disabled, button.icon = True, icon("lock")
                button.focus_mode = Control.FOCUS_NONE

    def first_control(self) -> Control:
        return self._first

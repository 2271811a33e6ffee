"""Shows a part of the story, one panel at a time."""

from baluarte.app.campaign import story
from baluarte.app.campaign.story import Part
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import child, clear, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import out_of
from baluarte.nodes.shell.game import game
from godot import Button, Control, Label, Node, Node2D, Vector2, exposed

_FADE_SECONDS = 0.4


def tell_if_due(parent: Node, part: Part | None) -> "Teller | None":
    return Teller.open(parent, part) if part and story.is_told_in(game().launch) else None


@exposed
class Teller(Modal):
    _part: Part

    _title = child(Label, "%Title")
    _room = child(Control, "%Room")
    _frame = child(Control, "%Frame")
    _picture = child(Control, "%Picture")
    _words = child(Label, "%Words")
    _credits = child(Control, "%Credits")
    _count = child(Label, "%Count")
    _previous = child(Button, "%Previous")
    _skip = child(Button, "%Skip")
    _next = child(Button, "%Next")

    @staticmethod
    def open(parent: Node, part: Part) -> "Teller":
        teller = spawn("campaign/story/teller", Teller)
        teller._part = part
        parent.add_child(teller)
        game().update_profile(lambda profile: profile.with_lesson(part.lesson))
        return teller

    def _ready(self) -> None:
        super()._ready()
        self._title.text = f"story.{self._part.id}.title"
        self._previous.pressed.connect(lambda: self._turn_to(self._number - 1))
        self._next.pressed.connect(lambda: self._turn_to(self._number + 1))
        self._skip.pressed.connect(self.close)
        self._room.resized.connect(self._fit)
        if motion.reduced:
            self._picture.process_mode = self.PROCESS_MODE_DISABLED
        self._fit()
        self._turn_to(1)

    def first_control(self) -> Control:
        return self._next

    def _fit(self) -> None:
        room, whole = self._room.size, self._frame.size
        zoom = max(0.1, min(room.x / whole.x, room.y / whole.y))
        self._frame.scale = Vector2(zoom, zoom)
        self._frame.position = (room - whole * zoom) / 2

    def _turn_to(self, number: int) -> None:
        part, self._number = self._part, number
        if number > part.panels:
            self.close()
            return
        is_last = number == part.panels
        clear(self._picture)
        panel = spawn(f"campaign/story/panels/{part.id}_{number}", Node2D, self._picture)
        self._words.text = f"story.{part.id}.{number}"
        self._credits.visible = is_last and part.has_credits
        self._count.text = out_of(number, part.panels)
        self._next.text = "story.close" if is_last else "story.next"
        self._skip.visible = not is_last
        self._previous.visible = number > 1
        if number == 1:
            controls.focus(self._next)
        if not motion.reduced:
            fade = panel.create_tween()
            fade.tween_property(panel, "modulate", panel.modulate, _FADE_SECONDS).from_(
                panel.modulate.darkened(1)
            )

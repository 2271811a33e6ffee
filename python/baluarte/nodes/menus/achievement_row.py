"""An achievement's medal, name and text."""

from baluarte.app.achievements import Achievement
from baluarte.nodes.common.lookup import art, child
from baluarte.nodes.common.text import tr
from godot import Color, Control, HBoxContainer, Label, TextureRect, export, exposed

_SHORT_MEDAL_SHARE = 0.6


@exposed
class AchievementRow(HBoxContainer):
    unearned_tint = export(Color, default=Color(0.55, 0.55, 0.66))

    _medal = child(Control, "%Medal")
    _picture = child(TextureRect, "%Picture")
    _lock = child(Control, "%Lock")
    _name = child(Label, "%Name")
    _text = child(Label, "%Text")

    def put(self, achievement: Achievement, *, is_earned: bool) -> None:
        self._picture.texture = art(achievement.picture)
        self._name.text = tr(f"achievement.{achievement.id}.name")
        self._text.text = tr(f"achievement.{achievement.id}.text", count=achievement.amount)
        self._lock.visible = not is_earned
        if not is_earned:
            self._medal.self_modulate = self._picture.self_modulate = self.unearned_tint

    def shorten(self) -> None:
        self._text.hide()
        self._medal.custom_minimum_size *= _SHORT_MEDAL_SHARE

"""A figure with its icon."""

from baluarte.nodes.common.lookup import child
from godot import HBoxContainer, Label, Texture2D, TextureRect, exposed


@exposed
class MenuStat(HBoxContainer):
    _icon = child(TextureRect, "Icon")
    _value = child(Label, "Value")

    def put(self, text: str, picture: Texture2D | None = None, style: str = "") -> None:
        """`style` is a Label variation of the theme. What is left out stays as the scene has it."""
        self._value.text = text
        if picture:
            self._icon.texture = picture
        if style:
            self._value.theme_type_variation = style

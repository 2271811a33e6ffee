"""Small parts of the plugin's docks, in the editor's own theme."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from godot import (
    Button,
    Color,
    Control,
    EditorInterface,
    EditorToaster,
    Label,
    Node,
    OptionButton,
    ProjectSettings,
    TextServer,
    Texture2D,
)

C = TypeVar("C", bound=Control)


def project() -> Path:
    return Path(ProjectSettings.globalize_path("res://"))


def res_path(path: Path) -> str:
    return f"res://{path.relative_to(project()).as_posix()}"


def scaled(pixels: float) -> float:
    return pixels * EditorInterface.get_editor_scale()


def icon(name: str) -> Texture2D:
    return EditorInterface.get_editor_theme().get_icon(name, "EditorIcons")


def colour(name: str) -> Color:
    return EditorInterface.get_editor_theme().get_color(f"{name}_color", "Editor")


def complain(cause: object) -> None:
    EditorInterface.get_editor_toaster().push_toast(str(cause), EditorToaster.SEVERITY_ERROR)


def added(parent: Node, control: C, *, fills: bool = False) -> C:
    if fills:
        control.size_flags_horizontal = control.size_flags_vertical = Control.SIZE_EXPAND_FILL
    parent.add_child(control)
    return control


def label(parent: Node, text: str = "", *, wraps: bool = False) -> Label:
    made = added(parent, Label(), fills=False)
    made.text = text
    if wraps:
        made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
    return made


def button(
    parent: Node, text: str, picture: str, pressed: Callable[[], object], tip: str
) -> Button:
    made = added(parent, Button())
    made.text, made.icon, made.tooltip_text, made.flat = text, icon(picture), tip, not text
    made.pressed.connect(pressed)
    return made


def offer(choice: OptionButton, words: Iterable[str], selected: int = 0) -> OptionButton:
    choice.clear()
    for word in words:
        choice.add_item(word)
    choice.select(selected if choice.item_count else -1)
    return choice

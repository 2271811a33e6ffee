"""A Godot project with one picture and one Python script."""

from tests.engine_log import NO_TEXT

PROJECT = """\
config_version=5

[application]

run/main_scene="res://scenes/main.tscn"

[gui]

theme/custom="res://assets/theme.tres"
"""
THEME = """\
[gd_resource type="Theme" format=3]

[ext_resource type="Texture2D" path="res://assets/dot.svg" id="1"]

[resource]
Button/icons/icon = ExtResource("1")
"""
SCENE = """\
[gd_scene format=3]

[ext_resource type="Script" path="res://python/greeter.py" id="1"]

[node name="Main" type="Node"]
script = ExtResource("1")
"""
SCRIPT = """\
from godot import Node, ResourceLoader, exposed


@exposed
class Greeter(Node):
    def _ready(self):
        print("width", ResourceLoader.load("res://assets/dot.svg").get_width())
        self.get_tree().quit()
"""


def picture(width):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="8"/>'


def write(folder):
    files = {
        "project.godot": PROJECT + NO_TEXT,
        "assets/theme.tres": THEME,
        "assets/dot.svg": picture(8),
        "scenes/main.tscn": SCENE,
        "python/greeter.py": SCRIPT,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder

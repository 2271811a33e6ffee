from enum import Enum

from checks import child_of, raises
from samples.cook import Cook, Heat, Style, Tools
from samples.recipe import Recipe

import godot
from godot import Gradient, PackedScene, ResourceLoader, ResourceSaver, Timer, Vector2, export


def test_enums_start_at_their_first_member_and_refuse_others(root):
    cook = child_of(root, Cook())
    assert (cook.heat, cook.tools, cook.style) == (Heat.LOW, Tools.POT, Style.PLAIN)
    cook.set("heat", 5)
    assert cook.heat is Heat.VERY_HIGH
    with raises(ValueError, "2 is not a valid Heat"):
        cook.heat = 2


def test_a_list_checks_its_elements_and_is_typed_in_the_engine(root):
    cook, other = child_of(root, Cook()), child_of(root, Cook())
    cook.steps.append(Heat.LOW)
    assert other.steps == [Heat.VERY_HIGH] and cook.get("steps") == [5, 1]
    assert cook.get("spots").get_typed_builtin() == godot.TYPE_VECTOR2
    cook.set("steps", [0, 5])  # as the inspector's Add Element leaves it
    assert cook.steps == [Heat.LOW, Heat.VERY_HIGH]
    with raises(TypeError, "takes Recipe, not Gradient"):
        cook.book = [Gradient()]
    with raises(TypeError, "takes list, not str"):
        cook.spots = "here"


def test_every_kind_survives_a_saved_scene(root):
    cook = child_of(root, Cook())
    timer = child_of(cook, Timer())
    timer.owner = cook
    cook.heat, cook.tools, cook.style = Heat.VERY_HIGH, Tools.PAN | Tools.POT, Style.RICH
    cook.spots, cook.timers, cook.prices = [Vector2(1, 2)], [timer], {"soup": 3}
    cook.favourite, cook.book = Recipe(), [Recipe(), None]
    cook.book[0].servings = 7
    scene = PackedScene()
    scene.pack(cook)
    ResourceSaver.save(scene, "res://saved_cook.tscn")
    again = child_of(root, ResourceLoader.load("res://saved_cook.tscn", "", 0).instantiate())
    assert again.heat is Heat.VERY_HIGH and again.tools == 3 and again.style is Style.RICH
    assert again.spots == [Vector2(1, 2)] and again.prices == {"soup": 3.0}
    assert again.timers == [again.get_child(0)] and type(again.favourite) is Recipe
    assert again.book[0].servings == 7 and again.book[1] is None


def test_groups_follow_the_exports_that_have_none(root):
    rows = child_of(root, Cook()).get_script().get_script_property_list()
    names = [each["name"] for each in rows]
    assert names[0] == "heat" and names[-4:] == ["Temper", "patience", "Voice", "shouts"]


def test_what_cannot_be_exported_says_why():
    with raises(TypeError, "use an IntEnum"):
        export(Enum("Mood", "GLAD SAD"))
    with raises(TypeError, "no such type"):
        export(list[set])
    with raises(TypeError, "a range is for an int or a float"):
        export(str, range=(0, 1))
    with raises(ValueError, "lowest, highest"):
        export(int, range=(5, 1))

from keyword import iskeyword

from checks import child_of, raises

import godot
from godot import (
    KEY_A,
    OS,
    Button,
    ClassDB,
    Color,
    Control,
    Engine,
    Image,
    Input,
    Key,
    Label,
    Node,
    Node2D,
    Sprite2D,
    Vector2,
    Vector2i,
)
from godot._api import INDEX, spec
from godot._classes import engine_class


def test_every_method_of_every_class_binds():
    bound = 0
    for name in INDEX["classes"]:
        if ClassDB.class_exists(name):
            for method in spec(name)["methods"]:
                spelling = method["name"] + "_" * iskeyword(method["name"])
                assert callable(getattr(engine_class(name), spelling)), spelling
                bound += 1
    assert bound > 10_000


def test_every_builtin_method_and_utility_function_binds():
    for name in INDEX["builtins"]:
        for method in spec(name)["methods"]:
            assert callable(getattr(getattr(godot, name), method["name"]))
    assert all(callable(getattr(godot, name)) for name in INDEX["utilities"])


def test_properties_agree_with_the_engines_own_view():
    for cls in (Button, Sprite2D, godot.Camera3D, godot.RichTextLabel):
        node = cls.new()
        for base in cls.__mro__:
            for name, member in vars(base).items():
                is_signal = node.has_signal(name)
                if isinstance(member, property) and not is_signal and "global" not in name:
                    assert getattr(node, name) == node.get(name), name
        node.free()


def test_properties_write_through_to_the_engine(root):
    label = child_of(root, Label.new())
    label.text = "\ufeffJosé 遊戲"
    label.offset_left = 12
    label.size = Vector2i(300, 200)
    assert (label.get_text(), label.get_offset(godot.SIDE_LEFT)) == ("\ufeffJosé 遊戲", 12)
    assert label.size == Vector2(300, 200)


def test_a_misspelt_attribute_raises(root):
    label = child_of(root, Label())
    with raises(AttributeError, "txet"):
        label.txet = "a"
    with raises(AttributeError, "txet"):
        _ = label.txet


def test_arguments_have_names_and_defaults(root):
    parent = child_of(root, Node.new())
    parent.add_child(Node.new(), internal=Node.INTERNAL_MODE_BACK)
    assert (parent.get_child_count(), parent.get_child_count(include_internal=True)) == (0, 1)


def test_wrong_arguments_raise_and_never_reach_the_engine(root):
    sprite = child_of(root, Sprite2D.new())
    for method, value in (
        (sprite.set_texture, root),
        (sprite.set_position, "here"),
        (sprite.set_position, None),
        (sprite.set_frame, 1.5),
        (sprite.set_frame, None),
        (sprite.set_name, 7),
        (sprite.add_child, "Node"),
    ):
        with raises(TypeError):
            method(value)


def test_objects_come_back_as_their_own_class(root):
    child_of(root, Button.new()).name = "Found"
    found = root.get_node("Found")
    assert type(found) is Button and isinstance(found, Control) and not isinstance(found, Node2D)
    assert found == root.get_node("Found") and len({found, root.get_node("Found")}) == 1


def test_singletons_work():
    assert Engine.get_version_info()["major"] == 4
    assert list(OS.get_cmdline_user_args()) == ["cases.classes"]
    assert Input.MOUSE_MODE_HIDDEN == 1 and not Input.is_key_pressed(KEY_A)


def test_enums_are_classes_and_constants():
    assert KEY_A == Key.KEY_A == 65 and Key(65).name == "KEY_A"
    assert Node.ProcessMode.PROCESS_MODE_ALWAYS == Node2D.PROCESS_MODE_ALWAYS == 3
    assert Control.SizeFlags.SIZE_FILL | Control.SizeFlags.SIZE_EXPAND == 3


def test_static_methods_work():
    assert Image.create_empty(3, 2, False, Image.FORMAT_RGBA8).get_size() == Vector2i(3, 2)
    assert Color.from_hsv(0, 1, 1) == Color.RED


def test_utility_functions_work():
    assert godot.lerpf(2, 4, 0.5) == 3 and godot.max(1, 5, 2) == 5
    assert godot.str_to_var(godot.var_to_str(Vector2(1, 2))) == Vector2(1, 2)


def test_a_vararg_call_reports_its_mistakes(root):
    assert root.call("get_name") == "Runner"
    with raises(TypeError, "Object.call"):
        root.call("no_such_method")


def test_an_abstract_class_cannot_be_made():
    with raises(TypeError, "CanvasItem cannot be instantiated"):
        godot.CanvasItem.new()


def test_a_star_import_leaves_pythons_builtins_alone():
    names = {}
    exec("from godot import *", names)
    assert names["Node2D"] is Node2D and "exposed" in names and "print" not in names

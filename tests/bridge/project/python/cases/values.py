from array import array
from copy import copy

from checks import gdscript_node, raises

import godot
from godot import (
    AABB,
    RID,
    Array,
    Basis,
    Callable,
    Color,
    Dictionary,
    NodePath,
    PackedByteArray,
    PackedColorArray,
    PackedFloat32Array,
    PackedFloat64Array,
    PackedInt32Array,
    PackedInt64Array,
    PackedStringArray,
    PackedVector2Array,
    PackedVector3Array,
    PackedVector4Array,
    Plane,
    Projection,
    Quaternion,
    Rect2,
    Rect2i,
    Signal,
    StringName,
    Transform2D,
    Transform3D,
    Vector2,
    Vector2i,
    Vector3,
    Vector3i,
    Vector4,
    Vector4i,
)


def test_every_variant_type_crosses_to_gdscript_and_back(root):
    other = gdscript_node(root)
    samples = {
        "Nil": None,
        "bool": True,
        "int": -(2**63),
        "float": 0.1,
        "String": "Ñandú 遊戲 🐿",
        "Vector2": Vector2(1.5, -2),
        "Vector2i": Vector2i(1, -2),
        "Rect2": Rect2(1, 2, 3, 4),
        "Rect2i": Rect2i(1, 2, 3, 4),
        "Vector3": Vector3(1, 2, 3),
        "Vector3i": Vector3i(1, 2, 3),
        "Transform2D": Transform2D(0.5, Vector2(3, 4)),
        "Vector4": Vector4(1, 2, 3, 4),
        "Vector4i": Vector4i(1, 2, 3, 4),
        "Plane": Plane(0, 1, 0, 5),
        "Quaternion": Quaternion(0, 1, 0, 0),
        "AABB": AABB(Vector3(1, 2, 3), Vector3(4, 5, 6)),
        "Basis": Basis(Vector3.UP, 1.0),
        "Transform3D": Transform3D(Basis(), Vector3(1, 2, 3)),
        "Projection": Projection.create_perspective(60, 1.5, 0.1, 10),
        "Color": Color(0.25, 0.5, 1, 0.75),
        "StringName": StringName("núcleo"),
        "NodePath": NodePath("a/b:c"),
        "RID": root.get_viewport().get_viewport_rid(),
        "Object": root,
        "Callable": Callable(other, "echo"),
        "Signal": Signal(other, "pinged"),
        "Dictionary": Dictionary({"a": 1, 2: [3]}),
        "Array": Array([1, "b", None]),
        "PackedByteArray": PackedByteArray(b"\x00\xff"),
        "PackedInt32Array": PackedInt32Array([1, -2]),
        "PackedInt64Array": PackedInt64Array([2**40]),
        "PackedFloat32Array": PackedFloat32Array([0.5]),
        "PackedFloat64Array": PackedFloat64Array([0.1]),
        "PackedStringArray": PackedStringArray(["a", "ñ"]),
        "PackedVector2Array": PackedVector2Array([Vector2(1, 2)]),
        "PackedVector3Array": PackedVector3Array([Vector3(1, 2, 3)]),
        "PackedColorArray": PackedColorArray([Color.RED]),
        "PackedVector4Array": PackedVector4Array([Vector4(1, 2, 3, 4)]),
    }
    assert list(samples) == [godot.type_string(each) for each in range(godot.TYPE_MAX)]
    for name, value in samples.items():
        assert other.kind_of(value) == name
        echoed = other.echo(value)
        assert echoed == value and type(echoed) is type(value), name
    assert samples["RID"].is_valid() and not RID().is_valid()


def test_python_containers_become_the_engines(root):
    other = gdscript_node(root)
    kinds = [other.kind_of(each) for each in ([1], (1,), {1: 2}, b"x", len)]
    assert kinds == ["Array", "Array", "Dictionary", "PackedByteArray", "Callable"]
    assert other.echo({"a": [1, {"b": 2}]})["a"][1]["b"] == 2


def test_a_value_without_a_godot_type_is_refused(root):
    with raises(TypeError, "no type for a Python set"):
        root.set_meta("x", {1})
    with raises(OverflowError):
        root.set_meta("x", 2**63)


def test_vectors_do_arithmetic_both_ways_round():
    assert Vector2(1, 2) + Vector2(3, 4) == Vector2(4, 6)
    assert 2 * Vector2(1, 2) == Vector2(1, 2) * 2.0 == -Vector2(-2, -4)
    assert Vector2i(7, 9) / 2 == Vector2i(3, 4)
    assert Transform2D(0, Vector2(5, 0)) * Vector2(1, 1) == Vector2(6, 1)
    assert Vector2(1, 2) != Vector2(2, 1) and Vector2(1, 2) != "text"
    with raises(TypeError):
        Vector2(1, 2) + 1


def test_dividing_an_integer_vector_by_zero_raises():
    with raises(ZeroDivisionError):
        Vector2i(1, 1) / 0
    with raises(ZeroDivisionError):
        Vector3i(1, 1, 1) % Vector3i(1, 0, 1)


def test_members_read_and_write():
    rect = Rect2(1, 2, 3, 4)
    rect.end = Vector2(10, 10)
    assert rect.size == Vector2(9, 8)
    point = Vector2(3, 0)
    point.y += 4
    assert (point.length(), *point, point[-1]) == (5, 3, 4, 4)
    assert Color("#ff0000").r8 == 255 and Vector2.AXIS_Y == Vector2.Axis.AXIS_Y == 1


def test_constants_and_copies_are_not_shared():
    zero = Vector2.ZERO
    zero.x = 5
    twin = copy(zero)
    twin.x = 6
    assert (Vector2.ZERO.x, zero.x) == (0, 5)


def test_values_hash_and_print():
    assert {Vector2i(1, 2): "a"}[Vector2i(1, 2)] == "a"
    assert repr(Vector2i(1, 2)) == "Vector2i(1, 2)"
    assert not Vector2() and Vector2(0, 1) and not Array()


def test_a_wrong_constructor_call_raises():
    with raises(TypeError, "Vector2()"):
        Vector2("a", "b")


def test_arrays_are_python_sequences():
    values = Array([1, 2, 3])
    values[0] = "a"
    del values[1]
    values.append(Vector2.ONE)
    assert list(values) == ["a", 3, Vector2.ONE] and values[1:] == [3, Vector2.ONE]
    assert values == ["a", 3, Vector2.ONE] and 3 in values and len(values) == 3
    with raises(IndexError):
        values[3]


def test_an_array_is_shared_with_gdscript(root):
    other = gdscript_node(root)
    other.heard.append(1)
    assert other.heard == [1]


def test_dictionaries_are_python_mappings():
    table = Dictionary({"a": 1})
    table[Vector2i(1, 1)] = 2
    del table["a"]
    assert dict(table) == {Vector2i(1, 1): 2} and table.items() == [(Vector2i(1, 1), 2)]
    assert "a" not in table and table.get("a", 5) == 5
    with raises(KeyError):
        table["a"]


def test_packed_arrays_take_and_give_buffers():
    numbers = array("f", [1.5, -2])
    assert list(PackedFloat32Array(numbers)) == [1.5, -2]
    assert bytes(PackedFloat32Array(numbers)) == numbers.tobytes()
    assert list(PackedFloat64Array(numbers)) == [1.5, -2]
    assert bytes(PackedByteArray(b"")) == b""

"""Changing values: nothing is lost in silence, and containers behave as Python's own."""

import operator
import random
from collections.abc import MutableMapping, MutableSequence

from checks import child_of, gdscript_node, raises

import godot
from godot import (
    Array,
    Basis,
    Color,
    Dictionary,
    Line2D,
    Node2D,
    PackedByteArray,
    PackedInt32Array,
    PackedStringArray,
    PackedVector2Array,
    Quaternion,
    Rect2,
    Transform2D,
    Vector2,
    Vector3,
)


def test_a_change_to_part_of_a_property_reaches_the_node(root):
    node = child_of(root, Node2D())
    for _ in range(100):  # enough for the interpreter to specialise the code
        node.position.y += 1
    node.position[0] = 3
    assert node.position == Vector2(3, 100)
    node.transform.origin.x = 7
    node.modulate.a8 = 0
    assert node.position == Vector2(7, 100) and node.modulate.a == 0


def test_a_copy_that_a_script_keeps_is_its_own(root):
    node = child_of(root, Node2D())
    place, kept, transform = node.position, [node.position], node.transform
    for _ in range(100):
        place.x += 1
        kept[0].x += 1
        transform.origin.x += 1
    assert (place.x, kept[0].x, transform.origin.x, node.position.x) == (100, 100, 100, 0)


def test_a_change_to_a_packed_property_reaches_the_node(root):
    line = child_of(root, Line2D())
    line.points.append(Vector2(1, 1))
    line.points.extend([Vector2(2, 2), Vector2(3, 3)])
    line.points[0].x = 9
    del line.points[1]
    kept = line.points
    kept.clear()
    assert line.points == [Vector2(9, 1), Vector2(3, 3)]


def test_a_change_to_an_element_reaches_its_container(root):
    values, table, other = Array([Rect2()]), Dictionary(at=Vector2()), gdscript_node(root)
    values[0].size.x = table["at"].y = other.spot.x = 4
    assert (values[0].size.x, table["at"].y, other.spot.x) == (4, 4, 4)


def test_a_change_that_can_reach_nothing_raises(root):
    node = child_of(root, Node2D())
    with raises(TypeError, "would be lost"):
        node.get_position().x = 1
    with raises(TypeError, "would be lost"):
        node.get_transform().origin.x = 1


def test_a_number_that_does_not_fit_raises(root):
    numbers, node = PackedInt32Array([1]), child_of(root, Node2D())
    for lose in (
        lambda: PackedInt32Array([2**40]),
        lambda: PackedInt32Array(Array([2**40])),
        lambda: PackedByteArray([256]),
        lambda: PackedByteArray(b"1").encode_u8(0, 256),
        lambda: numbers.append(2**31),
        lambda: numbers.fill(2**31),
        lambda: operator.setitem(numbers, 0, 2**31),
        lambda: setattr(node, "z_index", 2**32),
    ):
        with raises(OverflowError):
            lose()
    node.visibility_layer = -1
    assert numbers == [1] and node.visibility_layer == 2**32 - 1
    assert PackedInt32Array(Array([1.0, 2.0])) == [1, 2]


def outcome(operation, container):
    try:
        return operation(container)
    except (IndexError, KeyError, ValueError) as error:
        return type(error)


def test_sequences_do_what_a_list_does():
    chance = random.Random(1)
    operations = (
        lambda it: (it.insert(at, value) and None) or None,
        lambda it: it.extend([value, at]),
        lambda it: it.pop(at),
        lambda it: it.remove(value),
        lambda it: it.index(value),
        lambda it: it.count(value),
        lambda it: it.sort(key=abs, reverse=True),
        lambda it: it[part],
        lambda it: operator.setitem(it, part, [value, value]),
        lambda it: operator.delitem(it, part),
        lambda it: operator.iadd(it, (value,)) is it,
        lambda it: [0] + it * 2 + [1],
        lambda it: [*reversed(it.copy())],
    )
    for kind in (Array, PackedInt32Array):
        ours, model = kind(), []
        for _ in range(400):
            at, value = chance.randint(-6, 6), chance.randint(-3, 3)
            part = slice(at, chance.choice([None, 2, -1]), chance.choice([None, 2, -1]))
            operation = chance.choice(operations)
            assert outcome(operation, ours) == outcome(operation, model) and list(ours) == model
        assert isinstance(ours, MutableSequence)


def test_a_dictionary_does_what_a_dict_does():
    chance, ours, model = random.Random(1), Dictionary(), {}
    operations = (
        lambda it: it.pop(key),
        lambda it: it.pop(key, "none"),
        lambda it: it.popitem(),
        lambda it: it.setdefault(key, value),
        lambda it: it.update([(key, value)], extra=value),
        lambda it: operator.ior(it, {key: value}) is it,
        lambda it: {"first": 0} | it.copy() | {key: value},
        lambda it: [*reversed(it)],
    )
    for _ in range(300):
        key, value, operation = chance.choice("abcd"), chance.random(), chance.choice(operations)
        assert outcome(operation, ours) == outcome(operation, model)
        assert ours.items() == list(model.items())
    assert isinstance(ours, MutableMapping)


def test_a_slice_keeps_its_type():
    assert type(PackedStringArray(["a", "b"])[::-1]) is PackedStringArray
    assert type(PackedVector2Array()[:]) is PackedVector2Array
    assert Array([1, 2], godot.TYPE_INT, "", None)[1:].get_typed_builtin() == godot.TYPE_INT


def test_constructors_take_keywords_and_fill_in_the_rest():
    assert Vector2(y=2) == Vector2(0, 2) and Vector3(1) == Vector3(1, 0, 0)
    assert Color(g=1) == Color.GREEN and Color(1, 1, a=0) == Color(1, 1, 0, 0)
    assert Rect2(width=3) == Rect2(size=Vector2(3, 0)) == Rect2(0, 0, 3, 0)
    assert Quaternion(x=0) == Quaternion.IDENTITY and Basis(y_axis=Vector3.UP) == Basis.IDENTITY
    assert Transform2D(origin=Vector2.ONE) == Transform2D(skew=0).translated(Vector2.ONE)
    assert Dictionary([("a", 1)], b=2) == {"a": 1, "b": 2}
    for wrong in (lambda: Vector2(z=1), lambda: Vector2(1, x=1), lambda: Vector2(x="a")):
        with raises(TypeError, "Vector2()"):
            wrong()

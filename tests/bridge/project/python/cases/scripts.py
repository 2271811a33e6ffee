from functools import partial
from typing import Generic, TypeVar

from checks import child_of, gdscript_node, raises, reported
from samples.counter import Counter
from samples.runner_up import RunnerUp
from samples.walker import Walker

from godot import TYPE_FLOAT, Gradient, Node, PackedScene, ResourceLoader, Timer, Vector2


def scene_walker(root):
    return child_of(root, ResourceLoader.load("res://walker.tscn").instantiate())


def test_a_scene_attaches_the_script_and_sets_its_exports(root):
    walker = scene_walker(root)
    assert type(walker) is Walker
    assert (walker.speed, walker.title, walker.health) == (7.5, "Ñandú", 200)
    assert isinstance(walker.colours, Gradient) and walker.friend == walker.get_node("Timer")


def test_callbacks_run_in_the_engines_order(root):
    walker = scene_walker(root)
    yield
    yield
    walker.free()
    assert walker.log[:4] == ["init", "enter", "ready", "process"] and walker.log[-1] == "predelete"


def test_an_instance_comes_back_as_the_same_object(root):
    walker = child_of(root, Walker.new())
    assert root.get_child(-1) is walker and gdscript_node(root).echo(walker) is walker


def test_defaults_are_not_shared(root):
    first, second = child_of(root, Walker()), child_of(root, Walker())
    first.home.x = 9
    first.bag[1].append(3)
    assert second.home == Vector2(1, 2) and list(second.bag[1]) == [2] and first.home.x == 9


def test_an_export_refuses_another_type(root):
    with raises(TypeError, "takes float, not str"):
        child_of(root, Walker()).speed = "fast"


def test_the_engine_lists_exports_methods_and_signals(root):
    walker = child_of(root, Walker())
    properties = {each["name"]: each for each in walker.get_property_list()}
    assert properties["speed"]["type"] == TYPE_FLOAT and "mood" not in properties
    assert properties["colours"]["hint_string"] == "Gradient"
    methods = {each["name"]: each for each in walker.get_method_list()}
    assert methods["step"]["args"][0]["name"] == "times"
    assert "stepped" in [each["name"] for each in walker.get_signal_list()]


def test_exports_survive_packing_and_duplicating(root):
    walker = child_of(root, Walker())
    walker.speed = 3
    scene = PackedScene.new()
    scene.pack(walker)
    assert (
        child_of(root, scene.instantiate()).speed == child_of(root, walker.duplicate()).speed == 3
    )


def test_a_script_inherits_from_another(root):
    runner = child_of(root, RunnerUp())
    assert (runner.step(), runner.get("stamina"), runner.get("speed")) == (2, 3, 1)


def test_a_script_base_can_be_generic():
    item = TypeVar("item")

    class Holder(Node, Generic[item]):
        pass

    assert Holder[int].__origin__ is Holder


def test_any_callable_connects_and_disconnects(root):
    walker, heard = child_of(root, Walker()), []
    walker.stepped.connect(heard.append)
    walker.connect("stepped", lambda distance: heard.append(-distance) or object())
    walker.stepped.connect(partial(heard.insert, 0), Node.CONNECT_ONE_SHOT)
    walker.step(2)
    assert walker.stepped.is_connected(heard.append)
    walker.stepped.disconnect(heard.append)
    walker.step(3)
    assert heard == [2, 2, -2, -3]


def test_a_connection_made_in_the_scene_calls_python(root):
    walker = scene_walker(root)
    walker.get_node("Timer").timeout.emit()
    assert walker.position.x == 7.5


def test_freeing_the_listener_disconnects_it(root):
    timer, walker = child_of(root, Timer()), Walker()
    timer.timeout.connect(walker.step)
    walker.free()
    timer.timeout.emit()
    assert len(timer.timeout.get_connections()) == 0


def test_a_deferred_call_runs_later(root):
    walker = child_of(root, Walker())
    walker.call_deferred("step", 4)
    assert walker.position.x == 0
    yield
    assert walker.position.x == 4


def test_gdscript_uses_a_python_object(root):
    other = gdscript_node(root)
    assert other.drive(child_of(root, Walker())) == [12.0, 4.0, "calm", "a walker"]
    assert other.heard == [4.0, 8.0]


def test_python_uses_a_gdscript_object(root):
    other, heard = gdscript_node(root), []
    other.level += 1
    other.pinged.connect(heard.append)
    other.pinged.emit("hello")
    assert (other.get("level"), heard) == (4, ["hello"])
    assert other.run(lambda value: value + 1, 1) == 2 and other.doubler()(21) == 42


def test_an_autoload_is_one_object_in_both_languages(root):
    from godot.globals import Counter as counter

    assert type(counter) is Counter and counter is root.get_node("/root/Counter")
    assert (counter.add(1), gdscript_node(root).count_with_autoload()) == (1, 6)


def test_an_error_is_reported_and_the_game_goes_on(root):
    walker = child_of(root, Walker())
    with reported() as errors:
        assert walker.call("stumble") is None
    assert [str(error) for error in errors] == ["tripped"] and walker.call("step") == 1


def test_the_wrong_number_of_arguments_is_the_callers_error(root):
    with raises(TypeError, "wrong number of arguments"):
        child_of(root, Walker()).call("step", 1, 2)


def test_a_script_does_not_attach_to_the_wrong_class(root):
    node = child_of(root, Node())
    with reported() as errors:
        node.set_script(ResourceLoader.load("res://python/samples/walker.py"))
    assert "extends Node2D" in str(errors[0]) and not node.has_method("step")


def test_a_script_can_be_swapped_and_removed(root):
    node = child_of(root, Walker())
    node.set_script(ResourceLoader.load("res://python/samples/counter.py"))
    assert type(root.get_child(-1)) is Counter
    node.set_script(None)
    assert type(root.get_child(-1)).__name__ == "Node2D"


def test_a_scene_loads_on_a_worker_thread(root):
    ResourceLoader.load_threaded_request("res://walker.tscn", "", True, 0)
    while ResourceLoader.load_threaded_get_status("res://walker.tscn") == 1:
        yield
    scene = ResourceLoader.load_threaded_get("res://walker.tscn")
    assert child_of(root, scene.instantiate()).speed == 7.5

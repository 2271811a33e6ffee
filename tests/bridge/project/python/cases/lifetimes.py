import gc
import threading
import weakref

from checks import child_of, gdscript_node, raises, reported
from samples.faulty import Faulty
from samples.sleeper import Sleeper
from samples.token import Token
from samples.walker import Walker

from godot import (
    OS,
    Array,
    Dictionary,
    FreedObjectError,
    Gradient,
    GradientTexture1D,
    Label,
    Node,
    Performance,
    RefCounted,
    ResourceLoader,
    Timer,
    Vector2,
    is_instance_id_valid,
    is_instance_valid,
)
from godot._variant import put_variant

# Still held when the engine exits, which must not count as a leak.
KEPT_TO_THE_END = [Gradient.new(), Token.new(), Array([Gradient.new(), Token.new()])]


def test_a_freed_object_raises(root):
    node = Node.new()
    holder = Array([node])
    node.free()
    assert not is_instance_valid(node) and "freed" in repr(node) and holder[0] is None
    for use in (node.get_name, node.free, lambda: root.add_child(node), lambda: Array([node])):
        with raises(FreedObjectError):
            use()


def test_a_queued_node_is_gone_the_next_frame(root):
    walker = child_of(root, Walker())
    walker.queue_free()
    assert is_instance_valid(walker)
    yield
    with raises(FreedObjectError):
        walker.step()


def test_an_object_freed_inside_its_own_method_raises():
    with raises(FreedObjectError):
        Walker().vanish()


def test_a_signal_handler_may_free_and_emit_again(root):
    timer, victim, heard = child_of(root, Timer()), Walker(), []

    def once():
        heard.append(is_instance_valid(victim))
        if is_instance_valid(victim):
            victim.free()
            timer.timeout.emit()

    timer.timeout.connect(once)
    timer.timeout.connect(victim.step)
    with reported() as errors:
        timer.timeout.emit()
    assert heard == [True, False] and not errors


def test_a_resource_lives_as_long_as_either_side_holds_it():
    texture, gradient = GradientTexture1D.new(), Gradient.new()
    gradient_id = gradient.get_instance_id()
    assert gradient.get_reference_count() == 1
    texture.gradient = gradient
    for _ in range(5):
        assert texture.gradient == gradient
    assert gradient.get_reference_count() == 2
    del gradient
    assert is_instance_id_valid(gradient_id)
    texture.gradient = None
    assert not is_instance_id_valid(gradient_id)


def test_a_counted_object_cannot_be_freed_by_hand():
    with raises(TypeError, "reference-counted"):
        Gradient.new().free()


def test_a_counted_script_keeps_its_state_while_only_the_engine_holds_it(root):
    token = Token.new("mine")
    token_id, watcher = token.get_instance_id(), weakref.ref(token)
    root.set_meta("token", token)
    del token
    yield
    gc.collect()
    assert root.get_meta("token").label == "mine"
    root.remove_meta("token")
    yield
    assert watcher() is None and not is_instance_id_valid(token_id)


def test_a_counted_script_lives_while_only_python_holds_it(root):
    token = gdscript_node(root).make_token("theirs")
    yield
    assert type(token) is Token and token.get("label") == "theirs"
    assert token.get_reference_count() == 1


def test_a_connection_does_not_keep_a_counted_script_alive(root):
    timer, token = child_of(root, Timer()), Token()
    token_id = token.get_instance_id()
    timer.timeout.connect(token.touch)
    timer.timeout.emit()
    assert token.calls == 1
    del token
    yield
    assert not is_instance_id_valid(token_id)


def test_a_freed_emitter_lets_go_of_python_callables():
    def listener():
        pass

    timer, watcher = Timer(), weakref.ref(listener)
    timer.timeout.connect(listener)
    del listener
    assert watcher() is not None
    timer.free()
    assert watcher() is None


def test_a_resource_dropped_on_another_thread_is_freed_on_the_main_one():
    held = [Gradient.new()]
    gradient_id = held[0].get_instance_id()
    thread = threading.Thread(target=held.clear)
    thread.start()
    thread.join()
    assert is_instance_id_valid(gradient_id)
    yield
    assert not is_instance_id_valid(gradient_id)


def test_a_container_dropped_on_another_thread_is_freed_on_the_main_one():
    gradients = [Gradient.new() for _ in range(3)]
    ids = [each.get_instance_id() for each in gradients]
    held = [Array([gradients[0]]), Dictionary({"it": gradients[1]}), put_variant(gradients[2])]
    gradients.clear()
    yield
    thread = threading.Thread(target=held.clear)
    thread.start()
    thread.join()
    assert all(map(is_instance_id_valid, ids))
    yield
    assert not any(map(is_instance_id_valid, ids))


def test_a_lambda_that_captures_its_counted_emitter_does_not_leak():
    def connected(emitter):
        emitter.script_changed.connect(lambda: emitter)
        emitter.connect("property_list_changed", lambda: emitter)
        return emitter.get_instance_id()

    ids = [connected(Gradient()), connected(Token())]
    yield
    gc.collect()
    assert not any(map(is_instance_id_valid, ids))


def test_such_a_lambda_works_while_either_side_holds_the_emitter():
    def connected(emitter):
        emitter.changed.connect(lambda: heard.append(emitter.get_point_count()))
        return emitter

    heard, texture = [], GradientTexture1D()
    ours, texture.gradient = connected(Gradient()), connected(Gradient())
    gc.collect()
    ours.emit_changed()
    texture.gradient.emit_changed()
    assert heard == [2, 2]


def test_a_failed_init_raises_to_its_caller_and_leaves_no_object():
    def fail_twice():
        with raises(ValueError, "no bed"):
            Sleeper(fails=True)
        with raises(ValueError, "half made"):
            Faulty()

    scripts = [ResourceLoader.load(f"res://python/samples/{n}.py") for n in ("sleeper", "faulty")]
    yield
    before = Performance.get_monitor(Performance.OBJECT_COUNT)
    fail_twice()
    yield
    assert Performance.get_monitor(Performance.OBJECT_COUNT) == before and scripts


def test_a_failed_init_leaves_nothing_attached():
    owner = RefCounted()
    with reported() as errors:
        owner.set_script(ResourceLoader.load("res://python/samples/faulty.py"))
        owner.notify_property_list_changed()
    assert [str(each) for each in errors] == ["half made"]
    assert owner.get_script() is None and not owner.has_method("react")


def churn(other, rounds):
    for number in range(rounds):
        label, walker = Label(), Walker()
        label.text = f"text {number}" * 20
        label.set_meta("things", {"a": [label.text, Vector2(1, 2), Token()], "b": lambda: None})
        assert other.echo(label.get_meta("things"))["a"][0] == label.text
        other.drive(walker)
        other.heard.clear()
        walker.get_script().get_script_property_list()
        label.free()
        walker.free()


def test_engine_memory_and_objects_stay_flat(root):
    other, readings = gdscript_node(root), []
    for _ in range(3):
        churn(other, 300)
        yield
        gc.collect()
        objects = Performance.get_monitor(Performance.OBJECT_COUNT)
        readings.append((objects, OS.get_static_memory_usage(), len(gc.get_objects())))
    (objects, memory, python_objects), last = readings[1], readings[2]
    assert last[0] == objects and last[1] - memory < 1000 and last[2] - python_objects < 50, (
        readings
    )

import asyncio

from checks import child_of, gdscript_node, raises, reported
from samples.sleeper import Sleeper

from godot import Node, Timer, start_coroutine


def test_an_async_ready_waits_for_a_timer(root):
    sleeper = child_of(root, Sleeper())
    assert sleeper.log == ["down"]
    yield from range(2)
    assert sleeper.log == ["down", "up"]


def test_await_gives_what_the_signal_carried():
    sleeper = Sleeper()
    for carried in ((), (1,), (1, "b")):
        start_coroutine(sleeper.nap())
        sleeper.rang.emit(*carried)
    sleeper.rang.emit("nobody waits")
    assert sleeper.log[::2] == [None, 1, (1, "b")] and not sleeper.rang.has_connections()
    sleeper.free()


def test_timers_and_tweens_can_be_awaited(root):
    timer, tween, done = child_of(root, Timer()), root.create_tween(), []
    tween.tween_interval(100)

    async def both():
        await timer
        await tween
        done.append(True)

    start_coroutine(both())
    timer.timeout.emit()
    assert not done
    tween.custom_step(200)
    assert done


def test_an_async_function_can_be_connected(root):
    timer, sleeper = child_of(root, Timer()), Sleeper()
    timer.timeout.connect(sleeper.nap)
    timer.timeout.emit()
    timer.timeout.emit()
    sleeper.rang.emit(7)
    assert sleeper.log == [7, "left", 7, "left"]
    sleeper.free()


def test_a_wait_ends_quietly_when_its_node_is_freed(root):
    timer, sleeper = child_of(root, Timer()), child_of(root, Sleeper())
    start_coroutine(sleeper.nap(timer))
    with reported() as errors:
        sleeper.free()
        timer.timeout.emit()
        yield from range(3)
    assert sleeper.log == ["down", "left"] and not errors and not timer.timeout.has_connections()


def test_a_wait_ends_quietly_when_the_emitter_is_freed():
    timer, sleeper = Timer(), Sleeper()
    start_coroutine(sleeper.nap(timer.timeout))
    timer.free()
    yield
    assert sleeper.log == ["left"]
    sleeper.free()


def test_a_coroutine_awaits_another_nodes_unless_that_is_freed():
    first, second = Sleeper(), Sleeper()
    start_coroutine(first.wait_for(second))
    first.rang.emit()
    assert first.log == ["rested"]
    start_coroutine(first.wait_for(second))
    second.free()
    with reported() as errors:
        first.rang.emit()
    assert first.log == ["rested"] and second.log == [None, "left", "left"] and not errors
    first.free()


def test_an_error_after_a_wait_is_reported():
    sleeper = Sleeper()
    with reported() as errors:
        sleeper.call("snore")
        sleeper.rang.emit()
    assert [str(each) for each in errors] == ["too loud"]
    sleeper.free()


def test_what_cannot_be_awaited_raises_at_the_await():
    gone = Node()
    signal = gone.ready
    gone.free()

    async def wait(what):
        await what

    with reported() as errors:
        start_coroutine(wait(asyncio.sleep(0)))
        start_coroutine(wait(signal))
    assert "can await signals" in str(errors[0]) and "has been freed" in str(errors[1])
    with raises(TypeError, "call of an async def"):
        start_coroutine(wait)


def test_each_language_awaits_the_other(root):
    other, sleeper, doubled = gdscript_node(root), Sleeper(), []
    other.wait_for(sleeper)
    sleeper.rang.emit()
    assert other.heard == ["rested"]

    async def ask():
        doubled.append(await other.slow_double(4).completed)

    start_coroutine(ask())
    other.pinged.emit(None)
    assert doubled == [8]
    sleeper.free()


def test_a_wait_that_outlasts_the_game_leaks_nothing(root):
    sleeper = child_of(root, Sleeper())
    sleeper.call("nap", root.get_tree().create_timer(1000))
    assert sleeper.log == ["down"]

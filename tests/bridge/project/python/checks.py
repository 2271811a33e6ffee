"""The little of pytest that cases need inside the engine."""

import sys
from contextlib import contextmanager

from godot import Node, ResourceLoader


@contextmanager
def raises(kind, text=""):
    try:
        yield
    except kind as error:
        assert text in str(error), str(error)
    else:
        raise AssertionError(f"{kind.__name__} was not raised")


@contextmanager
def reported():
    """Collects the errors that the bridge would have logged."""
    errors, hook = [], sys.excepthook
    sys.excepthook = lambda _kind, error, _trace: errors.append(error)
    try:
        yield errors
    finally:
        sys.excepthook = hook


def child_of(parent, node):
    parent.add_child(node)
    return node


def gdscript_node(parent):
    node = Node.new()
    node.set_script(ResourceLoader.load("res://other_language.gd"))
    return child_of(parent, node)

"""The project's autoloads by name: `from godot.globals import Game`."""

from typing import Any


def __getattr__(name: str) -> Any:
    if not name.startswith("_"):
        from godot._classes import singleton

        tree = singleton("Engine").get_main_loop()
        node = tree and tree.root.get_node_or_null(name)
        if node is not None:
            return node
    raise AttributeError(f"no autoload named {name!r} is in the tree yet")

"""Reuses short-lived scenes, since making one costs ten times more than showing it again."""

from collections import defaultdict

from baluarte.nodes.common.lookup import spawn
from godot import Node, Node2D


class Pool:
    def __init__(self, parent: Node) -> None:
        self._parent = parent
        self._spare: defaultdict[str, list[Node2D]] = defaultdict(list)
        self.in_use: dict[Node2D, str] = {}

    def take(self, scene: str) -> tuple[Node2D, bool]:
        """A visible instance of `scenes/SCENE.tscn`, and whether it is a new one."""
        spare = self._spare[scene]
        is_new = not spare
        node = spawn(scene, Node2D, self._parent) if is_new else spare.pop()
        node.set_visible(True)
        self.in_use[node] = scene
        return node, is_new

    def give_back(self, node: Node2D) -> None:
        if node in self.in_use:
            node.set_visible(False)
            self._spare[self.in_use.pop(node)].append(node)

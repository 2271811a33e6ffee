"""Typed ways to reach nodes, scenes and pictures."""

from functools import cache
from typing import Any, Generic, TypeVar, cast

from baluarte.nodes.common import pack_files
from godot import Node, PackedScene, ResourceLoader, Shader, Texture2D, Vector2i

T = TypeVar("T")


class child(Generic[T]):
    """A node of the script's scene, found on first use: `_xp = child(Label, "%Xp")`."""

    def __init__(self, kind: type[T], path: str) -> None:
        self._kind = kind
        self._path = path

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: Any, owner: type | None = None) -> T:
        if instance is None:
            return cast(T, self)
        found = instance.__dict__[self._name] = find(instance, self._kind, self._path)
        return found


def find(parent: Node, kind: type[T], path: str) -> T:
    node = parent.get_node_or_null(path)
    if not isinstance(node, kind):
        where = parent.scene_file_path or parent.name
        raise LookupError(f"{where} needs a {kind.__name__} at {path}")
    return node


def children(parent: Node, kind: type[T]) -> list[T]:
    return [node for node in parent.get_children() if isinstance(node, kind)]


def clear(parent: Node) -> None:
    for node in parent.get_children():
        parent.remove_child(node)
        node.queue_free()


def file_name(id_: str) -> str:
    """Ids have hyphens, and Godot's file names underscores."""
    return id_.replace("-", "_")


def _load(path: str, kind: type[T]) -> T:
    resource = ResourceLoader.load(path) if ResourceLoader.exists(path) else None
    if not isinstance(resource, kind):
        raise LookupError(f"{path} is missing or damaged")
    return resource


@cache
def scene(path: str) -> PackedScene:
    """`scenes/PATH.tscn`, kept loaded."""
    return _load(f"res://scenes/{file_name(path)}.tscn", PackedScene)


def spawn(path: str, kind: type[T], parent: Node | None = None) -> T:
    """Instantiates `scenes/PATH.tscn`, under `parent` if one is given."""
    node = scene(path).instantiate()
    if not isinstance(node, kind):
        node.free()
        raise LookupError(f"the root of scenes/{file_name(path)}.tscn must be a {kind.__name__}")
    if parent is not None:
        parent.add_child(cast(Node, node))
    return node


def has_scene(path: str) -> bool:
    return ResourceLoader.exists(f"res://scenes/{file_name(path)}.tscn")


@cache
def art(path: str, *stand_ins: str) -> Texture2D:
    """A pack's `art/PATH`, or else `assets/art/PATH.svg`, or else the first stand-in that exists.

    It is kept loaded.
    """
    if stand_ins and not has_art(path):
        return art(*stand_ins)
    from_pack = pack_files.picture(f"art/{path}")
    if from_pack is None:
        return picture(_own_art(path))
    if ResourceLoader.exists(_own_art(path)):  # Layouts and regions count on that one's size.
        from_pack.set_size_override(Vector2i(picture(_own_art(path)).get_size()))
    return from_pack


def has_art(path: str) -> bool:
    return pack_files.has_picture(f"art/{path}") or ResourceLoader.exists(_own_art(path))


def _own_art(path: str) -> str:
    return f"res://assets/art/{file_name(path)}.svg"


def picture(resource_path: str) -> Texture2D:
    return _load(resource_path, Texture2D)


@cache
def shader(name: str) -> Shader:
    """`assets/shaders/NAME.gdshader`, kept loaded."""
    return _load(f"res://assets/shaders/{name}.gdshader", Shader)


def unload() -> None:
    """Lets go of the scenes and pictures that were kept loaded, unless something shows them."""
    scene.cache_clear()
    art.cache_clear()


def icon(name: str) -> Texture2D:
    """One of the shared icons, or, given a path, a mode's own."""
    return art(name if "/" in name else f"icons/{name}")

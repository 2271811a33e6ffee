"""Refuses what only the main thread may do. The engine would ignore it, or crash."""

from typing import Any

from godot._objects import ObjectBase

SAFE_ON_ANY_THREAD = {
    *("call_deferred", "call_deferred_thread_group", "call_thread_safe", "queue_free"),
    *("set_deferred", "set_deferred_thread_group", "set_thread_safe"),
    *("notify_deferred_thread_group", "notify_thread_safe", "get_process_thread_group"),
    *("get_instance_id", "get_class", "is_class", "get_script", "has_method", "has_signal"),
    *("get_name", "get_parent", "is_inside_tree", "is_queued_for_deletion", "tr", "tr_n"),
}


class WrongThreadError(RuntimeError):
    """The scene tree, or a node in it, was used from a thread other than the main one."""


def refuse_if_in_tree(handle: ObjectBase | None, action: str) -> None:
    """For calls from other threads, which may build nodes but not touch those in the tree."""
    target: Any = handle
    if target is None:
        return
    if target.is_class("SceneTree") or (target.is_class("Node") and _is_main_threads(target)):
        raise WrongThreadError(
            f"only the main thread may use {action} on {handle!r}, which is in the scene tree: "
            "hand the work over with call_deferred"
        )


def _is_main_threads(node: Any) -> bool:
    if not node.is_inside_tree():
        return False
    while node is not None:
        group = node.get_process_thread_group()
        if group != node.PROCESS_THREAD_GROUP_INHERIT:
            return bool(group == node.PROCESS_THREAD_GROUP_MAIN_THREAD)
        node = node.get_parent()
    return True

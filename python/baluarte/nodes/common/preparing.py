"""Slow work that opens a screen, done a little in each frame so that the window still answers.

The curtain stays down, and a battle stands still, until it is all done.
"""

from collections import deque
from collections.abc import Callable
from functools import partial
from time import thread_time

from godot import Node, Resource, ResourceLoader, is_instance_valid

_SECONDS_A_FRAME = 0.05

_jobs: deque[tuple[Node, Callable[[], object]]] = deque()


def later(owner: Node, job: Callable[[], object]) -> None:
    """Jobs run in the order given. One whose owner has been freed is dropped."""
    _jobs.append((owner, job))


def load_parts(owner: Node, path: str, then: Callable[[], object]) -> None:
    """Loads a scene's pictures, scripts and inner scenes one by one, and keeps them for `then`."""
    seen: set[str] = set()
    kept: list[Resource] = []

    def add_parts_of(whole: str) -> None:
        for entry in ResourceLoader.get_dependencies(whole) if whole.endswith(".tscn") else ():
            part = entry.rpartition("::")[2]
            if part not in seen and not ResourceLoader.has_cached(part):
                seen.add(part)
                add_parts_of(part)
                later(owner, partial(load, part))

    def load(part: str) -> None:
        if ResourceLoader.exists(part):
            kept.append(ResourceLoader.load(part))

    def finish() -> None:
        then()
        kept.clear()

    if ResourceLoader.exists(path):
        add_parts_of(path)
    later(owner, finish)


def is_under_way() -> bool:
    return bool(_jobs)


def work() -> None:
    deadline = thread_time() + _SECONDS_A_FRAME
    while _jobs and thread_time() < deadline:
        owner, job = _jobs.popleft()
        if is_instance_valid(owner):
            job()


def abandon() -> None:
    _jobs.clear()

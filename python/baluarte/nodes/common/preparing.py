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
_decoding: set[str] = set()
"""The pictures that the engine's other threads have been given."""


def later(owner: Node, job: Callable[[], object]) -> None:
    """Jobs run in the order given. One whose owner has been freed is dropped."""
    _jobs.append((owner, job))


def load_parts(owner: Node, path: str, then: Callable[[], object]) -> None:
    """Loads a scene's pictures, scripts and inner scenes one by one, and keeps them for `then`."""
    seen: set[str] = set()
    parts: list[str] = []
    kept: list[Resource] = []

    def add_parts_of(whole: str) -> None:
        for entry in ResourceLoader.get_dependencies(whole) if whole.endswith(".tscn") else ():
            part = entry.rpartition("::")[2]
            if part not in seen and not ResourceLoader.has_cached(part):
                seen.add(part)
                add_parts_of(part)
                if ResourceLoader.exists(part):
                    parts.append(part)

    def load(part: str) -> None:
        kept.append(_finish_decoding(part) if part in _decoding else ResourceLoader.load(part))

    def finish() -> None:
        then()
        kept.clear()

    if ResourceLoader.exists(path):
        add_parts_of(path)
    for part in parts:
        if part.endswith(".svg") and part not in _decoding:
            ResourceLoader.load_threaded_request(part, use_sub_threads=True)
            _decoding.add(part)
        later(owner, partial(load, part))
    later(owner, finish)


def _finish_decoding(picture: str) -> Resource:
    _decoding.remove(picture)
    return ResourceLoader.load_threaded_get(picture)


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
    for picture in list(_decoding):
        _finish_decoding(picture)

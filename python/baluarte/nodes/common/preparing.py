"""Slow work that opens a screen, done a little in each frame so that the window still answers.

The curtain stays down, and a battle stands still, until it is all done.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import thread_time

from godot import DisplayServer, Node, RenderingServer, Resource, ResourceLoader, is_instance_valid

_SECONDS_A_FRAME = 0.05

_jobs: deque[tuple[Node, Callable[[], object]]] = deque()
# The engine's own threaded loading now and then leaks as it ends.
_decoders = ThreadPoolExecutor(2, "decoder")
_is_abandoned = False
worker: Node | None = None
"""Calls `work` in its `_process`, which it may switch off while there is none."""


def can_draw() -> bool:
    """Not with no window, nor with `--rendering-driver dummy`."""
    is_dummy = RenderingServer.get_current_rendering_driver_name() == "dummy"
    return not is_dummy and DisplayServer.get_name() != "headless"


def later(owner: Node, job: Callable[[], object]) -> None:
    """Jobs run in the order given. One whose owner has been freed is dropped."""
    if worker is not None and not _jobs:
        worker.set_process(True)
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

    def keep(load: Callable[[], Resource]) -> None:
        kept.append(load())

    def finish() -> None:
        then()
        kept.clear()

    if ResourceLoader.exists(path) and not _is_abandoned:
        add_parts_of(path)
    # When it cannot draw, Godot 4.6 keeps its textures in a table that threads would corrupt.
    has_threads = can_draw()
    for part in parts:
        load: Callable[[], Resource] = partial(ResourceLoader.load, part)
        if has_threads and part.endswith(".svg"):  # Most of the work, and it needs no script.
            load = _decoders.submit(load).result
        later(owner, partial(keep, load))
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
    """For good, as the game quits."""
    global _is_abandoned, worker
    _is_abandoned, worker = True, None
    _decoders.shutdown(cancel_futures=True)
    _jobs.clear()

"""Keeps a room listed. It is a child of the room's connection, and so ends with it."""

import time

from baluarte.app.siege.network.discovery import Announcer
from godot import Node, exposed


@exposed
class Announcing(Node):
    def __init__(self, announcer: Announcer) -> None:
        self.announcer = announcer

    def _process(self, _delta: float) -> None:
        self.announcer.send(time.monotonic())

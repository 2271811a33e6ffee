"""A bad line between two programs on this machine: it delays datagrams, and loses some."""

import random
import select
import socket
import threading
import time
from collections import deque
from contextlib import suppress

LOOPBACK = "127.0.0.1"


def open_socket():
    each = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    each.bind((LOOPBACK, 0))
    return each


class Relay:
    """Stands in front of a host's port. The delay and the loss apply in each direction."""

    def __init__(self, host_port, delay, loss):
        self.passed = self.lost = 0
        self._host, self._delay, self._loss = (LOOPBACK, host_port), delay, loss
        self._front = open_socket()
        self.port = self._front.getsockname()[1]
        self._backs = {}
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()
        for each in (self._front, *self._backs.values()):
            each.close()

    def _run(self):
        luck, waiting = random.Random(1), deque()
        while not self._stop.is_set():
            for ready in select.select([self._front, *self._backs.values()], [], [], 0.004)[0]:
                data, sender = ready.recvfrom(65536)
                if luck.random() < self._loss:
                    self.lost += 1
                else:
                    waiting.append(
                        (time.monotonic() + self._delay, data, *self._way(ready, sender))
                    )
            while waiting and waiting[0][0] <= time.monotonic():
                _, data, via, to = waiting.popleft()
                self.passed += 1
                with suppress(OSError):
                    via.sendto(data, to)

    def _way(self, ready, sender):
        if ready is not self._front:
            return self._front, next(guest for guest, back in self._backs.items() if back is ready)
        if sender not in self._backs:
            self._backs[sender] = open_socket()
        return self._backs[sender], self._host

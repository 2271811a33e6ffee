"""The visibility layers, as bits. Every node is on the window's unless it is put on another."""

WINDOW_LAYER = 1
CURTAIN_LAYER = 2
STILL_LAYER = 4

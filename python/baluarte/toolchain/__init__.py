"""Finds or fetches Godot, builds the bridge, imports the project and exports it.

`apt`, `environment`, `errors`, `lock`, `process` and `virtual_screen` use only the standard
library: run.py needs them before there is an environment.
"""

"""Baluarte: the game that drives the rules through Godot."""

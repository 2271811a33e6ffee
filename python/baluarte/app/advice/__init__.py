"""Finds the way out of a defeat, and the next good order. docs/advice.md tells how."""

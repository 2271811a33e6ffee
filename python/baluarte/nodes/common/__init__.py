"""Small helpers for any node."""

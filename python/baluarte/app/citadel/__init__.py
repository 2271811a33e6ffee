"""Citadel's part of the app."""

"""Renders the game's effects and music from their recipes and scores (see docs/sound.md)."""

"""Advice on screen: the search, its card, and the ghosts of a line. See docs/advice.md."""

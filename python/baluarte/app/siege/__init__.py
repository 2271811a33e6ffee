"""Siege outside the engine: named players and their levels, the session, and the match stats."""

"""The campaign's map, briefings and codex."""

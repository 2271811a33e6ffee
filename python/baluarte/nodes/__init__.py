"""Scripts attached to the scenes, in the same folders as `scenes/`."""

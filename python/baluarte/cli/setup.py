"""`baluarte setup`: set-up by itself."""

from baluarte.toolchain.game import prepare


def setup() -> None:
    """Set up whatever is missing, without starting the game."""
    engine = prepare().engine
    print(f"Ready, with Godot {engine.version} at {engine.path}")

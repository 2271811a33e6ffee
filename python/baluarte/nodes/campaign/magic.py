"""One spell, from its flight to its burst."""

from godot import Node2D, export, exposed


@exposed
class Magic(Node2D):
    drawn_radius = export(float, default=150.0)
    """The radius, in pixels, that the burst is drawn for."""

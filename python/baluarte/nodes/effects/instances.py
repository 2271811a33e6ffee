"""MultiMeshes whose instances are placed by a shader."""

from struct import pack

from godot import AABB, Mesh, MultiMesh, Vector3

UNMOVED = pack("=8f", 1, 0, 0, 0, 0, 1, 0, 0)
"""The transform that an instance's part of the buffer starts with."""
_FAR_PIXELS = 2000


def wide_bounds() -> AABB:
    """The engine cannot see where a shader draws, and would cull it by its mesh's own bounds."""
    return AABB(-Vector3.ONE * _FAR_PIXELS, Vector3.ONE * 3 * _FAR_PIXELS)


def new_multimesh(mesh: Mesh) -> MultiMesh:
    multimesh = MultiMesh.new()
    multimesh.mesh = mesh
    multimesh.custom_aabb = wide_bounds()
    return multimesh

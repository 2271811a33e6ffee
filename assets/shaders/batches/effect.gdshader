// Plays the poses once. An instance's custom data starts with the beat at which it began.
shader_type canvas_item;

#include "poses.gdshaderinc"

void vertex() {
	Corner corner = corner_at(beats_since(INSTANCE_CUSTOM.x) * frames_per_beat, UV.x, VERTEX);
	VERTEX = corner.place;
	UV = corner.uv;
	COLOR = corner.tint;
}

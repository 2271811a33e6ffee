// Plays the poses once. An instance's custom data starts with the beat at which it began.
shader_type canvas_item;

#include "poses.gdshaderinc"

void vertex() {
	float frame = beats_since(INSTANCE_CUSTOM.x, effect_clock) * frames_per_beat;
	Corner corner = corner_at(frame, UV.x, VERTEX);
	// One that has ended stays in its batch until another starts.
	VERTEX = frame > last_frame ? vec2(0.0) : corner.place;
	UV = corner.uv;
	COLOR = corner.tint;
}

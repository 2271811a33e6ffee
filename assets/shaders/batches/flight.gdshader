// Loops the poses along an arc, as flights.py moves a node. A beat is a tick of the rules, and an
// instance's custom data is the beat at which it set out, how many it takes, and the way to its end.
shader_type canvas_item;

#include "poses.gdshaderinc"

uniform float arc = 0.0;

void vertex() {
	float beats = beats_since(INSTANCE_CUSTOM.x, shown_tick());
	Corner corner = corner_at(mod(beats * frames_per_beat, last_frame), UV.x, VERTEX);
	float share = min(1.0, beats / INSTANCE_CUSTOM.y);
	vec2 way = INSTANCE_CUSTOM.zw;
	vec2 lift = vec2(0.0, 4.0 * arc * length(way));
	vec2 ahead = normalize(way - lift * (1.0 - 2.0 * share) + vec2(0.001, 0.0));
	VERTEX = (way - lift * (1.0 - share)) * share;
	VERTEX += mat2(ahead, vec2(-ahead.y, ahead.x)) * corner.place;
	// One that has landed stays in its batch until another sets out.
	VERTEX *= float(beats <= INSTANCE_CUSTOM.y);
	UV = corner.uv;
	COLOR = corner.tint;
}

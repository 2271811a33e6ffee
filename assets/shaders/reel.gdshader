// Plays the footage of footage.py. Each quad of the mesh is one sprite, whose number is its UV.x,
// and each instance is one showing, which began at INSTANCE_CUSTOM.x on the clock.
shader_type canvas_item;

#include "table.gdshaderinc"

uniform highp sampler2D poses : filter_nearest;
uniform int sprites = 1;
uniform float frames_per_beat = 1.0;
uniform float last_frame = 0.0;
uniform float clock = 0.0;

// This matches reel.py.
const float BEATS_ON_CLOCK = 2048.0;

const int CORNER_AND_WIDTH = 0;
const int HEIGHT = 1;
const int REGION = 2;
const int TINT = 3;
const int ENTRIES_IN_POSE = 4;

void vertex() {
	float frame = mod(clock - INSTANCE_CUSTOM.x, BEATS_ON_CLOCK) * frames_per_beat;
	int pose = (int(min(frame, last_frame)) * sprites + int(UV.x + 0.5)) * ENTRIES_IN_POSE;
	int next = pose + sprites * ENTRIES_IN_POSE;
	vec4 region = entry(poses, pose + REGION);
	// A sprite that appears, vanishes or changes its picture does so at once.
	if (frame >= last_frame || entry(poses, next + REGION) != region) {
		next = pose;
	}
	float share = fract(frame);
	vec4 top = mix(entry(poses, pose + CORNER_AND_WIDTH), entry(poses, next + CORNER_AND_WIDTH), share);
	vec2 down = mix(entry(poses, pose + HEIGHT).xy, entry(poses, next + HEIGHT).xy, share);
	COLOR = mix(entry(poses, pose + TINT), entry(poses, next + TINT), share);
	UV = region.xy + region.zw * VERTEX;
	VERTEX = top.xy + top.zw * VERTEX.x + down * VERTEX.y;
}

// Reads the table of pose_table.py. Each quad of its mesh is one sprite, whose number is its UV.x.
#include "../clock.gdshaderinc"
#include "../table.gdshaderinc"

uniform highp sampler2D poses : filter_nearest;
uniform int sprites = 1;
uniform float last_frame = 1.0;
uniform float frames_per_beat = 1.0;

const int CORNER_AND_WIDTH = 0;
const int HEIGHT = 1;
const int REGION = 2;
const int TINT = 3;
const int ENTRIES_IN_POSE = 4;

struct Corner {
	vec2 place;
	vec2 uv;
	vec4 tint;
};

Corner corner_at(float frame, float sprite, vec2 of_quad) {
	int pose = (int(min(frame, last_frame)) * sprites + int(sprite + 0.5)) * ENTRIES_IN_POSE;
	int next = pose + sprites * ENTRIES_IN_POSE;
	vec4 region = entry(poses, pose + REGION);
	// A sprite that appears, vanishes or changes its picture does so at once.
	if (frame >= last_frame || entry(poses, next + REGION) != region) {
		next = pose;
	}
	float share = fract(frame);
	vec4 top = mix(entry(poses, pose + CORNER_AND_WIDTH), entry(poses, next + CORNER_AND_WIDTH), share);
	vec2 down = mix(entry(poses, pose + HEIGHT).xy, entry(poses, next + HEIGHT).xy, share);
	return Corner(
		top.xy + top.zw * of_quad.x + down * of_quad.y,
		region.xy + region.zw * of_quad,
		mix(entry(poses, pose + TINT), entry(poses, next + TINT), share)
	);
}

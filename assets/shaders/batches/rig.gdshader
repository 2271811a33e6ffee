// Plays the clips of rig_table.py. Each quad of the mesh is a sprite, whose part is its UV.x.
shader_type canvas_item;

#include "../clock.gdshaderinc"
#include "../table.gdshaderinc"

uniform highp sampler2D curves : filter_nearest;
uniform vec2 sheet_size = vec2(1.0);
// The clip that was last begun, the second at which it was, the facing and the tilt.
uniform vec4 action = vec4(0.0, 0.0, 1.0, 0.0);
uniform float pace = 1.0;
uniform float born = 0.0;
uniform vec4 colour = vec4(1.0);

// These match rig_table.py.
const float AMBIENT = 1.0;
const float FACING = 2.0;
const float TILT = 3.0;
const float COLOUR = 4.0;
const int ENTRIES_IN_PART = 3;

// `seconds` is the time in the clip, and in the ambient loop.
vec4 value_of(float curve, vec2 seconds) {
	// Its last frame, its length, what it follows, and whether its frames are blended.
	vec4 head = entry(curves, int(curve));
	if (head.z == FACING) {
		return vec4(action.z, 1.0, 0.0, 0.0);
	} else if (head.z == TILT) {
		return vec4(action.w);
	} else if (head.z == COLOUR) {
		return colour;
	}
	float frame = head.x * fract((head.z == AMBIENT ? seconds.y : seconds.x) / head.y);
	int first = int(curve) + 1 + int(frame);
	return mix(entry(curves, first), entry(curves, first + 1), fract(frame) * head.w);
}

void vertex() {
	float now = effect_clock / BEATS_A_SECOND;
	vec2 seconds = vec2(max(0.0, now - action.y) * pace, now - born);
	// A clip's length, and where its parts begin. Clip 0 loops, and follows any other.
	vec4 clip = entry(curves, int(action.x));
	if (action.x > 0.0 && seconds.x >= clip.x) {
		seconds.x -= clip.x;
		clip = entry(curves, 0);
	}
	int part = int(UV.x + 0.5);
	// The curves of the sprite's region, offset and self_modulate, and whether it is centred.
	vec4 sprite = entry(curves, int(clip.y) + ENTRIES_IN_PART * part + 2);
	vec4 region = value_of(sprite.x, seconds);
	vec2 place = value_of(sprite.y, seconds).xy + region.zw * (VERTEX - 0.5 * sprite.w);
	vec4 tint = value_of(sprite.z, seconds);
	UV = (region.xy + region.zw * VERTEX) / sheet_size;
	while (part >= 0) {
		// The curves of its position, rotation, scale and modulate; then of visible, and its parent.
		vec4 moves = entry(curves, int(clip.y) + ENTRIES_IN_PART * part);
		vec4 more = entry(curves, int(clip.y) + ENTRIES_IN_PART * part + 1);
		float turn = value_of(moves.y, seconds).x;
		place = mat2(vec2(cos(turn), sin(turn)), vec2(-sin(turn), cos(turn))) * (place * value_of(moves.z, seconds).xy);
		place += value_of(moves.x, seconds).xy;
		tint *= value_of(moves.w, seconds) * value_of(more.x, seconds).x;
		part = int(more.y);
	}
	VERTEX = tint.a > 0.0 ? place : vec2(0.0);
	COLOR *= tint;
}

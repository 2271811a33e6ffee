// Ripples a flag away from its fixed edge. The texture needs a clear margin to ripple into.
shader_type canvas_item;

global uniform float scenery_pace;
// Fixed along the top edge instead of the left one.
uniform bool hanging = false;

varying float phase;
varying vec4 tint;

void vertex() {
	// Flags in different places ripple out of step.
	phase = MODEL_MATRIX[3].x * 0.037;
	tint = COLOR;
}

void fragment() {
	float along = hanging ? UV.y : UV.x;
	float angle = along * 8.0 - TIME * scenery_pace * (hanging ? 1.8 : 4.5) + phase;
	vec2 across = hanging ? vec2(0.05, 0.0) : vec2(0.0, 0.11);
	vec4 cloth = texture(TEXTURE, UV + across * sin(angle) * along);
	COLOR = vec4(cloth.rgb * (1.0 + 0.16 * cos(angle) * along), cloth.a) * tint;
}

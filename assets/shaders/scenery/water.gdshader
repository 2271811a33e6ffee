// Moves glints over the parts of a picture that are close to the water's colour, sparing its banks.
shader_type canvas_item;

global uniform float scenery_pace;
uniform sampler2D ripples : repeat_enable, filter_linear;
uniform vec3 water_color : source_color = vec3(0.2, 0.65, 0.75);
uniform vec2 ripple_size_px = vec2(420.0, 130.0);
uniform vec2 flow_px_per_second = vec2(5.0, 3.0);
uniform float glint = 0.3;

varying vec2 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}

void fragment() {
	vec2 drift = TIME * scenery_pace * flow_px_per_second;
	float fast = texture(ripples, (place - drift) / ripple_size_px).r;
	float slow = texture(ripples, (place - drift * vec2(-1.0, 0.6)) / ripple_size_px + 0.37).r;
	float crest = smoothstep(1.12, 1.18, fast + slow) * 0.2 + smoothstep(1.38, 1.41, fast + slow);
	float is_water = 1.0 - smoothstep(0.16, 0.24, distance(COLOR.rgb, water_color));
	COLOR.rgb = mix(COLOR.rgb, vec3(0.92, 1.0, 1.0), crest * glint * is_water);
}

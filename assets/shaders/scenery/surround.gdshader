// Beyond the painted scenery, mirrors its outermost band, ever darker.
// The band lies outside the field, so that no tower or core shows twice.
shader_type canvas_item;
render_mode unshaded;

uniform sampler2D screen : hint_screen_texture, filter_linear;
uniform vec4 dusk : source_color = vec4(0.07, 0.05, 0.1, 0.7);
uniform float fade_pixels = 620.0;

// These match the polygon in surround.tscn.
const vec2 FIRST = vec2(-334.0, -186.0);
const vec2 LAST = vec2(2254.0, 1266.0);
const vec2 BAND = vec2(250.0, 130.0);

varying vec2 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	vec2 edge = clamp(place, FIRST, LAST);
	vec2 beyond = place - edge;
	vec2 inwards = BAND - abs(mod(abs(beyond), 2.0 * BAND) - BAND);
	vec2 source = edge - sign(beyond) * inwards;
	vec2 step_in_place = vec2(dFdx(place.x), dFdy(place.y));
	vec2 step_on_screen = vec2(dFdx(SCREEN_UV.x), dFdy(SCREEN_UV.y));
	vec2 uv = SCREEN_UV + (source - place) * step_on_screen / step_in_place;
	float far = min(length(beyond) / fade_pixels, 1.0);
	vec3 colour = texture(screen, uv).rgb;
	COLOR = vec4(mix(colour, dusk.rgb, dusk.a * smoothstep(0.0, 1.0, far)), 1.0);
}

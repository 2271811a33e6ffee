// Shows on the ground how far each mender, warden, herald and saboteur reaches, while it is at work.
// Each has a shape of its own: crosses, a bubble, ripples and a toothed wheel.
shader_type canvas_item;
render_mode blend_premul_alpha;

#include "enemy.gdshaderinc"

uniform vec3 mender_colour : source_color = vec3(0.55, 1.0, 0.45);
uniform vec3 warden_colour : source_color = vec3(1.0, 0.86, 0.35);
uniform vec3 herald_colour : source_color = vec3(0.95, 0.3, 0.12);
uniform vec3 saboteur_colour : source_color = vec3(0.5, 0.25, 0.75);
uniform vec3 edge_colour : source_color = vec3(0.2, 0.12, 0.2);

varying vec2 point;
varying flat vec4 radii;

void vertex() {
	int record = INSTANCE_ID;
	int flags = word(record, FLAGS);
	bool mends = !is_stilled(record) && (flags & BLOCKED) == 0;
	bool wards = (flags & BUBBLE_BURST) == 0;
	bool drums = !lasts(record, SLOWED_UNTIL);
	bool walks = word(record, STRIDE) > 0;
	radii = entry(kinds, 2 * word(record, KIND) + 1) * vec4(float(mends), float(wards), float(drums), float(walks));
	float reach = max(max(radii.x, radii.y), max(radii.z, radii.w));
	point = sign(VERTEX) * (reach + 4.0 * sign(reach));
	VERTEX = figure_of(record).foot + point;
}

float line(float from_it, float width) {
	return clamp(width / 2.0 + 0.5 - abs(from_it), 0.0, 1.0);
}

vec4 over(vec4 under, vec3 colour, float alpha) {
	return mix(under, vec4(colour, 1.0), alpha);
}

void fragment() {
	float seconds = (float(now) + step_blend() * float(ticks_in_step)) / float(ticks_per_second);
	float out_by = length(point);
	float angle = atan(point.y, point.x);
	vec4 colour = vec4(0.0);
	if (radii.x > 0.0) {
		float ring = radii.x - 14.0;
		float nearest = (round(angle / TAU * 10.0 - seconds * 0.4) + seconds * 0.4) * TAU / 10.0;
		vec2 arm = abs(point - ring * vec2(cos(nearest), sin(nearest)));
		float cross_edge = max(max(arm.x, arm.y) - 8.0, min(arm.x, arm.y) - 2.8);
		colour = over(colour, mender_colour, 0.2 * smoothstep(0.6, 1.0, out_by / radii.x) * step(out_by, radii.x));
		colour = over(colour, edge_colour, 0.5 * clamp(2.0 - cross_edge, 0.0, 1.0));
		colour = over(colour, mender_colour, 0.9 * clamp(0.5 - cross_edge, 0.0, 1.0));
	}
	if (radii.y > 0.0) {
		float share = out_by / radii.y;
		float gleam = line(out_by - radii.y * 0.86, 7.0) * smoothstep(0.45, 0.25, abs(angle + 2.3));
		colour = over(colour, warden_colour, (0.06 + 0.36 * pow(min(share, 1.0), 6.0)) * step(share, 1.0));
		colour = over(colour, edge_colour, 0.35 * line(out_by - radii.y, 6.0));
		colour = over(colour, warden_colour, 0.9 * line(out_by - radii.y, 3.0));
		colour = over(colour, vec3(1.0), 0.65 * gleam);
	}
	if (radii.z > 0.0) {
		float beat = fract(seconds);
		float ripple = radii.z * sqrt(beat);
		float both = line(out_by - ripple, 6.0) + line(out_by - ripple + 16.0, 3.0);
		colour = over(colour, herald_colour, 0.8 * (1.0 - beat * beat) * both);
	}
	if (radii.w > 0.0) {
		float tooth = step(0.5, fract(angle / TAU * 20.0 + seconds * 0.8));
		float wheel = max(line(out_by - radii.w + 7.0, 2.5), tooth * line(out_by - radii.w + 4.0, 7.0));
		colour = over(colour, saboteur_colour, 0.45 * wheel);
	}
	COLOR = colour;
}

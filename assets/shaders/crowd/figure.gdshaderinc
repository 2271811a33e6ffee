// Draws one figure of a crowd: a frame from the atlas, the marks of its statuses, and a health bar.

uniform sampler2D atlas : filter_linear;
// Two entries for each cell, from atlas_baker.py: its origin and a pixel's size in the atlas, and
// then its bounds around that origin.
uniform highp sampler2D cells : filter_nearest;
uniform vec3 bar_full : source_color = vec3(0.45, 0.85, 0.25);
uniform vec3 bar_low : source_color = vec3(0.95, 0.3, 0.2);
uniform vec3 bar_frame : source_color = vec3(0.13, 0.08, 0.12);

const float MARK_HEIGHT = 70.0;

varying vec2 point;
varying flat vec4 look;
varying flat vec2 cell_and_health;

void vertex() {
	Figure figure = figure_of(word_at(word_at(int(INSTANCE_CUSTOM.x + 0.5)) + INSTANCE_ID));
	look = vec4(figure.facing, float(figure.marks), float(figure.is_flashing), figure.height);
	cell_and_health = vec2(float(figure.cell), figure.health_share);
	vec4 bounds = entry(cells, 2 * figure.cell + 1);
	if (figure.marks != 0) {
		vec4 of_marks = entry(cells, 1) * figure.height / MARK_HEIGHT;
		bounds = vec4(min(bounds.xy, of_marks.xy), max(bounds.zw, of_marks.zw));
	}
	bounds.y = min(bounds.y, -figure.height - 9.0); // the health bar
	point = mix(bounds.xy, bounds.zw, step(0.0, VERTEX));
	VERTEX = figure.foot + point;
}

vec4 frame(int cell, vec2 from_foot) {
	vec4 place = entry(cells, 2 * cell);
	vec4 bounds = entry(cells, 2 * cell + 1);
	vec2 within = step(bounds.xy + 1.5, from_foot) * step(from_foot, bounds.zw - 1.5);
	return textureLod(atlas, place.xy + from_foot * place.zw, 0.0) * within.x * within.y;
}

float box(vec2 offset, vec2 half_size) {
	vec2 edge = clamp(half_size - abs(offset) + 0.5, 0.0, 1.0);
	return edge.x * edge.y;
}

void fragment() {
	float height = look.w;
	vec4 colour = frame(int(cell_and_health.x + 0.5), vec2(point.x * look.x, point.y));
	// Multiplied, so that the dark outline stays.
	colour.rgb = min(colour.rgb * (1.0 + look.z * vec3(1.1, 0.7, 0.4)), vec3(colour.a));

	int marks = int(look.y + 0.5);
	if (marks != 0) {
		int mark_frame = int(TIME * 20.0) % FRAMES;
		for (int row = 0; (marks >> row) != 0; row++) {
			if ((marks & (1 << row)) != 0) {
				vec4 mark = frame(row * FRAMES + mark_frame, point * MARK_HEIGHT / height);
				colour = mark + colour * (1.0 - mark.a);
			}
		}
	}

	float health = cell_and_health.y;
	if (health < 0.9995) {
		health = max(health, 0.1);
		vec2 from_bar = point + vec2(0.0, height + 4.0);
		float half_width = 5.0 + height * 0.17;
		colour = mix(colour, vec4(bar_frame, 1.0), box(from_bar, vec2(half_width + 1.5, 4.0)));
		float filled = box(from_bar + vec2(half_width * (1.0 - health), 0.0), vec2(half_width * health, 2.5));
		colour = mix(colour, vec4(mix(bar_low, bar_full, smoothstep(0.2, 0.5, health)), 1.0), filled);
	}
	COLOR = colour;
}

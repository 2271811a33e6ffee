// Siege's horde, from the records of horde.py.
shader_type canvas_item;
render_mode blend_premul_alpha;

#include "record.gdshaderinc"

// From 0 at the last step of the rules to 1 at the next.
uniform float blend = 1.0;

Figure figure_of(int record) {
	vec2 place = vec2(number(record, 0), number(record, 1));
	vec2 last_step = vec2(number(record, 2), number(record, 3));
	return Figure(
		place - last_step * (1.0 - blend),
		number(record, 4),
		number(record, 5),
		int(number(record, 6)),
		number(record, 7),
		int(number(record, 9)),
		number(record, 8) > 0.0
	);
}

#include "figure.gdshaderinc"

// Reads a campaign enemy's record. It does for every enemy what enemy_placement.py does for one.
#include "../clock.gdshaderinc"
#include "record.gdshaderinc"

// Two entries for each kind: its first cell, frames for each step of distance, its height, and 1 if
// it regrows; and then the radii that auras.gdshader draws.
uniform highp sampler2D kinds : filter_nearest;
// Laid out by `route_table` in enemy_placement.py.
uniform highp sampler2D routes : filter_nearest;
uniform int now = 0;
uniform int ticks_in_step = 0;
uniform int ticks_per_second = 20;
uniform float core_x = 0.0;

// The words of a record, as `_pack` in crowd.py lists them.
const int ID = 0;
const int KIND = 1;
const int ROUTE = 2;
const int HEALTH = 3; // a share of its full health
const int DISTANCE = 4;
const int STRIDE = 5;
const int BLOWN_UNTIL = 6;
const int SLOWED_UNTIL = 7;
const int FROZEN_UNTIL = 8;
const int BURNING_UNTIL = 9;
const int PARALYSED_UNTIL = 10;
const int WEAKENED_UNTIL = 11;
const int PACKED_AT = 12; // the tick, since which it has kept its stride
const int FLAGS = 13;

// The bits of FLAGS, as `_flags` in crowd.py sets them. The lowest five are STATUS_MARKS.
const int STATUSES = 31;
const int SEARED = 16;
const int BLOCKED = 32;
const int BUBBLE_BURST = 64;
const int FLASHING = 16777216;

// In the order of the rules' MAGICS.
const int WIND_MARK = 0;
const int FROST_MARK = 1;
const int FIRE_MARK = 2;
const int LIGHTNING_MARK = 3;
const int STATUS_MARKS = 4;
const int REGROWING_MARK = 9;

// These two match enemy_placement.py.
const int LANES = 16;
const float STEP = 5.0;

bool lasts(int record, int until) {
	return now < word(record, until);
}

bool is_stilled(int record) {
	return lasts(record, FROZEN_UNTIL) || lasts(record, PARALYSED_UNTIL);
}

Figure figure_of(int record) {
	int flags = word(record, FLAGS);
	vec4 kind = entry(kinds, 2 * word(record, KIND));
	vec4 route = entry(routes, word(record, ROUTE));
	int lane = word(record, ID) % LANES;
	vec4 post_and_offset = entry(routes, int(route.x) + lane);

	float reached = float(word(record, DISTANCE) + word(record, STRIDE) * (now - word(record, PACKED_AT)));
	float still_to_go = float(word(record, STRIDE) * ticks_in_step) * (1.0 - step_blend());
	float walked = clamp(reached - still_to_go, 0.0, route.y);
	int index = int(route.x) + LANES + int(walked / STEP);
	vec4 place = entry(routes, index);
	vec2 foot = mix(place.xy, entry(routes, index + 1).xy, fract(walked / STEP)) + post_and_offset.zw;
	float facing = place.z;
	if (walked > route.z) {
		foot = mix(foot, post_and_offset.xy, (walked - route.z) / (route.y - route.z));
		facing = foot.x < core_x ? 1.0 : -1.0;
	}
	if (lasts(record, BLOWN_UNTIL)) {
		facing = -facing;
	}

	// Frames follow the distance walked, so slowed or frozen feet need no special case.
	int cell = (int(walked * kind.y) + lane) % FRAMES;
	if ((reached == route.y || (flags & BLOCKED) != 0) && !is_stilled(record)) {
		cell = FRAMES + (now * FRAMES / ticks_per_second + lane * 5) % FRAMES;
	}

	int marks = int(lasts(record, SLOWED_UNTIL)) << WIND_MARK;
	marks |= int(lasts(record, FROZEN_UNTIL)) << FROST_MARK;
	marks |= int(lasts(record, BURNING_UNTIL)) << FIRE_MARK;
	marks |= int(lasts(record, WEAKENED_UNTIL)) << LIGHTNING_MARK;
	marks |= (flags & STATUSES) << STATUS_MARKS;

	float health = number(record, HEALTH);
	if (kind.w > 0.0 && health < 1.0 && !lasts(record, BURNING_UNTIL) && (flags & SEARED) == 0) {
		marks |= 1 << REGROWING_MARK;
	}
	return Figure(foot, facing, kind.z, int(kind.x) + cell, health, marks, (flags & FLASHING) != 0);
}

// Reads the records that crowd_buffer.py uploads. A crowd's shader includes this, defines
// `Figure figure_of(int record)`, and then includes figure.gdshaderinc.
#include "../table.gdshaderinc"

// A word for each band, then the records, and then their numbers in the order of drawing.
// A band's word says where its part of that order begins.
uniform highp sampler2D records : filter_nearest;
uniform int bands = 1;
uniform int words_in_record = 1;

// This matches atlas_baker.py.
const int FRAMES = 12;

struct Figure {
	vec2 foot;
	float facing;
	float height;
	int cell;
	float health_share;
	int marks; // a bit for each of the atlas's first rows
	bool is_flashing;
};

int word_at(int index) {
	uvec4 bytes = uvec4(entry(records, index) * 255.0 + 0.5);
	return int(bytes.r | (bytes.g << 8u) | (bytes.b << 16u) | (bytes.a << 24u));
}

int word(int record, int index) {
	return word_at(bands + record * words_in_record + index);
}

float number(int record, int index) {
	return intBitsToFloat(word(record, index));
}

// Reads the textures that table.py makes.

const int TABLE_WIDTH = 1024;

vec4 entry(highp sampler2D table, int index) {
	return texelFetch(table, ivec2(index % TABLE_WIDTH, index / TABLE_WIDTH), 0);
}

// Slides the tiles of a Line2D along it.
shader_type canvas_item;

uniform float tiles_a_second = 1.5;

void vertex() {
	UV.x -= fract(TIME * tiles_a_second);
}

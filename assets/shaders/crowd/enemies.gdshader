// The campaign's crowd.
shader_type canvas_item;
render_mode blend_premul_alpha;

#include "enemy.gdshaderinc"
#include "figure.gdshaderinc"

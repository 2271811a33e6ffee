// Bends plants in the wind. All of a zone's props share one material so that they draw in one batch.
shader_type canvas_item;

global uniform float scenery_pace;
// Plants sit above this row of the sheet; everything below it stands still.
uniform float plants_end_px = 0.0;
uniform float lean = 0.022;

void vertex() {
	vec2 foot = MODEL_MATRIX[3].xy;
	float phase = foot.x * 0.006 + foot.y * 0.011;
	float wind = sin(TIME * scenery_pace * 1.1 - phase) * 0.7 + sin(TIME * scenery_pace * 2.3 + phase * 5.0) * 0.3;
	float is_plant = step(UV.y / TEXTURE_PIXEL_SIZE.y, plants_end_px);
	VERTEX.x += VERTEX.y * wind * lean * is_plant;
}

// Paints the still picture of the scenery in a prop's shape, leaving out the prop's shadow.
shader_type canvas_item;
render_mode unshaded;

uniform sampler2D picture : filter_nearest;
// Where the picture lies on the field.
uniform vec2 corner;
uniform vec2 size;

varying vec2 in_picture;

void vertex() {
	in_picture = ((MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy - corner) / size;
}

void fragment() {
	COLOR = vec4(texture(picture, in_picture).rgb, smoothstep(0.5, 0.9, COLOR.a));
}

// Ripples and dims a veil of light, such as sun shafts or an aurora, and adds it to the scene.
shader_type canvas_item;
render_mode blend_add;

global uniform float scenery_pace;
uniform float ripple = 0.0;
uniform float speed = 0.5;

void fragment() {
	float beat = TIME * scenery_pace * speed;
	COLOR = texture(TEXTURE, UV + vec2(0.0, sin(UV.x * 14.0 + beat) * ripple));
	COLOR.a *= 0.72 + 0.28 * sin(UV.x * 9.0 - beat * 1.4);
}

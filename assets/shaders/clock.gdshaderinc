// The time that clock.py keeps. Its constants match these.
const float BEATS_A_SECOND = 120.0;
const float BEATS_ON_CLOCK = 2048.0;

global uniform float effect_clock;
// The beat at which the shown step of the rules began, how many it lasts, its tick, and its ticks.
global uniform vec4 shown_step;

// From 0 at the shown step to 1 at the next.
float step_blend() {
	return clamp((effect_clock - shown_step.x) / shown_step.y, 0.0, 1.0);
}

float shown_tick() {
	return shown_step.z + step_blend() * shown_step.w;
}

float beats_since(float beat, float clock) {
	return mod(clock - beat, BEATS_ON_CLOCK);
}

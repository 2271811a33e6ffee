## Starts the real game and reports some figures to footprint.py.
extends SceneTree

## Enough for the game to notice that it is drawn slowly, and for shaders to be compiled.
const WARM_FRAMES := 14
const TIMED_FRAMES := 12


func _initialize() -> void:
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	await scene_changed
	await scene_changed
	print("FIGURE ", JSON.stringify(await call(OS.get_environment("FOOTPRINT"))))
	root.get_node("Game").quit()


## Of all the game's threads, so it includes software drawing.
func processor_seconds() -> float:
	var line := FileAccess.open("/proc/self/stat", FileAccess.READ).get_line()
	var fields := line.get_slice(") ", 1).split(" ")
	return (int(fields[11]) + int(fields[12])) / 100.0


func start_up() -> Dictionary:
	await RenderingServer.frame_post_draw
	return {"clock": Time.get_unix_time_from_system(), "processor_s": processor_seconds()}


func drawn_frame() -> Dictionary:
	var game := root.get_node("Game")
	while game.has_method("is_settled") and not game.is_settled():
		await process_frame
	for frame in WARM_FRAMES:
		await RenderingServer.frame_post_draw
	var began := processor_seconds()
	for frame in TIMED_FRAMES:
		await RenderingServer.frame_post_draw
	var figures := {
		"frame_ms": 1000 * (processor_seconds() - began) / TIMED_FRAMES,
		"video_mb": Performance.get_monitor(Performance.RENDER_VIDEO_MEM_USED) / 1e6,
		"draw_calls": Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME),
	}
	if OS.has_environment("FOOTPRINT_PICTURE"):
		root.get_texture().get_image().save_png(OS.get_environment("FOOTPRINT_PICTURE"))
	return figures

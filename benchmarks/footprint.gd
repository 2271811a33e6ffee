## Starts the real game and reports one figure to footprint.py.
extends SceneTree

const BATTLES := 50
const BATTLE_FRAMES := 100


func _initialize() -> void:
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	await scene_changed
	await scene_changed
	print("FIGURE ", JSON.stringify(await call(OS.get_environment("FOOTPRINT"))))
	root.get_node("Game").quit()


func title_time() -> float:
	await RenderingServer.frame_post_draw
	return Time.get_unix_time_from_system()


func draw_calls() -> float:
	var most := 0.0
	for frame in 30:
		await RenderingServer.frame_post_draw
		most = max(most, Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME) if frame > 5 else 0.0)
	return most


func megabytes_after_each_battle() -> Array:
	var readings := []
	for battle in BATTLES:
		for frame in BATTLE_FRAMES:
			await process_frame
		var pages := FileAccess.open("/proc/self/statm", FileAccess.READ).get_line().split(" ")[1]
		readings.append(pages.to_int() * 4096 / 1_000_000)
		current_scene.get_node("Battle").restart()
		await scene_changed
	return readings

## Starts the real game and reports one figure to footprint.py.
extends SceneTree


func _initialize() -> void:
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	await scene_changed
	await scene_changed
	print("FIGURE ", JSON.stringify(await call(OS.get_environment("FOOTPRINT"))))
	root.get_node("Game").quit()


func title_time() -> float:
	await RenderingServer.frame_post_draw
	return Time.get_unix_time_from_system()


func draw_calls() -> Array:
	var counts := []
	for frame in 30:
		await RenderingServer.frame_post_draw
		counts.append(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME))
	# The first frames also bake the enemies' atlas.
	return counts.slice(6)

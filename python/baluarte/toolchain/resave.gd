## Run inside the editor: opens and saves each file of a list, as an artist would.
extends SceneTree

# Containers lay out their children, and tool scripts settle, in the frames after a scene opens.
const SETTLING_FRAMES := 2


func _initialize() -> void:
	await process_frame
	var files := EditorInterface.get_resource_filesystem()
	while files.is_scanning():
		await process_frame
	await settle()
	var paths := FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]).split("\n")
	for number in paths.size():
		var path := paths[number]
		print("[%d%% ] resave %s" % [100.0 * number / paths.size(), path])
		if path.ends_with(".tscn"):
			await save_scene(path)
		elif path.ends_with(".tres"):
			report(ResourceSaver.save(load(path), path), path)
		else:
			report(ProjectSettings.save(), path)
	print("All are saved.")
	quit()


func save_scene(path: String) -> void:
	EditorInterface.open_scene_from_path(path)
	await settle()
	var root := EditorInterface.get_edited_scene_root()
	if root == null or root.scene_file_path != path:
		push_error("%s could not be opened." % path)
		return
	EditorInterface.save_scene_as(path, false)
	await process_frame
	EditorInterface.close_scene()


func report(outcome: Error, path: String) -> void:
	if outcome != OK:
		push_error("%s could not be saved: %s" % [path, error_string(outcome)])


func settle() -> void:
	for _frame in SETTLING_FRAMES:
		await process_frame

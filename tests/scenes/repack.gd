## Saves each scene again in memory, as an export does, and names the controls that this moves.
extends SceneTree

const SIDES := [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]


func _initialize() -> void:
	for path in OS.get_cmdline_user_args():
		var scene: PackedScene = load(path)
		var edited := scene.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
		var saved := PackedScene.new()
		saved.pack(edited)
		var before := scene.instantiate()
		var after := saved.instantiate()
		for control in before.find_children("*", "Control", true, false):
			var where := before.get_path_to(control)
			if control.get_parent() is not Container and after.has_node(where):
				if place_of(control) != place_of(after.get_node(where)):
					push_error("%s: %s moves" % [path, where])
		for node in [edited, before, after]:
			node.free()
		print("compared ", path)
	quit()


func place_of(control: Control) -> Array:
	return SIDES.map(control.get_anchor) + SIDES.map(control.get_offset)

## Starts the real game and answers driver.py's questions about what is on screen.
## It gives no orders, but stands in for what xdotool cannot be: a gamepad and a desktop.
extends SceneTree

const LATE_INPUT_FRAMES := 60
const LATE_INPUT_MSEC := 15
const MOST_CURTAIN_FRAMES := 20
## A group of them all, as `find_children` would call into Python for each node that has a script.
const CONTROLS := &"probed"

var driver := StreamPeerTCP.new()
## Whether the game stands still between questions.
var is_stepped := OS.get_environment("PROBE_STEPPED") == "True"
var saw_release := false


func _initialize() -> void:
	Engine.max_fps = 30
	node_added.connect(note_node)
	var scene := OS.get_environment("PROBE_SCENE")
	change_scene_to_file(scene if scene else ProjectSettings.get_setting("application/run/main_scene"))
	# Software drawing is slow, so only a scene's first frame is drawn.
	RenderingServer.render_loop_enabled = false
	scene_changed.connect(draw_once)
	root.window_input.connect(note_release)
	serve()


func serve() -> void:
	driver.connect_to_host("127.0.0.1", int(OS.get_environment("PROBE_PORT")))
	await process_frame
	while driver.poll() == OK and driver.get_status() != StreamPeerTCP.STATUS_NONE:
		var is_connected := driver.get_status() == StreamPeerTCP.STATUS_CONNECTED
		if is_connected and (is_stepped or driver.get_available_bytes()):
			var question := driver.get_utf8_string()
			if question:
				await answer(JSON.parse_string(question))
		else:
			await process_frame
	quit(1)


func note_node(node: Node) -> void:
	if node is Control:
		node.add_to_group(CONTROLS)


func note_release(event: InputEvent) -> void:
	if (event is InputEventMouseButton or event is InputEventKey) and event.is_released():
		saw_release = true


func draw_once() -> void:
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	RenderingServer.render_loop_enabled = false


func answer(question: Dictionary) -> void:
	if question.has("close"):
		is_stepped = false
		root.close_requested.emit()
		reply({})
		return
	if question.has("go"):
		root.get_node("Game").go(question.go)
	if question.has("size"):
		root.size = Vector2i(question.size[0], question.size[1])
	if question.has("drop"):
		root.files_dropped.emit(PackedStringArray([question.drop]))
	if question.has("unfocus"):
		root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	elif question.has("pad") or question.has("axis"):
		# Of two games on one screen, each has its own player in front of it.
		root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	if question.has("unplug"):
		Input.joy_connection_changed.emit(int(question.unplug), false)
	if question.has("pad"):
		var button := InputEventJoypadButton.new()
		button.button_index = question.pad
		button.pressed = question.pressed
		button.device = question.get("device", 0)
		Input.parse_input_event(button)
	if question.has("axis"):
		var motion := InputEventJoypadMotion.new()
		motion.axis = question.axis
		motion.axis_value = question.value
		Input.parse_input_event(motion)
	# X11 answers in order, so whatever input was sent before the question has now arrived.
	DisplayServer.mouse_get_position()
	await process_frame
	# The engine reads it on a thread of its own, which a busy machine can hold up.
	for frame in LATE_INPUT_FRAMES if question.has("after_release") else 0:
		if saw_release:
			break
		OS.delay_msec(LATE_INPUT_MSEC)
		await process_frame
	for frame in MOST_CURTAIN_FRAMES if question.has("after_curtain") else 0:
		if not is_curtain_down():
			break
		await process_frame
	if question.has("seconds"):
		await create_timer(question.seconds).timeout
	# A HUD shows it at its next step, unless a mode's steps are too far apart to wait for.
	if Engine.physics_ticks_per_second >= 10:
		await physics_frame
	await process_frame
	if question.has("picture"):
		var hidden := hide_all_but(current_scene, question.only) if question.get("only") else []
		await draw_once()
		root.get_texture().get_image().save_png(question.picture)
		for node in hidden:
			node.show()
	saw_release = false
	var controls := []
	var known := {root: true}
	for control: Control in get_nodes_in_group(CONTROLS):
		if control.is_visible_in_tree() and is_shown(control, known):
			controls.append(described(control, question.has("neighbours")))
	reply({
		"scene": current_scene.scene_file_path if current_scene else "",
		"size": [root.size.x, root.size.y],
		"origin": [root.position.x, root.position.y],
		"window": DisplayServer.window_get_native_handle(DisplayServer.WINDOW_HANDLE),
		"busy": is_curtain_down(),
		"controls": controls,
	})


func is_curtain_down() -> bool:
	return root.get_node("Game/Over/Curtain").modulate.a > 0.0


func reply(seen: Dictionary) -> void:
	driver.put_data((JSON.stringify(seen, "", false) + "\n").to_utf8_buffer())


func hide_all_but(node: Node, group: String) -> Array:
	var members := get_nodes_in_group(group)
	var hidden := []
	for child in node.get_children():
		if child in members or child is Viewport:
			continue
		# A canvas layer shows even under a hidden parent.
		hidden += hide_all_but(child, group)
		if child.get("visible") and not members.any(child.is_ancestor_of):
			child.hide()
			hidden.append(child)
	return hidden


## The engine's own answer overlooks a hidden node above a canvas layer or a window.
func is_shown(node: Node, known: Dictionary) -> bool:
	if node not in known:
		known[node] = not hides_its_children(node) and is_shown(node.get_parent(), known)
	return known[node]


## Here and below, a typed method is used because a property would be asked of Python first.
func hides_its_children(node: Node) -> bool:
	if node is CanvasItem:
		return not (node as CanvasItem).is_visible()
	if node is CanvasLayer:
		return not (node as CanvasLayer).is_visible()
	return node is SubViewport or (node is Window and not (node as Window).is_visible())


func text_of(node: Control) -> String:
	if node is Label:
		return (node as Label).get_text()
	if node is Button:
		return (node as Button).get_text()
	return node.text if node is LineEdit or node is RichTextLabel or node is LinkButton else ""


## The fields of the driver's `Control`.
func described(node: Control, with_neighbours: bool) -> Array:
	var box: Rect2 = node.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, node.get_size())
	box = node.get_viewport().get_final_transform() * box
	if node.get_window() != root:
		box = root.get_final_transform() * Rect2(box.position + Vector2(node.get_window().position), box.size)
	var text := text_of(node)
	var button := node as BaseButton
	return [
		str(node.get_path()),
		node.get_class(),
		node.atr(text) if text else "",
		[box.position.x, box.position.y, box.size.x, box.size.y],
		neighbours(node) if with_neighbours else [],
		node.has_focus(),
		button != null and button.is_pressed(),
		button != null and button.is_disabled(),
	]


## Where each of the four directions takes the focus. Empty if it cannot have the focus.
func neighbours(control: Control) -> Array:
	if control.get_focus_mode_with_override() != Control.FOCUS_ALL:
		return []
	var found := [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM].map(control.find_valid_focus_neighbor)
	return found.map(func(other): return str((other if other else control).get_path()))

## Draws what shaders work out for themselves, and reports on the pixels to test_drawing.py.
extends SceneTree

const SIDE := 480
const RIG_SIDE := 240
const FRAMES := 18
const Flights := preload("res://python/baluarte/nodes/campaign/flights.py")
const Effects := preload("res://python/baluarte/nodes/effects/effects.py")


func _initialize() -> void:
	await process_frame
	print("SEEN ", JSON.stringify(await call(OS.get_environment("DRAWING"))))
	root.get_node("Game").quit()


func in_a_viewport(script: Script, side := SIDE) -> Node2D:
	var viewport := SubViewport.new()
	viewport.size = Vector2i(side, side)
	viewport.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(viewport)
	var host := Node2D.new()
	host.set_script(script)
	viewport.add_child(host)
	return host


func difference(one: Image, other: Image) -> float:
	return one.compute_image_metrics(other, false).root_mean_squared


## Shows the same as a batch and from its own nodes. Only the first host gets ready for it.
func compare(script: Script, get_ready: Callable, direct: Callable) -> Dictionary:
	var batched := in_a_viewport(script, SIDE / 2)
	var live := in_a_viewport(script, SIDE / 2)
	for host in [batched, live]:  # At half size, since reading pixels back is slow.
		host.get_viewport().canvas_transform = Transform2D().scaled(Vector2(0.5, 0.5))
	get_ready.call(batched)
	await RenderingServer.frame_post_draw
	var empty := live.get_viewport().get_texture().get_image()
	var seen := {"ink": [], "error": []}
	for frame in FRAMES:
		for host in [batched, live]:
			direct.call(host, frame)
		await RenderingServer.frame_post_draw
		var wanted := live.get_viewport().get_texture().get_image()
		seen.ink.append(difference(wanted, empty))
		seen.error.append(difference(wanted, batched.get_viewport().get_texture().get_image()))
	seen.sprites = batched.find_children("*", "Sprite2D", true, false).size()
	for host in [batched, live]:
		host.get_viewport().free()
	return seen


func effect(scene: String, animation := "") -> Dictionary:
	var direct := func(host: Node2D, frame: int) -> void:
		var at := Vector2(SIDE * 0.5, SIDE * 0.6)
		if frame == 0 and host.has_meta("batched"):
			host.show_scene(scene, at, 1.25, animation)
		elif frame == 0:
			host.perform(scene, at, Vector2(1.25, 1.25), animation)
	return await compare(Effects, func(host): host.set_meta("batched", true), direct)


## It flies while the batch's clock turns over, two ticks to a frame.
func flight(scene: String) -> Dictionary:
	var direct := func(host: Node2D, frame: int) -> void:
		if frame == 0:
			host.launch(7, [scene, Vector2(420, 380), Vector2(60, 250), 2040, 2064, 0.3])
		if frame == FRAMES - 2:
			host.keep_only([])
		RenderingServer.global_shader_parameter_set("shown_step", Vector4(0, 1, (2042 + 2 * frame) % 2048, 0))
		host.move(2042 + 2 * frame)
	return await compare(Flights, func(host): host.expect(scene), direct)


func batches() -> Dictionary:
	var seen := {}
	for name in ["blast", "death_puff", "dust_puff", "hit_spark", "level_up", "summon_flash"]:
		seen[name] = await effect("effects/" + name)
	for name in ["fire", "frost", "lightning", "wind"]:
		seen[name] = await effect("campaign/magic/" + name, "burst")
	for scene in ["wires/effects/feather_puff", "citadel/effects/clash"]:
		seen[scene] = await effect(scene)
	for scene in ["shots/base", "shots/b_evo", "magic/fire", "magic/wind"]:
		seen[scene] = await flight("campaign/" + scene)
	var edited: Node = load("res://scenes/effects/blast.tscn").instantiate()
	var line := Line2D.new()
	line.points = [Vector2.ZERO, Vector2(90, 0)]
	edited.get_node("Body").add_child(line)
	line.owner = edited
	var packed := PackedScene.new()
	packed.pack(edited)
	edited.free()
	packed.take_over_path("res://scenes/effects/edited.tscn")
	seen.edited = await effect("effects/edited")
	var halved: Node2D = load("res://scenes/campaign/magic/fire.tscn").instantiate()
	halved.scale /= 2
	var packed_half := PackedScene.new()
	packed_half.pack(halved)
	halved.free()
	packed_half.take_over_path("res://scenes/effects/halved.tscn")
	seen.halved = await effect("effects/halved", "burst")
	return seen


## Each tower and summon as a mesh and from its own nodes, through an action and into its rest.
func rigs() -> Dictionary:
	var seen := {}
	for folder in ["res://scenes/campaign/towers/", "res://scenes/campaign/summons/"]:
		for file in ResourceLoader.list_directory(folder):
			if file.ends_with(".tscn") and file != "scaffold.tscn":
				seen[file] = await rig(load(folder + file))
	var edited: Node = load("res://scenes/campaign/towers/a.tscn").instantiate()
	edited.get_node("Body/Tower").flip_h = true
	var packed := PackedScene.new()
	packed.pack(edited)
	edited.free()
	packed.take_over_path("res://scenes/campaign/towers/edited.tscn")
	seen.edited = await rig(packed)
	return seen


func rig(scene: PackedScene) -> Dictionary:
	var figures := []
	for is_mesh in [true, false]:
		var figure: Node2D = scene.instantiate()
		figure.position = Vector2(RIG_SIDE * 0.5, RIG_SIDE * 0.85)
		for player in figure.find_children("*", "AnimationPlayer"):
			player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
		in_a_viewport(null, RIG_SIDE).add_child(figure)
		figures.append(figure)
		if figure.has_method("fire_at"):
			if is_mesh:
				figure.hand_to_shader()
			figure.show_magic("fire")
			figure.fire_at(Vector2(0, RIG_SIDE))
		elif is_mesh:
			figure.appear()
			figure.cast_at(Vector2(RIG_SIDE, 0))
		else:
			figure.get_node("AnimationPlayer").play("cast")
			figure.get_node("AnimationPlayer").queue("idle")
	var seen := {"error": [], "movement": []}
	var action: float = figures[1].get_node("AnimationPlayer").current_animation_length
	var before: Image
	var now := 0.0
	for seconds in [0.1, 0.21, action + 0.001, action + 0.62]:
		RenderingServer.global_shader_parameter_set("effect_clock", seconds * 120)
		for figure in figures:
			for player in figure.find_children("*", "AnimationPlayer"):
				if player.active:
					player.advance(0)
					player.advance(seconds - now)
		now = seconds
		await RenderingServer.frame_post_draw
		var pictures := figures.map(func(figure): return figure.get_viewport().get_texture().get_image())
		seen.error.append(difference(pictures[0], pictures[1]))
		seen.movement.append(difference(pictures[1], before) if before else 0.0)
		before = pictures[1]
	seen.meshes = figures[0].find_children("*", "MeshInstance2D", true, false).size()
	for figure in figures:
		figure.get_viewport().free()
	return seen


## The animations of each enemy that a crowd draws from an atlas.
func animations() -> Dictionary:
	var seen := {}
	for folder in ["res://scenes/campaign/enemies/", "res://scenes/siege/zombies/", "res://scenes/common/rigs/"]:
		for file in ResourceLoader.list_directory(folder):
			if file.ends_with(".tscn"):
				var figure: Node = load(folder + file).instantiate()
				seen[folder + file] = figure.get_node("AnimationPlayer").get_animation_list()
				figure.free()
	return seen


## The same moment with moving scenery, with still scenery, with less detail, and back again.
func lighter() -> Dictionary:
	await stopped_crowd()
	var detail := current_scene.find_child("TextureDetail", true, false)
	scene_changed.emit()  # Restores any detail that was dropped while the battle opened.
	var seen := {"objects": [], "memory": [], "error": []}
	var first: Image
	for step in ["moving", "still", "small", "moving"]:
		if step == "small":
			detail.timeout.emit()
		else:
			await choose_scenery(step)
		await process_frame
		await RenderingServer.frame_post_draw
		await RenderingServer.frame_post_draw
		var picture := root.get_texture().get_image()
		first = first if first else picture
		seen.error.append(difference(first, picture))
		seen.objects.append(Performance.get_monitor(Performance.RENDER_TOTAL_OBJECTS_IN_FRAME))
		seen.memory.append(Performance.get_monitor(Performance.RENDER_TEXTURE_MEM_USED))
	return seen


func choose_scenery(choice: String) -> void:
	var panel: Node = load("res://scenes/menus/settings.tscn").instantiate()
	root.add_child(panel)
	panel.get_node("%" + choice.capitalize() + "Scenery").pressed.emit()
	await process_frame
	panel.free()


func stopped_crowd() -> Node2D:
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	while not (root.find_child("Battle", true, false) and root.get_node("Game").is_settled()):
		await process_frame
	await RenderingServer.frame_post_draw
	await physics_frame
	await process_frame
	var battle := current_scene.find_child("Battle", true, false)
	battle.process_mode = Node.PROCESS_MODE_DISABLED
	for layer in battle.find_children("*", "CanvasLayer", true, false):
		layer.visible = false
	return battle.get_node("%Field/Crowd")


## Each kind's height and the colour at its middle in the atlas, and the kinds being drawn.
func looks() -> Dictionary:
	var shader: ShaderMaterial = (await stopped_crowd()).material
	await RenderingServer.frame_post_draw
	var images := {}
	for name in ["atlas", "cells", "kinds", "records"]:
		images[name] = shader.get_shader_parameter(name).get_image()
	var seen := {"kinds": [], "drawn": []}
	var kind: Color = images.kinds.get_pixel(0, 0)
	while kind.b > 0:
		var entry := 2 * int(kind.r)
		var cell: Color = images.cells.get_pixel(entry % 1024, entry / 1024)
		var middle := Vector2(cell.r, cell.g - cell.a * kind.b * 0.33)
		var colour: Color = images.atlas.get_pixelv(middle * Vector2(images.atlas.get_size()))
		seen.kinds.append([kind.b, colour.to_html()])
		kind = images.kinds.get_pixel(2 * seen.kinds.size(), 0)
	var word: int = shader.get_shader_parameter("bands")
	while images.records.get_pixel(word + 3, 0).a > 0:  # its health
		seen.drawn.append(images.records.get_pixel(word + 1, 0).r8)
		word += shader.get_shader_parameter("words_in_record")
	return seen


## Gives every frame of the atlas one dot at its feet, and looks for the dots.
func crowd() -> Array:
	var enemies := await stopped_crowd()
	var size: Vector2 = enemies.material.get_shader_parameter("atlas").get_size()
	var cells: Image = enemies.material.get_shader_parameter("cells").get_image()
	var atlas := Image.create_empty(int(size.x), int(size.y), false, Image.FORMAT_RGBA8)
	for entry in range(0, cells.get_width(), 2):
		var foot := Vector2(cells.get_pixel(entry, 0).r, cells.get_pixel(entry, 0).g) * size
		atlas.fill_rect(Rect2i(foot.round(), Vector2i.ZERO).grow(4), Color.MAGENTA)
	enemies.material.set_shader_parameter("atlas", ImageTexture.create_from_image(atlas))
	enemies.z_index = 100
	RenderingServer.global_shader_parameter_set("shown_step", Vector4(-1, 1, 0, 0))
	await RenderingServer.frame_post_draw
	var picture := root.get_texture().get_image()
	var to_picture := root.get_final_transform() * enemies.get_global_transform_with_canvas()
	var seen := []
	for id in 500:
		var figure = enemies.last_drawn(id)
		if figure != null:
			var pixel := Vector2i(to_picture * Vector2(figure[0], figure[1]))
			if Rect2i(Vector2i.ZERO, picture.get_size()).has_point(pixel):
				var gap := Vector2(figure[0], figure[1]).distance_to(current_scene.get_node("Core").position)
				seen.append({"colour": picture.get_pixelv(pixel).to_html(false), "from_core": gap})
	return seen

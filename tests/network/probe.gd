## The usual probe, for two games on one screen: each has its own place, and its own typist.
## It can also hurry the clock, so that a wave takes seconds, and send a host bad packets.
extends "../scenes/probe.gd"

var extra_ticks := 0


func _initialize() -> void:
	super()
	DisplayServer.window_set_position(Vector2i(int(OS.get_environment("PROBE_LEFT")), 0))


func _physics_process(_delta: float) -> bool:
	for tick in extra_ticks if current_scene else 0:
		current_scene.get_node("Battle").notification(Node.NOTIFICATION_PHYSICS_PROCESS)
	return false


func answer(question: Dictionary) -> void:
	extra_ticks = int(question.get("pace", extra_ticks + 1)) - 1
	if question.has("pester"):
		await pester(int(question.pester))
	if question.has("type"):
		root.gui_get_focus_owner().select_all()
	for letter in question.get("type", ""):
		var key := InputEventKey.new()
		key.pressed = true
		key.unicode = letter.unicode_at(0)
		root.push_input(key)
	await super(question)


## Sends an engine object, and then far too much, and waits each time to be thrown out.
func pester(port: int) -> void:
	var too_much := PackedByteArray()
	too_much.resize(100_000)
	for packet in [var_to_bytes_with_objects(Gradient.new()), too_much]:
		var connection := ENetConnection.new()
		connection.create_host_bound("127.0.0.1", 0, 1)
		var host := connection.connect_to_host("127.0.0.1", port, 1)
		while host.is_active():
			if connection.service(5)[0] == ENetConnection.EVENT_CONNECT:
				host.send(0, packet, ENetPacketPeer.FLAG_RELIABLE)
			await process_frame
		connection.destroy()

## The usual probe, for two games on one screen: each has its own place, and its own typist.
## It can also hurry the clock, so that a wave takes seconds.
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
	if question.has("type"):
		root.gui_get_focus_owner().select_all()
	for letter in question.get("type", ""):
		var key := InputEventKey.new()
		key.pressed = true
		key.unicode = letter.unicode_at(0)
		root.push_input(key)
	super(question)

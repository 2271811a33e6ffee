# Tells the player, in a system dialog and a log, why the game cannot start.
# It is the game's one GDScript, because it has to run when Python cannot.
extends Node

const FAILED = 1


class ErrorList:
	extends Logger

	var errors: PackedStringArray = []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		kind: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		if kind != ERROR_TYPE_WARNING:
			errors.append(rationale if rationale else code)


var _logged := ErrorList.new()


# With no Python the first scene does not load, and the engine leaves before any `_ready`.
func _init() -> void:
	if not "py" in ResourceLoader.get_recognized_extensions_for_type("Script"):
		var reason := OS.get_environment("GODOT_PYTHON_FAILURE")
		_give_up(reason if reason else tr("start.no_bridge"))
	elif OS.has_feature("template"):
		OS.add_logger(_logged)
		_check_scripts.call_deferred()


func _check_scripts() -> void:
	OS.remove_logger(_logged)
	if not (has_node("/root/Game") and get_node("/root/Game").has_signal("quitting")):
		_give_up("\n".join(_logged.errors))


func _give_up(reason: String) -> void:
	report(tr("start.failed" if OS.has_feature("template") else "start.not_set_up"), reason)
	Engine.get_main_loop().quit(FAILED)


func report(advice: String, reason: String) -> void:
	# A traceback ends with its cause. The log has the rest.
	var text := "%s\n\n%s" % [advice, reason.strip_edges().split("\n")[-1]]
	# In the temporary folder, since the data folder may be what is wrong.
	var file := FileAccess.create_temp(FileAccess.WRITE, "baluarte", "log", true)
	if file:
		file.store_string("%s\n\n%s\n" % [advice, reason])
		text += "\n\n" + file.get_path_absolute()
		file.close()
	printerr("baluarte: ", text)
	if DisplayServer.get_name() != "headless":
		OS.alert(text, "Baluarte")

# Writes the engine's licence, and those of the code built into it, to the file named after `--`.
extends SceneTree


func _init() -> void:
	var lines := PackedStringArray([Engine.get_license_text()])
	for component in Engine.get_copyright_info():
		lines.append("\n" + component["name"])
		for part in component["parts"]:
			for holder in part["copyright"]:
				lines.append("  Copyright " + holder)
			lines.append("  Licence: " + part["license"])
	var texts := Engine.get_license_info()
	for title in texts:
		lines.append("\n== %s ==\n\n%s" % [title, texts[title]])
	FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE).store_string("\n".join(lines))
	quit()

## Gives a blank of the right size for each large picture. Decoding those is a quarter of a scene
## test's work, and most tests look at no pixel.
extends ResourceFormatLoader

const FEWEST_PIXELS := 200_000
const SIZE_IN_HEADER := 8
## The game reads these back, or draws them in batches only if they are real.
const KEPT := ["enemies/", "effects/", "magic/"]


func size_of(path: String) -> Vector2i:
	var note := ConfigFile.new()
	if not path.ends_with(".svg") or note.load(path + ".import") != OK:
		return Vector2i.ZERO
	var file := FileAccess.open(note.get_value("remap", "path", ""), FileAccess.READ)
	if file == null:
		return Vector2i.ZERO
	file.seek(SIZE_IN_HEADER)
	return Vector2i(file.get_32(), file.get_32())


func _recognize_path(path: String, _type: StringName) -> bool:
	var size := size_of(path)
	return size.x * size.y >= FEWEST_PIXELS and not KEPT.any(path.contains)


func _load(path: String, _original: String, _threads: bool, _cache: int) -> Variant:
	var blank := ImageTexture.create_from_image(Image.create_empty(1, 1, false, Image.FORMAT_RGBA8))
	blank.set_size_override(size_of(path))
	return blank

# Draws the SVG named after `--` into a Windows icon file, named next.
extends SceneTree

const SIDE_PIXELS = 256
const HEADER_BYTES = 22


func _init() -> void:
	var paths := OS.get_cmdline_user_args()
	var svg := FileAccess.get_file_as_bytes(paths[0])
	var image := Image.new()
	image.load_svg_from_buffer(svg)
	image.load_svg_from_buffer(svg, float(SIDE_PIXELS) / image.get_width())
	image.resize(SIDE_PIXELS, SIDE_PIXELS)
	var png := image.save_png_to_buffer()
	var file := FileAccess.open(paths[1], FileAccess.WRITE)
	# An icon of one picture, whose sides of 0 stand for 256, with one plane of 32 bits.
	for word in [0, 1, 1, 0, 0, 1, 32]:
		file.store_16(word)
	file.store_32(png.size())
	file.store_32(HEADER_BYTES)
	file.store_buffer(png)
	file.close()
	quit()

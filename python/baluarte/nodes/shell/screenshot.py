"""`--screenshot`."""

import sys

from baluarte.nodes.shell.game import game
from godot import OK, Object, RenderingServer, error_string

_JPEG_QUALITY = 0.88
_WAIT_SECONDS = 0.5


def take_and_quit() -> None:
    """Of the next frame that shows a screen: a slow machine may still be opening one."""
    if game().is_settled():
        RenderingServer.frame_post_draw.connect(_save, Object.CONNECT_ONE_SHOT)
    else:
        game().get_tree().create_timer(_WAIT_SECONDS).timeout.connect(take_and_quit)


def _save() -> None:
    path = game().launch.screenshot
    image = game().get_viewport().get_texture().get_image()
    is_png = str(path).lower().endswith(".png")
    error = image.save_png(str(path)) if is_png else image.save_jpg(str(path), _JPEG_QUALITY)
    if error != OK:
        print(f"baluarte: cannot save {path}: {error_string(error)}", file=sys.stderr)
    game().quit(0 if error == OK else 1)

"""`--screenshot`."""

import sys

from baluarte.nodes.game import game
from godot import OK, Object, RenderingServer, error_string


def take_and_quit() -> None:
    RenderingServer.frame_post_draw.connect(_save, Object.CONNECT_ONE_SHOT)


def _save() -> None:
    path = game().launch.screenshot
    error = game().get_viewport().get_texture().get_image().save_png(str(path))
    if error != OK:
        print(f"baluarte: cannot save {path}: {error_string(error)}", file=sys.stderr)
    game().quit(0 if error == OK else 1)

"""The first scene: reads the command line and opens what it asks for."""

import sys

from baluarte.app import files, launch
from baluarte.app.library import read_recording
from baluarte.app.session import Request
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell import screenshot
from baluarte.nodes.shell.game import game
from baluarte_rules import RulesError
from godot import OS, Control, exposed

_BAD_INPUT = 2


@exposed
class Main(Control):
    # Left showing only if this script never runs.
    _failure = child(Control, "%Failure")

    def _ready(self) -> None:
        try:
            options = game().launch = launch.parse(list(OS.get_cmdline_user_args()))
            request = _request(options)
        except (launch.LaunchError, RulesError) as error:
            print(f"baluarte: {error}", file=sys.stderr)
            game().quit(_BAD_INPUT)
        else:
            game().load_packs()
            game().apply_settings()
            if OS.has_feature("template") and game().is_attended:
                self._check_data_folder()
            if request:
                game().play(request)
            else:
                game().go("menus/title")
                if options.screenshot:
                    self.get_tree().create_timer(options.at).timeout.connect(
                        screenshot.take_and_quit
                    )
        self._failure.hide()

    def _check_data_folder(self) -> None:
        try:
            files.check_writable(files.home())
        except OSError as error:
            reason = f"{files.home()}: {error.strerror}"
            self.get_node("/root/StartCheck").call("report", tr("start.unwritable"), reason)


def _request(options: launch.Launch) -> Request | None:
    if options.replay:
        return Request.of(read_recording(options.replay), speed=options.speed)
    if options.stage is None:
        return None
    return Request(
        stage=options.stage,
        difficulty=options.difficulty,
        seed=options.seed,
        players=options.players,
        bot=options.bot,
        speed=options.speed,
        talents=options.talent or None,
    )

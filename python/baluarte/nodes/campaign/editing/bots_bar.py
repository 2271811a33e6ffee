"""Has the bots play a stage, and shows how each fared: here, and over the stage's scene."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from subprocess import Popen

from baluarte.app.campaign.editing import bot_trial
from baluarte.app.campaign.editing.bot_trial import Result
from baluarte.app.campaign.editing.items import Item
from baluarte.app.campaign.editing.toml_edits import EditError
from baluarte.nodes.campaign import layout
from baluarte.nodes.campaign.editing.widgets import button, label, res_path
from baluarte.nodes.campaign.stage import Stage
from baluarte.nodes.common.lookup import clear
from baluarte_rules import ContentError
from godot import ButtonGroup, EditorInterface, HFlowContainer, exposed, signal


@exposed(tool=True)
class BotsBar(HFlowContainer):
    shown = signal()

    def __init__(self) -> None:
        self.result: Result | None = None
        """That of the bot which is chosen."""
        self._stage: Item | None = None
        self._running: tuple[Popen[bytes], Future[list[Result]]] | None = None

    def _ready(self) -> None:
        self.forget()

    def _exit_tree(self) -> None:
        self._stop()

    def start(self, stage: Item, difficulty: str) -> None:
        self.forget()
        self.show()
        self._stage = stage
        scene, pack = self._open_scene(), stage.source.pack
        try:
            geometry = layout.read_geometry(scene) if scene is not None else None
        except (ContentError, LookupError) as error:
            label(self, f"The bots cannot play: {error}")
            return
        job = bot_trial.Job(stage.id, difficulty, str(pack) if pack else None, geometry)
        process, waiter = bot_trial.start(), ThreadPoolExecutor(1)
        self._running = process, waiter.submit(bot_trial.results, process, job)
        waiter.shutdown(wait=False)
        label(self, "The bots are playing...")
        self.set_process(True)

    def forget(self) -> None:
        """A result holds only for the figures that it was played with."""
        self._stop()
        clear(self)
        self.hide()
        if self.result:
            self._show(None)

    def _stop(self) -> None:
        if self._running:
            self._running[0].kill()
        self._running = None
        self.set_process(False)

    def _process(self, _delta: float) -> None:
        if not (self._running and (outcome := self._running[1]).done()):
            return
        self._stop()
        clear(self)
        try:
            results = outcome.result()
        except EditError as error:
            label(self, f"The bots cannot play: {error}")
            return
        # The best of those that let something through has the most to tell.
        first = next((each for each in reversed(results) if each.leaks), results[0])
        group = ButtonGroup()
        for result in results:
            lines = [f"Wave {e.wave}: {e.count} {e.enemy} by {e.route}" for e in result.leaks]
            picture = "StatusSuccess" if result.has_won else "StatusError"
            tab = button(
                self, result.summary(), picture, partial(self._show, result), "\n".join(lines)
            )
            tab.toggle_mode, tab.button_group = True, group
            tab.button_pressed = result is first
        self._show(first)

    def _show(self, result: Result | None) -> None:
        self.result = result
        if (scene := self._open_scene()) is not None:
            leaks = [(each.route, each.count) for each in result.leaks] if result else []
            scene.overlay.show_battle(result.kills if result else [], leaks)
        self.shown.emit()

    def _open_scene(self) -> Stage | None:
        path = res_path(self._stage.scene) if self._stage else None
        roots = EditorInterface.get_open_scene_roots()
        return next((r for r in roots if isinstance(r, Stage) and r.scene_file_path == path), None)

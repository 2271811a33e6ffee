"""A battle of Wires. A stage's scene plays by itself too, when it is run from the editor."""

from pathlib import PurePosixPath

from baluarte.app.earnings import Score
from baluarte.app.session import Request
from baluarte.app.wires.description import DESCRIPTION
from baluarte.app.wires.starting import go_back_to_last_round_cleared, open_session
from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import child, children
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.result import Report, ResultPanel
from baluarte.nodes.hud.toast import Toast
from baluarte.nodes.shell.game import game
from baluarte.nodes.wires import cards, result_rows
from baluarte.nodes.wires.event_presenter import WiresPresenter
from baluarte.nodes.wires.field import WiresField
from baluarte_rules import Event, wires
from baluarte_rules.wires import WiresMatch
from godot import Rect2, export, exposed, signal


@exposed
class WiresBattle(Battle[WiresMatch]):
    round_cleared = signal()

    music = export(str, default="wires")

    menu_scene = DESCRIPTION.menu_scene or Battle.menu_scene
    field = child(WiresField, "%Field")
    announcement = child(Toast, "%Announcement")

    def _enter_tree(self) -> None:
        request, stages = game().request, (wires.STAGE, *wires.NEIGHBOURHOODS)
        if request is None or request.stage not in stages:
            own = PurePosixPath(self.scene_file_path).stem.replace("_", "-")
            request = Request(stage=own if own in stages else wires.STAGE)
        self.session = open_session(request)
        self.field.string_cables(self.match)

    def _ready(self) -> None:
        self.jumped.connect(self.field.forget)
        self._presenter = WiresPresenter(self.match, self.field, self.camera, self.announcement)
        sound.music(self.music)
        super()._ready()

    def _process(self, delta: float) -> None:
        if not self.session.is_loading:
            self.field.move(self.session, delta, self.blend)

    def special_rule(self) -> str:
        setup = self.match.setup
        return cards.describe(f"wires.twist.{setup.twist.name}", setup) if setup.twist else ""

    def what_matters(self) -> list[Rect2]:
        return [self.field.workers_area]

    def _present(self, events: list[Event]) -> None:
        # Events need the new squirrels, and also those that have just been lost.
        self.field.troop.add_new(self.match, self.field.cables)
        for event in events:
            self._presenter.present(event)
        self.field.show_match(self.match)
        if any(isinstance(event, wires.RoundCleared) for event in events):
            self.round_cleared.emit()

    def _picks(self) -> tuple[str, ...]:
        return self.match.setup.party

    def _report(self) -> Report:
        match, rounds = self.match, self.match.state.rounds_completed
        return Report(
            stars=match.stars,
            text=tr("wires.result.text", rounds=rounds, kills=match.state.kills),
            score=None if match.setup.twist else Score(wires.STAGE, rounds),
            title_key="wires.result.title" if match.outcome == "lost" else "",
        )

    def _open_result(self) -> None:
        super()._open_result()
        match, panel = self.match, children(self, ResultPanel)[-1]
        if match.outcome == "won" and match.setup.twist:
            result_rows.list_stars(panel, match)
        elif match.outcome == "lost" and match.state.rounds_completed and self.session.is_played:
            result_rows.offer_round_again(panel, match, self._play_round_again)

    def _play_round_again(self) -> None:
        go_back_to_last_round_cleared(self.session)
        self._changed_history()
        self.session.paused, self.session.speed = False, min(self.session.speed, 1)
        sound.play("rewind")

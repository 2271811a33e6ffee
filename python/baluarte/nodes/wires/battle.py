"""A run of Wires. The stage's scene plays by itself too, when it is run from the editor."""

from baluarte.app.earnings import Score
from baluarte.app.session import Request, Session
from baluarte.app.wires.match_stats import WiresStats
from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.result import Report
from baluarte.nodes.hud.toast import Toast
from baluarte.nodes.shell.game import game
from baluarte.nodes.wires.event_presenter import WiresPresenter
from baluarte.nodes.wires.field import WiresField
from baluarte_rules import Event, wires
from baluarte_rules.wires import WiresMatch
from godot import Rect2, export, exposed, signal

_MOST_STARS = 3


@exposed
class WiresBattle(Battle[WiresMatch]):
    round_cleared = signal()

    music = export(str, default="wires")

    field = child(WiresField, "%Field")
    announcement = child(Toast, "%Announcement")

    def _enter_tree(self) -> None:
        request = game().request
        if request is None or request.stage != wires.STAGE:
            request = Request(stage=wires.STAGE)
        self.session = Session(request, wires.start, WiresStats())
        self.field.string_cables(self.match)

    def _ready(self) -> None:
        self.jumped.connect(self.field.forget)
        self._presenter = WiresPresenter(self.match, self.field, self.camera, self.announcement)
        sound.music(self.music)
        super()._ready()

    def _process(self, delta: float) -> None:
        if not self.session.is_loading:
            self.field.move(self.session, delta, self.blend)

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

    def _report(self) -> Report:
        """A win earns a star, and each endless round one more."""
        match = self.match
        rounds, to_win = match.state.rounds_completed, len(match.setup.rounds)
        return Report(
            stars=max(0, min(rounds - to_win + 1, _MOST_STARS)),
            text=tr("wires.result.text", rounds=rounds, kills=match.state.kills),
            score=Score(wires.STAGE, rounds),
            title_key="wires.result.title" if match.outcome == "lost" else "",
        )

"""The tower's health, the wave, and the button that calls the next."""

import math

from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import child, find
from baluarte.nodes.common.text import out_of, tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.input import SiegeInput
from baluarte.nodes.siege.wave_preview import WavePreview
from baluarte_rules.siege import WAVES, shown_health
from godot import Button, Control, Label, Range, exposed


@exposed
class SiegeStatus(BattlePart[SiegeBattle]):
    _tower_icon = child(Control, "%TowerIcon")
    _tower_health = child(Label, "%TowerHealth")
    _tower_bar = child(Range, "%TowerBar")
    _wave = child(Label, "%Wave")
    _detail = child(Label, "%Detail")
    _preview = child(WavePreview, "%Preview")
    _ready_button = child(Button, "%Ready")

    def _ready(self) -> None:
        self._ready_button.pressed.connect(
            lambda: find(self.battle, SiegeInput, "%Input").vote_ready()
        )

    def refresh(self) -> None:
        match = self.battle.match
        state, setup = match.state, match.setup
        if self.changed("tower", state.tower_health):
            health, full = shown_health(state.tower_health), setup.figures.tower_health[setup.stage]
            self._tower_health.text = out_of(health, full)
            self._tower_bar.value = health / full
            if health < full:
                motion.bump(self._tower_icon)
        wave = state.wave + match.is_break
        if self.changed("wave", wave):
            key = "siege.hud.wave" if wave <= WAVES else "siege.hud.boss"
            self._wave.text = tr(key, number=wave, waves=WAVES)
        if self.changed("preview", (wave, match.is_break)):
            self._preview.show_next(match)
        if not match.is_break:
            key, count = "siege.hud.left", match.zombies_left
        elif state.next_wave_at:
            key = "siege.hud.begins_in"
            count = math.ceil((state.next_wave_at - state.tick) / match.ticks_per_second)
        else:
            key, count = "siege.hud.waiting", 0
        if self.changed("detail", (key, count)):
            self._detail.text = tr(key, count=count)
        seats = self.battle.session.local_seats
        can_call = match.is_break and any(not state.players[seat].ready for seat in seats)
        if self.changed("ready", (can_call, controls.device)):
            self._ready_button.visible = can_call
            self._ready_button.text = tr(
                "siege.hud.ready", key=controls.binding_name("siege__ready")
            )

"""The next wave: its countdown, its make-up, and the button that calls it."""

import math

from baluarte.nodes.campaign import abilities, enemy_looks
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, children, clear, find, icon, spawn
from baluarte.nodes.common.text import number, signed, tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte_rules.campaign import CallWave, CampaignMatch, WavePreview
from godot import Button, Color, Control, InputEvent, Label, TextureRect, exposed

_MOST_ROOMY_KINDS = 5  # More would reach the buttons on the right.


def _countdown_key(wave: WavePreview) -> str:
    if wave.seconds is None:
        return "hud.waiting"
    if not wave.seconds:
        return "hud.field_full"
    return "hud.wave_in" if wave.health_percent == 100 else "hud.grown_wave_in"


@exposed
class WavePanel(BattlePart[Battle[CampaignMatch]]):
    call_button = child(Button, "%CallWave")
    _bounty = child(Label, "%Bounty")
    _number = child(Label, "%WaveNumber")
    _countdown = child(Label, "%Countdown")
    _make_up = child(Control, "%MakeUp")

    def _ready(self) -> None:
        self.call_button.pressed.connect(self.call_wave)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("call_wave"):
            self.call_wave()

    def call_wave(self) -> None:
        self.battle.order(CallWave())

    def refresh(self) -> None:
        match = self.battle.match
        wave = match.next_wave()
        if self.changed("wave", wave and wave.number):
            self._number.text = self._heading(wave) if wave else ""
            self._number.visible = self.call_button.visible = wave is not None
            self._list(wave.counts if wave else {})
        seconds = wave and wave.seconds and math.ceil(wave.seconds)
        if self.changed("countdown", (wave and wave.number, seconds)):
            key = "hud.no_more_waves" if wave is None else _countdown_key(wave)
            self._countdown.text = tr(key, seconds=seconds, percent=wave and wave.health_percent)
        can_call = wave is not None and wave.can_call
        bounty = wave.bounty if wave and can_call else 0
        if self.changed("bounty", bounty):
            self._bounty.text = signed(bounty) if bounty else ""
        if self.changed("can_call", (can_call, controls.device)):
            self.call_button.theme_type_variation = "DangerButton" if can_call else ""
            self.call_button.modulate = Color.from_hsv(0, 0, 1 if can_call else 0.6)
            self.call_button.tooltip_text = tr(
                "hud.tip.call_wave", key=controls.binding_name("call_wave")
            )

    def _heading(self, wave: WavePreview) -> str:
        setup = self.battle.match.setup
        if setup.endless:
            return tr("hud.wave_begins", number=wave.number)
        return tr("hud.next_wave", number=wave.number, waves=len(setup.waves))

    def _list(self, counts: dict[str, int]) -> None:
        clear(self._make_up)
        kinds = {kind.id: kind for kind in self.battle.match.setup.enemies}
        is_crowded = len(counts) > _MOST_ROOMY_KINDS
        for enemy, count in counts.items():
            kind = kinds[enemy]
            scene = "campaign/hud/tight_wave_entry" if is_crowded else "campaign/hud/wave_entry"
            entry = spawn(scene, Control, self._make_up)
            entry.tooltip_text = "\n".join(
                (tr(f"enemy.{enemy}.name"), *abilities.trait_names(kind))
            )
            find(entry, TextureRect, "%Portrait").texture = enemy_looks.portrait(kind)
            find(entry, Label, "%Count").text = number(count)
            badges = children(find(entry, Control, "%Traits"), TextureRect)
            for badge, trait in zip(badges, abilities.trait_texts(kind), strict=False):
                badge.texture = icon(f"trait_{trait}")
